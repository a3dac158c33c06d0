// Adds a player's new results to their summary, each exactly once and without a transaction.
// A result that is in the summary is always either marked, or listed in the summary as unmarked.

import type { GamesApi } from '../../miniprogram/utils/api/games'
import {
  withGames,
  type Career,
  type CountedGame,
} from '../../miniprogram/utils/statistics/summary'
import { is, MAX_ROWS } from '../common/database'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import { results, type StoredResult } from '../common/results'
import { compareAndSet, CONFLICT, retrying } from '../common/revise'
import { statistics, type StoredStatistics } from '../common/statistics'

export const RESULTS_PER_CALL = 200

type Named = Pick<StoredResult, 'localId'>

/** False if another call has written the summary since it was read. */
async function save(
  caller: Caller,
  stored: StoredStatistics | null,
  careers: Career[],
  unmarked: string[],
): Promise<boolean> {
  const fields = { careers, unmarked }
  if (stored) return (await compareAndSet(statistics, stored, fields)) !== CONFLICT
  const isInserted = await statistics.insertOnce({ _id: caller.openid, version: 1, ...fields })
  if (isInserted) await eraseIfGone(caller)
  return isInserted
}

/** Those of a phone's unanswered games that earlier calls have counted. */
async function countedBefore(waiting: string[], { openid }: Caller): Promise<Named[]> {
  if (waiting.length === 0) return []
  const where = { owner: openid, isCounted: true, localId: is().in(waiting) }
  return results.find({ where, limit: MAX_ROWS, fields: ['localId'] })
}

export function countNewResults(
  waiting: string[],
  caller: Caller,
): Promise<GamesApi['statistics']['output']> {
  return retrying(async () => {
    const stored = await statistics.get(caller.openid)
    const { careers: before = [], unmarked = [] } = stored ?? {}
    if (unmarked.length > 0) await results.update({ _id: is().in(unmarked) }, { isCounted: true })
    const fresh = await results.find({
      where: { owner: caller.openid, isCounted: false },
      limit: RESULTS_PER_CALL,
      fields: ['game', 'rules', 'scores', 'ranks', 'finishedAt', 'share', 'localId'],
    })
    const held = [...(await countedBefore(waiting, caller)), ...fresh].map(({ localId }) => localId)
    const careers = withGames(before, fresh as CountedGame[])
    const ids = fresh.map(({ _id }) => _id)
    const isChanged = ids.length + unmarked.length > 0
    if (isChanged && !(await save(caller, stored, careers, ids))) return CONFLICT
    const counted = waiting.filter((localId) => held.includes(localId))
    return { careers, at: caller.now, more: ids.length === RESULTS_PER_CALL, counted }
  })
}
