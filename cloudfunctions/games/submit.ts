import { isDeepStrictEqual } from 'node:util'
import type { GameResult } from '../../miniprogram/utils/api/games'
import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import type { GameEvent } from '../../miniprogram/utils/core/game'
import { isIntegerIn, isObject } from '../../miniprogram/utils/core/json'
import { readRecord, solePerson, type GameRecord } from '../../miniprogram/utils/core/record'
import { carriedOver, outcomeOf, replayToEnd } from '../../miniprogram/utils/core/replay'
import { gameById } from '../../miniprogram/utils/games'
import { shareOf } from '../../miniprogram/utils/statistics/share'
import { localIdOf } from '../../miniprogram/utils/statistics/localId'
import { is } from '../common/database'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { requireConsent } from '../common/players'
import { idFrom } from '../common/randomness'
import { results, summaryOf, type StoredResult } from '../common/results'

const RESULTS_PER_HOUR = 100
/** A phone that has lost its time starts its clock before this. */
const EARLIEST_GAME = Date.UTC(2020, 0, 1)

/** The same deal and moves from the same player give the same id, however their keys are ordered. */
function resultId(owner: string, { game, seed, rules, moves }: GameRecord): string {
  const ordered = moves.map((move) => (isObject(move) ? Object.entries(move).sort() : move))
  return idFrom(owner, game, seed, rules, ordered)
}

/** When the player may next store a game, or null if they may now. */
async function nextTurn({ openid, now }: Caller): Promise<number | null> {
  const found = await results.find({
    where: { owner: openid, receivedAt: is().gt(now - HOUR_MS) },
    orderBy: [['receivedAt', 'desc']],
    skip: RESULTS_PER_HOUR - 1,
    limit: 1,
    fields: ['receivedAt'],
  })
  const oldest = found.at(0)?.receivedAt
  return oldest === undefined ? null : oldest + HOUR_MS
}

interface Submission {
  record: unknown
  /** Never stored. They only show that a change of rules has left this game as it was. */
  scores?: unknown
  /** By the phone's clock. A time that cannot be true gives way to the cloud's. */
  finishedAt?: unknown
}

function recordIn({ record: untrusted, scores }: Submission): GameRecord {
  const record = readRecord(untrusted)
  const game = gameById(record.game)
  return carriedOver(
    game,
    record,
    (state) => game.actor(state) === null && isDeepStrictEqual(game.scores(state), scores),
  )
}

/** Replays a finished game and stores its result once. A repeat gets the first answer again. */
export async function submit(submission: Submission, caller: Caller): Promise<GameResult> {
  const record = recordIn(submission)
  const { game, rules, boxes, seats } = record
  const events: GameEvent[] = []
  const state = replayToEnd(gameById(game), record, events)
  const seat = solePerson(seats)
  const outcome = outcomeOf(gameById(game), record, state)
  const { finishedAt } = submission
  const result: StoredResult = {
    ...outcome,
    ...(seat !== null && { share: shareOf(game, { state, events }, seat), isCounted: false }),
    _id: resultId(caller.openid, record),
    owner: caller.openid,
    finishedAt: isIntegerIn(finishedAt, EARLIEST_GAME, caller.now) ? finishedAt : caller.now,
    receivedAt: caller.now,
    localId: localIdOf(record, outcome),
    game,
    rules,
    boxes,
    seats,
    record,
  }
  await requireConsent(caller.openid)
  const retryAt = await nextTurn(caller)
  if (retryAt === null && (await results.insertOnce(result))) {
    await eraseIfGone(caller)
    return summaryOf(result)
  }

  const earlier = await results.get(result._id)
  if (earlier) return summaryOf(earlier)
  throw new RuleError('RATE_LIMITED', `At most ${RESULTS_PER_HOUR} games are stored in an hour`, {
    retryAt,
  })
}
