// Who may begin a match, or look at one in which they have no seat.

import { RuleError } from '../../miniprogram/utils/core/errors'
import type { GameId } from '../../miniprogram/utils/core/game'
import { classAsOf, classes, memberOf, type Class } from '../common/classes'
import type { Caller } from '../common/handler'
import { hidesGamesFrom } from '../common/hiddenGames'
import { matches, type Match } from '../common/matches'
import { requireConsent } from '../common/players'
import { idFrom } from '../common/randomness'

/** One for each player, game and day, which is what lets them play it once. */
export function dailyId(day: number, game: GameId, openid: string): string {
  return idFrom('daily', day, game, openid)
}

export function dailyHidden(): RuleError {
  return new RuleError(
    'DAILY_HIDDEN',
    "Other people's games stay hidden until you have finished yours",
  )
}

function gamesHidden(): RuleError {
  return new RuleError('GAMES_HIDDEN', 'The class has hidden the card games')
}

/** A class's setting follows its pupils into everyone else's rooms. */
export async function requireGamesShown({ openid }: Caller): Promise<void> {
  if (await hidesGamesFrom(openid)) throw gamesHidden()
}

/** Throws unless the caller is in the class, and the class allows card games. */
export async function requireClass(classId: string, { openid, now }: Caller): Promise<Class> {
  const stored = await classes.get(classId)
  if (!stored || !memberOf(stored, openid))
    throw new RuleError('NOT_IN_CLASS', 'It is for a class that you are not in')
  if (stored.settings.hidesGames) throw gamesHidden()
  return classAsOf(stored, now)
}

/** Any player with its card may watch a room, but a class's is for the class, and a day's deal stays a secret. */
export async function requireOnlooker(
  { classId, day, game }: Match,
  caller: Caller,
): Promise<void> {
  await Promise.all([
    classId ? requireClass(classId, caller) : requireConsent(caller.openid),
    requireGamesShown(caller),
  ])
  if (
    day > 0 &&
    (await matches.count({ _id: dailyId(day, game, caller.openid), stage: 'over' })) === 0
  )
    throw dailyHidden()
}
