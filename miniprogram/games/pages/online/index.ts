import { callAsPlayer } from '../../../services/player'
import { appText } from '../../../text/index'
import { askForText, choose, setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { asPlayer } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { SHIPS } from '../../../utils/core/parts'
import { GAME_EMOJI, needsMe, roomRow, type RoomRow } from '../../online/rows'
import { open } from '../../../ui/routes'
import { GAME_IDS, type GameId } from '../../../utils/core/game'
import { success, type Reply } from '../../../utils/core/reply'
import { openRoomSetup } from '../../online/links'
import { sendToGo } from '../../online/sending'
import { roomText } from '../../text/index'

async function fetchRooms(): Promise<Reply<{ mine: RoomRow[]; classRooms: RoomRow[] }>> {
  const [mine, ofClasses] = await Promise.all([
    callAsPlayer('matches', 'mine', {}),
    SHIPS.adventure ? callAsPlayer('matches', 'classRooms', {}) : null,
  ])
  if (!mine.ok) return mine
  if (ofClasses && !ofClasses.ok) return ofClasses
  const { rooms, now } = mine.data
  const ordered = [...rooms.filter(needsMe), ...rooms.filter((room) => !needsMe(room))]
  const others = ofClasses?.data.rooms.filter(({ seat }) => seat === null) ?? []
  return success({
    mine: ordered.map((room) => roomRow(room, now)),
    classRooms: others.map((room) => roomRow(room, now)),
  })
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: roomText().online,
    dailyName: '',
    games: [] as { game: GameId; label: string; emoji: string }[],
    mine: [] as RoomRow[],
    classRooms: [] as RoomRow[],
    isSending: false,
  },
  methods: {
    onShow(): Promise<void> {
      const { online, list } = roomText()
      setTitle(online.title)
      const games = GAME_IDS.map((game) => ({
        game,
        label: appText().gameNames[game],
        emoji: GAME_EMOJI[game],
      }))
      render(this, { t: online, dailyName: list.daily, games })
      return load(this, asPlayer(fetchRooms), (lists) => lists)
    },
    onDaily({ currentTarget }: Tap<{ game: GameId }>): void {
      open('daily', { game: currentTarget.dataset.game })
    },
    async onCreate(): Promise<void> {
      const choice = await choose(this.data.games)
      if (choice) openRoomSetup(choice.game)
    },
    async onCode(): Promise<void> {
      const code = await askForText(this.data.t.join, '', this.data.t.codeHint)
      const joined = code && (await sendToGo(this, () => callAsPlayer('matches', 'join', { code })))
      if (joined) open('room', { id: joined.room.id })
    },
  },
})
