import { SHIPS } from '../../../utils/core/parts'
import { fetchHistory, sendWaitingGames } from '../../services/history'
import { currentMe } from '../../../services/player'
import { syncTable } from '../../../services/tableSync'
import { appText } from '../../../text/index'
import { setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE, load, type Status } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, openTab, type Route } from '../../../ui/routes'
import { HISTORY_PAGE_SIZE } from '../../../utils/api/games'
import { ROOM_HOURS } from '../../../utils/api/scorer'
import { HOUR_MS, MINUTE_MS } from '../../../utils/core/calendar'
import { scoredTables } from '../../services/scorerTables'
import { tableText } from '../../text/index'
import { recordsText } from '../../text/records'
import { listOf, lossesOf, type Row, type Sources } from './rows'

/** Looking at a result and coming back costs no call. */
const FRESH_MS = MINUTE_MS

/** `skip` is where the cloud's list is read on from. */
const sources = perInstance<Sources & { skip: number; fetchedAt: number }>()
type Known = NonNullable<ReturnType<typeof sources.get>>

type Words = ReturnType<typeof tableText>['history'] & ReturnType<typeof recordsText>['keeping']

function words(): Words & { newGame: string } {
  const newGame = SHIPS.games ? tableText().noGame.action : appText().games.startScoring
  return { ...tableText().history, ...recordsText().keeping, newGame }
}

/** Shows what the phone has at once. The cloud's list, uploads and rooms each redraw it in their own time. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: words(),
    rows: [] as Row[],
    damaged: '',
    limits: '',
    more: false,
    /** For a phone with no account, to which the cloud's silence is no failure. */
    note: '',
  },
  methods: {
    onLoad(): void {
      const fetched = { fromCloud: [], cloudHasMore: false, skip: 0, fetchedAt: -Infinity }
      sources.set(this, { tables: [], wanted: HISTORY_PAGE_SIZE, ...fetched })
      setTitle(words().title)
      render(this, { t: words(), status: SHIPS.games ? 'loading' : 'ready' })
    },
    async onShow(): Promise<void> {
      const { fetchedAt, fromCloud } = this.known()
      // Starting again would take someone who has read further back from their place.
      const isFresh =
        Math.abs(Date.now() - fetchedAt) < FRESH_MS || fromCloud.length > HISTORY_PAGE_SIZE
      this.readPhone()
      await Promise.all([
        SHIPS.scorer && this.syncRooms(),
        SHIPS.games && !isFresh && this.fetchFrom(0),
        SHIPS.games && sendWaitingGames().then(async (hasSent) => hasSent && this.fetchFrom(0)),
      ])
    },
    known(): Known {
      return sources.get(this) as Known
    },
    readPhone(): void {
      const known = this.known()
      if (SHIPS.scorer) known.tables = scoredTables()
      render(this, { ...listOf(known), ...lossesOf(known) })
    },
    /** Another phone may have corrected its forest. */
    async syncRooms(): Promise<void> {
      const since = Date.now() - ROOM_HOURS * HOUR_MS
      const live = this.known().tables.filter(({ room, startedAt }) => room && startedAt > since)
      if (live.length === 0) return
      if (SHIPS.scorer) await Promise.all(live.map(syncTable))
      this.readPhone()
    },
    async fetchFrom(skip: number): Promise<void> {
      if (!SHIPS.games) return
      const known = this.known()
      known.skip = skip
      await load(this, fetchHistory(skip), ({ results, more }) => {
        known.fromCloud = [...known.fromCloud.slice(0, skip), ...results]
        Object.assign(known, { cloudHasMore: more, fetchedAt: Date.now() })
      })
      const { status, t } = this.data
      const notes: Partial<Record<Status, string>> = {
        NO_CONSENT: t.guest,
        UNREACHABLE: t.unreached,
      }
      render(this, { ...listOf(known), note: (!currentMe() && notes[status]) || '' })
    },
    async onMore(): Promise<void> {
      const known = this.known()
      known.wanted += HISTORY_PAGE_SIZE
      render(this, { ...listOf(known), ...(known.cloudHasMore && { status: 'loading' }) })
      if (known.cloudHasMore) await this.fetchFrom(known.fromCloud.length)
    },
    onRetry(): Promise<void> {
      return this.fetchFrom(this.known().skip)
    },
    onOpen({ currentTarget }: Tap<{ id: string; route: Route }>): void {
      open(currentTarget.dataset.route, { id: currentTarget.dataset.id })
    },
    onNewGame(): void {
      openTab('games')
    },
  },
})
