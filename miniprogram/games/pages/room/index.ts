import { MatchLink } from '../../services/matchLink'
import { callAsPlayer } from '../../../services/player'
import { appText } from '../../../text/index'
import { ask, choose, copy, okOrToast, setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { shareCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { asPlayer } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { GAME_EMOJI, seatName } from '../../online/rows'
import { goBack, replaceWith, urlOf } from '../../../ui/routes'
import type { Room, Snapshot } from '../../../utils/api/matches'
import { BOT_LEVELS } from '../../../utils/core/record'
import type { Failure, Reply } from '../../../utils/core/reply'
import { noteRoomReached, openMatchTable, roomSummary } from '../../online/links'
import { tellSetback, unlessLeft, whileSending } from '../../online/sending'
import { roomText, tableText } from '../../text/index'

const links = perInstance<MatchLink>()

const NO_LOBBY = {
  emoji: '',
  game: '',
  summary: '',
  pace: '',
  code: '',
  isHost: false,
  isSeated: false,
  canSit: false,
  seats: [] as { key: number; emoji: string; name: string; badge: string }[],
}

function lobbyOf(room: Room): typeof NO_LOBBY {
  const { lobby, paces } = roomText()
  return {
    emoji: GAME_EMOJI[room.game],
    game: appText().gameNames[room.game],
    summary: roomSummary(room),
    pace: paces[room.pace].hint,
    code: room.code,
    isHost: room.seat === 0,
    isSeated: room.seat !== null,
    canSit: room.seat === null && room.seats.some(({ kind }) => kind === 'empty'),
    seats: room.seats.map((seat, key) => ({
      key,
      emoji: seat.alias?.animal ?? (seat.kind === 'empty' ? 'hourglass-not-done' : 'robot'),
      name: seatName(seat),
      badge: [key === 0 && lobby.host, key === room.seat && lobby.you].filter(Boolean).join(' · '),
    })),
  }
}

/** Where a room's card lands. Once the match starts, it gives way to the game's table. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: roomText().lobby,
    roomId: '',
    lobby: NO_LOBBY,
    goneHint: '',
    isHidden: false,
    isSending: false,
  },
  methods: {
    onLoad({ id = '' }: { id?: string }): void {
      setTitle(roomText().lobby.title)
      render(this, { roomId: id })
      noteRoomReached()
      links.set(
        this,
        new MatchLink(id, {
          changed: () => this.showRoom(this.link().room),
          failed: ({ code }) => render(this, { status: code }),
        }),
      )
    },
    async onShow(): Promise<void> {
      render(this, {
        isHidden: false,
        t: roomText().lobby,
        goneHint: appText().failures.NO_SUCH_MATCH,
      })
      // Only the first visit takes a seat, so that someone whom the host has moved stays moved.
      if (this.link().room) this.link().start()
      else
        await load(
          this,
          asPlayer(() => this.join()),
          (joined) => this.follow(joined),
        )
    },
    onHide(): void {
      render(this, { isHidden: true })
      this.link().stop()
    },
    onUnload(): void {
      this.onHide()
    },
    link(): MatchLink {
      return links.get(this) as MatchLink
    },
    onOthers(): void {
      replaceWith('online')
    },
    showRoom(room: Room | null): void {
      if (!room || this.data.isHidden) return
      if (room.stage === 'open') return render(this, { lobby: lobbyOf(room), status: 'ready' })
      this.onHide()
      openMatchTable(room)
    },
    async onSit(): Promise<void> {
      const reply = await whileSending(this, () => this.join())
      if (reply && okOrToast(reply)) this.follow(reply.data)
    },
    join(): Promise<Reply<Snapshot>> {
      return callAsPlayer('matches', 'join', { id: this.data.roomId })
    },
    follow(joined: Snapshot): void {
      if (!this.data.isHidden) this.link().start(joined)
    },
    async onSeat({ currentTarget }: Tap<{ seat: number }>): Promise<void> {
      const { seat } = currentTarget.dataset
      if (!this.data.lobby.isHost || seat === 0 || this.data.isSending) return
      const choice = await choose([
        ...BOT_LEVELS.map((kind) => ({
          kind,
          label: `${appText().seatKinds[kind]}：${tableText().botLevels[kind].hint}`,
        })),
        { kind: 'empty' as const, label: this.data.t.keepEmpty },
      ])
      // Someone may have sat down while the sheet was open.
      const sitter = this.link().room?.seats[seat]
      if (!choice || !sitter) return
      const { remove } = this.data.t
      const keepsPerson = sitter.kind !== 'person'
      if (keepsPerson || (await ask(remove, roomText().removal(seatName(sitter)), remove)))
        await this.send(() => this.link().send('setSeat', { seat, kind: choice.kind, keepsPerson }))
    },
    onStart(): Promise<void> {
      return this.send(() => this.link().send('start', {}))
    },
    async send(change: () => Promise<Failure | null>): Promise<void> {
      const failure = await whileSending(this, change)
      if (failure) tellSetback(failure)
    },
    async onLeave(): Promise<void> {
      const id = this.data.roomId
      const leave = (): Promise<Reply<null> | null> =>
        unlessLeft(callAsPlayer('matches', 'leave', { id }))
      const reply = await whileSending(this, leave)
      if (reply && okOrToast(reply)) goBack()
    },
    onCopy(): void {
      copy(this.data.lobby.code)
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      return shareCard(
        roomText().invitation(this.data.lobby.game),
        urlOf('room', { id: this.data.roomId }),
      )
    },
  },
})
