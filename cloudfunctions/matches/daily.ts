// The daily deal: each day, for each game, the same hidden cards against the same bot.

import {
  DAYS_KEPT,
  type Daily,
  type DailyRow,
  type MatchesApi,
} from '../../miniprogram/utils/api/matches'
import { dayKey } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import type { GameId } from '../../miniprogram/utils/core/game'
import { sharedRanks } from '../../miniprogram/utils/core/lists'
import { is } from '../common/database'
import { newSeed } from '../common/dealer'
import { deals } from '../common/deals'
import type { Caller } from '../common/handler'
import { isAbandoned, matches, type Match } from '../common/matches'
import { players } from '../common/players'
import { results } from '../common/results'
import { dailyId, requireClass, requireGamesShown } from './access'
import { dealtWith, newRoom } from './lobby'
import { afterDeadline } from './play'
import { admitted, insertMatch } from './rooms'
import { runRequest } from './run'
import { resultIdOf } from './views'

const SETUP = { rules: 'house', boxes: [], pace: 'slow', seats: ['normal'] } as const
const [PERSON, BOT] = [0, 1]
const PODIUM = 3

/** One player's game of the day. */
interface Entry {
  matchId: string
  player: string
  stage: Daily['stage']
  scores: readonly number[]
}

/** The first to ask draws it. */
async function seedOf(day: number, game: GameId): Promise<string> {
  const fresh = { _id: `${day}:${game}`, day, seed: newSeed() }
  return ((await deals.insertOnce(fresh)) ? fresh : ((await deals.get(fresh._id)) as typeof fresh))
    .seed
}

/** Starts today's game, or gives the one that the caller has already begun. */
export async function playDaily(game: GameId, caller: Caller): Promise<Match> {
  const { openid, now } = caller
  const day = dayKey(now)
  const id = dailyId(day, game, openid)
  const begun = await runRequest(id, caller, (match) => afterDeadline(match, now))
  if (begun?.people.length === 0)
    throw new RuleError('DAILY_PLAYED', "An account that you deleted has had today's deal")
  if (begun) return begun
  await requireGamesShown(caller)
  const room = newRoom(id, { ...SETUP, game }, await admitted(id, caller), now)
  return insertMatch(dealtWith({ ...room, day }, await seedOf(day, game), now), caller)
}

function endedAs(ending: { isComplete: boolean; isAbandoned?: boolean }): Daily['stage'] {
  return ending.isComplete ? 'finished' : ending.isAbandoned ? 'abandoned' : 'resigned'
}

async function entriesInMatches(ids: string[]): Promise<Entry[]> {
  const found = await matches.find({
    where: { _id: is().in(ids) },
    limit: ids.length,
    fields: ['seats', 'outcome'],
  })
  return found.map(({ _id: matchId, seats, outcome }) => ({
    matchId,
    player: seats[PERSON].player,
    stage: outcome
      ? endedAs({ ...outcome, isAbandoned: isAbandoned({ seats, outcome }) })
      : 'playing',
    scores: outcome?.scores ?? [],
  }))
}

async function entriesInResults(ids: string[]): Promise<Entry[]> {
  const found = await results.find({
    where: { _id: is().in(ids) },
    limit: ids.length,
    fields: ['owner', 'scores', 'match'],
  })
  return found.flatMap(({ owner: player, scores, match }) =>
    match ? [{ matchId: match.id, player, stage: endedAs(match), scores }] : [],
  )
}

/** Of a day long past, some matches have been cleared away, and only their results are left. */
async function entriesOf(
  openids: string[],
  game: GameId,
  day: number,
  today: number,
): Promise<Entry[]> {
  const idOf = (openid: string): string => dailyId(day, game, openid)
  const kept = await entriesInMatches(openids.map(idOf))
  if (today - day < DAYS_KEPT) return kept
  const others = openids.filter((openid) => !kept.some(({ player }) => player === openid))
  return [
    ...kept,
    ...(await entriesInResults(others.map((openid) => resultIdOf(idOf(openid), openid)))),
  ]
}

async function rowsOf(finished: readonly Entry[], { openid }: Caller): Promise<DailyRow[]> {
  if (finished.length === 0) return []
  const openids = finished.map(({ player }) => player)
  const faces = await players.find({
    where: { _id: is().in(openids) },
    limit: openids.length,
    fields: ['alias', 'name'],
  })
  const rows = finished.flatMap(({ matchId, player, scores }) => {
    const face = faces.find(({ _id }) => _id === player)
    if (!face) return []
    const score = scores[PERSON]
    return [
      {
        matchId,
        resultId: resultIdOf(matchId, player),
        alias: face.alias,
        name: face.name,
        score,
        lead: score - scores[BOT],
        isMe: face._id === openid,
      },
    ]
  })
  const ranks = sharedRanks(rows.map(({ score }) => score))
  return rows
    .map((row, index) => ({ ...row, rank: ranks[index] }))
    .sort((one, other) => one.rank - other.rank)
}

/** The caller's own game and, once it has ended, the class's upper half. Three requests for a recent day. */
export async function dailyBoard(
  { game, classId, day: wanted = Infinity }: MatchesApi['daily']['input'],
  caller: Caller,
): Promise<Daily> {
  const today = dayKey(caller.now)
  const day = Math.min(wanted, today)
  const openids = classId
    ? (await requireClass(classId, caller)).members.map(({ player }) => player)
    : [caller.openid]
  const entries = await entriesOf(openids, game, day, today)
  const mine = entries.find(({ matchId }) => matchId === dailyId(day, game, caller.openid))
  const finished = entries.filter(({ stage }) => stage === 'finished')
  const rows = mine && mine.stage !== 'playing' ? await rowsOf(finished, caller) : []
  const shown = Math.max(PODIUM, Math.ceil(rows.length / 2))
  return {
    day,
    today,
    stage: mine?.stage ?? 'unplayed',
    matchId: mine?.matchId ?? '',
    finished: finished.length,
    rows: rows.filter(({ rank, isMe }) => isMe || rank <= shown),
  }
}
