// The history's list: the cloud's games, the phone's, and the physical tables scored on it.

import { SHIPS } from '../../../utils/core/parts'
import { mergeHistory, type HistoryEntry } from '../../services/history'
import { countDamagedGames, finishedGames, MAX_GAMES } from '../../../services/finishedGames'
import { droppedGames } from '../../../services/tallies'
import { appText } from '../../../text/index'
import type { Route } from '../../../ui/routes'
import type { GameResult } from '../../../utils/api/games'
import { titleOf } from '../../catalogue'
import { pastTableOf } from '../../scorer/history'
import { MAX_TABLES, type ScoredTable } from '../../services/scorerTables'
import { withBots } from '../../table/seats'
import { headlineOf, standingsOf } from '../../table/standings'
import { tableText } from '../../text/index'
import { recordsText } from '../../text/records'

export interface Row {
  id: string
  route: Route
  headline: string
  about: string
  when: string
  /** Empty once the cloud has stored it. */
  status: string
  scores: { avatar: string; score: number; exit?: string }[]
}

/** A row that is put into words only if it is shown. */
interface Entry {
  at: number
  row(): Row
}

export interface Sources {
  tables: ScoredTable[]
  fromCloud: GameResult[]
  cloudHasMore: boolean
  /** How many rows have been asked for. */
  wanted: number
}

/** The share of a limit from which it is mentioned. */
const NEAR = 0.8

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
    scores: standings.map(({ avatar, score, exit }) => ({ avatar, score, exit })),
  }
}

/** Newest first. */
export function listOf({ tables, fromCloud, cloudHasMore, wanted }: Sources): {
  rows: Row[]
  more: boolean
} {
  const played: Entry[] = SHIPS.games
    ? mergeHistory(fromCloud).map((game) => ({
        at: game.result.finishedAt,
        row: () => rowOf(game),
      }))
    : []
  const physical: Entry[] = SHIPS.scorer
    ? tables.map((table) => ({
        at: table.startedAt,
        row: () => ({ ...pastTableOf(table), route: 'scorer' }),
      }))
    : []
  const entries = [...played, ...physical].sort((one, other) => other.at - one.at)
  const rows = entries.slice(0, wanted).map((entry) => entry.row())
  return { rows, more: cloudHasMore || entries.length > wanted }
}

function gamesLimit(): string {
  const { games } = droppedGames()
  if (games > 0) return recordsText().gamesDropped(games)
  return finishedGames().length >= MAX_GAMES * NEAR ? recordsText().gamesKept(MAX_GAMES) : ''
}

/** What the phone has lost or dropped, or will soon drop. */
export function lossesOf({ tables }: Sources): { damaged: string; limits: string } {
  const damaged = SHIPS.games ? countDamagedGames() : 0
  const ofTables = tables.length >= MAX_TABLES * NEAR ? recordsText().tablesKept(MAX_TABLES) : ''
  return {
    damaged: damaged > 0 ? tableText().damagedGames(damaged) : '',
    limits: (SHIPS.games ? gamesLimit() : '') + ofTables,
  }
}
