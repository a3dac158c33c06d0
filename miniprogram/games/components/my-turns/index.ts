import { callAsPlayer } from '../../../services/player'
import { GATE, load } from '../../../ui/loading'
import { REFRESHED_ON_SHOW } from '../../../ui/refresh'
import { roomRow, type RoomRow } from '../../online/rows'

/** The cloud matches that are waiting for this player. */
export default Component({
  properties: {
    /** Lists every match under way, where the games are hidden and nothing else leads to them. */
    all: Boolean,
  },
  data: { ...GATE, waiting: [] as RoomRow[], underWay: [] as RoomRow[] },
  ...REFRESHED_ON_SHOW,
  methods: {
    refresh(): Promise<void> {
      return load(this, callAsPlayer('matches', 'mine', {}), ({ rooms, now }) => {
        const underWay = rooms
          .filter(({ stage }) => stage === 'playing')
          .map((room) => roomRow(room, now))
        return { underWay, waiting: underWay.filter((row) => row.needsMe) }
      })
    },
  },
})
