// Which stored results a caller may open: their own, and a classmate's daily game.

import { dayKey } from '../../miniprogram/utils/core/calendar'
import type { GameId } from '../../miniprogram/utils/core/game'
import { range } from '../../miniprogram/utils/core/lists'
import { classesMentioning, memberOf } from '../common/classes'
import type { Caller } from '../common/handler'
import { players } from '../common/players'
import { noSuchResult, results, type StoredResult } from '../common/results'
import { dailyHidden, dailyId } from './access'
import { resultIdOf } from './views'

const LONGEST_GAME_DAYS = 1000

/** The day whose deal it was, or 0. The match's id is made from that day, which is usually its last. */
export function dayOf({ match, game, owner, finishedAt }: StoredResult): number {
  if (!match?.isDaily) return 0
  const days = range(LONGEST_GAME_DAYS).map((ago) => dayKey(finishedAt) - ago)
  return days.find((day) => dailyId(day, game as GameId, owner) === match.id) ?? 0
}

/** A classmate's comes under the name that the board shows, and without what it paid. */
export async function openResult(id: string, { openid, now }: Caller): Promise<StoredResult> {
  const stored = await results.get(id)
  if (stored?.owner === openid) return stored
  if (!stored?.match?.isDaily) throw noSuchResult()
  const { owner, match } = stored
  const ownGame = dailyId(dayOf(stored), stored.game as GameId, openid)
  const [classes, finished, faces] = await Promise.all([
    classesMentioning(openid, now),
    results.count({ _id: resultIdOf(ownGame, openid) }),
    players.find({ where: { _id: owner }, limit: 1, fields: ['alias', 'name'] }),
  ])
  const isClassmate = classes.some(
    (each) => !each.settings.hidesGames && memberOf(each, openid) && memberOf(each, owner),
  )
  if (!isClassmate || faces.length === 0) throw noSuchResult()
  if (finished === 0) throw dailyHidden()
  const [{ alias, name }] = faces
  const aliases = match.aliases.map((each) => each && alias)
  return {
    ...stored,
    match: { ...match, aliases, names: aliases.map((each) => (each ? name : '')), events: [] },
  }
}
