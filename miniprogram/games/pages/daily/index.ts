import type { ChoiceOption } from '../../../components/choice/index'
import { callAsPlayer } from '../../../services/player'
import { adventureText, appText } from '../../../text/index'
import type { Line } from '../../../components/board-rows/index'
import { setTitle } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { shareCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { asPlayer } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { GAME_EMOJI } from '../../online/rows'
import { open, urlOf } from '../../../ui/routes'
import type { Daily, DailyRow } from '../../../utils/api/matches'
import { GAME_IDS, type GameId } from '../../../utils/core/game'
import { isOneOf } from '../../../utils/core/lists'
import { playingClasses } from '../../online/links'
import { sendToGo } from '../../online/sending'
import { roomText } from '../../text/index'

function lineOf(row: DailyRow, key: number): Line & { matchId: string } {
  const { rank, score, isMe, matchId, alias, lead } = row
  return {
    key,
    rank,
    score,
    isMe,
    matchId,
    animal: alias.animal,
    name: adventureText().nameOf(row),
    note: roomText().leadOf(lead),
  }
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: roomText().daily,
    gameId: 'forest' as GameId,
    emoji: '',
    classes: [] as ChoiceOption[],
    classId: '',
    stage: '' as Daily['stage'] | '',
    title: '',
    note: '',
    lines: [] as ReturnType<typeof lineOf>[],
    isSending: false,
  },
  methods: {
    onLoad({ game }: { game?: string }): void {
      const gameId = isOneOf(GAME_IDS, game) ? game : this.data.gameId
      setTitle(`${roomText().list.daily} · ${appText().gameNames[gameId]}`)
      render(this, { gameId, emoji: GAME_EMOJI[gameId] })
    },
    onShow(): Promise<void> {
      render(this, { t: roomText().daily })
      return load(this, asPlayer(playingClasses), (playing) => {
        const classes = playing.map(({ id, name }) => ({ value: id, label: name }))
        const chosen = classes.find(({ value }) => value === this.data.classId) ?? classes[0]
        render(this, { classes })
        return this.onClass({ detail: { value: chosen?.value ?? '' } })
      })
    },
    onClass({ detail: { value: classId } }: Emitted<{ value: string }>): Promise<void> {
      if (classId !== this.data.classId) render(this, { lines: [], note: appText().common.loading })
      render(this, { classId })
      const input = { game: this.data.gameId, classId: classId || undefined }
      return load(this, callAsPlayer('matches', 'daily', input), ({ stage, finished, rows }) => {
        const { daily, finishedCount } = roomText()
        const isSecret = finished > 0 && rows.length === 0
        return {
          stage,
          title: daily[stage],
          lines: rows.map(lineOf),
          note: !classId ? daily.noClass : isSecret ? finishedCount(finished) : '',
        }
      })
    },
    async onPlay(): Promise<void> {
      const game = this.data.gameId
      const begun = await sendToGo(this, () => callAsPlayer('matches', 'playDaily', { game }))
      if (begun) open('room', { id: begun.room.id })
    },
    onLine({ detail }: Emitted<{ index: number }>): void {
      open('room', { id: this.data.lines[detail.index].matchId })
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      const { gameId: game, lines } = this.data
      const { dailyBoast, invitation } = roomText()
      const name = appText().gameNames[game]
      const mine = lines.find(({ isMe }) => isMe)
      return shareCard(
        mine ? dailyBoast(name, mine.score) : invitation(name),
        urlOf('daily', { game }),
      )
    },
  },
})
