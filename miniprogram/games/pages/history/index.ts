import { SHIPS } from '../../../utils/core/parts'
import { fetchHistory, mergeHistory, type HistoryEntry } from '../../services/history'
import { countDamagedGames } from '../../../services/outbox'
import { appText } from '../../../text/index'
import { setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, openTab, type Route } from '../../../ui/routes'
import { HISTORY_PAGE_SIZE, type GameResult } from '../../../utils/api/games'
import { titleOf } from '../../catalogue'
import { pastTableOf } from '../../scorer/history'
import { scoredTables } from '../../services/scorerTables'
import { withBots } from '../../table/seats'
import { headlineOf, standingsOf } from '../../table/standings'
import { tableText } from '../../text/index'

interface Row {
  id: string
  route: Route
  headline: string
  about: string
  when: string
  /** Empty once the cloud has stored it. */
  status: string
  scores: { avatar: string; score: number }[]
}

/** A row that is put into words only if it is shown. */
interface Entry {
  at: number
  row(): Row
}

interface Sources {
  physical: Entry[]
  fromCloud: GameResult[]
  cloudHasMore: boolean
  /** How many rows have been asked for. */
  wanted: number
}

const sources = perInstance<Sources>()

function rowOf({ result, status }: HistoryEntry): Row {
  const { uploadStatus, when } = tableText()
  const standings = standingsOf(result)
  const summary = withBots(titleOf(result.game).summary(result), result.seats)
  return {
    id: result.id,
    route: result.match ? 'matchResult' : 'result',
    headline: headlineOf(standings),
    about: `${appText().gameNames[result.game]} · ${summary}`,
    when: when(new Date(result.finishedAt)),
    status: status === 'stored' ? '' : uploadStatus[status],
    scores: standings.map(({ avatar, score }) => ({ avatar, score })),
  }
}

function physicalTables(): Entry[] {
  return SHIPS.scorer
    ? scoredTables().map((table) => ({
        at: table.startedAt,
        row: () => ({ ...pastTableOf(table), route: 'scorer' }),
      }))
    : []
}

/** Newest first, with the physical tables scored on this device. */
function listOf({ physical, fromCloud, wanted }: Sources): {
  rows: Row[]
  more: boolean
} {
  const played = SHIPS.games
    ? mergeHistory(fromCloud).map((game) => ({
        at: game.result.finishedAt,
        row: () => rowOf(game),
      }))
    : []
  const entries = [...played, ...physical].sort((one, other) => other.at - one.at)
  const rows = entries.slice(0, wanted).map((entry) => entry.row())
  return { rows, more: entries.length > wanted }
}

function words(): Record<keyof ReturnType<typeof tableText>['history'] | 'newGame', string> {
  const newGame = SHIPS.games ? tableText().noGame.action : appText().games.startScoring
  return { ...tableText().history, newGame }
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: words(),
    rows: [] as Row[],
    damaged: '',
    more: false,
  },
  methods: {
    onLoad(): Promise<void> {
      setTitle(words().title)
      const count = SHIPS.games ? countDamagedGames() : 0
      const damaged = count > 0 ? tableText().damagedGames(count) : ''
      const known = {
        physical: physicalTables(),
        fromCloud: [],
        cloudHasMore: SHIPS.games,
        wanted: 0,
      }
      sources.set(this, known)
      render(this, { t: words(), damaged })
      return this.onMore()
    },
    onMore(): Promise<void> {
      const known = sources.get(this) as Sources
      known.wanted += HISTORY_PAGE_SIZE
      render(this, listOf(known))
      return this.onFetch()
    },
    async onFetch(): Promise<void> {
      const known = sources.get(this) as Sources
      if (!SHIPS.games || !known.cloudHasMore) return render(this, { status: 'ready' })
      render(this, { status: 'loading' })
      await load(this, fetchHistory(known.fromCloud.length), ({ results, more }) => {
        known.fromCloud.push(...results)
        known.cloudHasMore = more
        const list = listOf(known)
        return { ...list, more: list.more || more }
      })
    },
    onOpen({ currentTarget }: Tap<{ id: string; route: Route }>): void {
      open(currentTarget.dataset.route, { id: currentTarget.dataset.id })
    },
    onNewGame(): void {
      openTab('games')
    },
  },
})
