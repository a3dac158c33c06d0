// How a call changes a match, or the timer many, with all that follows from the change.

import { DAYS_KEPT } from '../../miniprogram/utils/api/matches'
import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { gameById } from '../../miniprogram/utils/games'
import { is } from '../common/database'
import type { Caller } from '../common/handler'
import { logFailure } from '../common/log'
import { matches, reviseMatch, storeChange, type Match } from '../common/matches'
import { beat, beatAll } from '../common/pulses'
import { CONFLICT } from '../common/revise'
import { payAll } from './payout'
import { afterDeadline } from './play'
import { seatToRemind, sendReminder, withReminderSpent } from './reminders'
import { Table } from './table'

type Change = (match: Match) => Match | Promise<Match>

export function noSuchMatch(): RuleError {
  return new RuleError('NO_SUCH_MATCH', 'There is no such room. It may have been cleared away')
}

/** A match dealt under other rules plays on under today's, if they bring it to the same seat's turn. */
function underTodaysRules(match: Match): Match {
  const { dealt, stage, actor } = match
  const { rulesVersion } = gameById(match.game)
  if (!dealt || stage !== 'playing' || dealt.rulesVersion === rulesVersion) return match
  try {
    return new Table(match).actor === actor
      ? { ...match, dealt: { ...dealt, rulesVersion } }
      : match
  } catch (error) {
    logFailure(error, 'carryOver')
    return match
  }
}

/** One that today's rules cannot replay is void, unless it only remains to be paid. */
function isToBeCleared({ stage, dueAt, dealt, game }: Match, now: number): boolean {
  if (stage === 'paying') return false
  const isOutdated = dealt !== null && dealt.rulesVersion !== gameById(game).rulesVersion
  return isOutdated || (stage !== 'playing' && dueAt <= now)
}

/** What is to be stored in a match's place, and the seat that is to be reminded once it has been. */
async function planned(
  stored: Match,
  { openid, now }: Caller,
  change: Change,
): Promise<{ after: Match | null; reminded: number | null }> {
  const before = underTodaysRules(stored)
  if (isToBeCleared(before, now)) return { after: null, reminded: null }
  const after = await change(before)
  const reminded = seatToRemind(before, after, openid)
  return { after: reminded === null ? after : withReminderSpent(after, reminded), reminded }
}

function closing(now: number): Pick<Match, 'stage' | 'dueAt'> {
  return { stage: 'over', dueAt: now + DAYS_KEPT * DAY_MS }
}

/** Null for a match that is gone. `change` may run more than once. */
export async function runMatch(id: string, caller: Caller, change: Change): Promise<Match | null> {
  const { now } = caller
  let reminded = null as number | null
  const match = await reviseMatch(id, now, async (stored) => {
    const plan = await planned(stored, caller, change)
    reminded = plan.reminded
    return plan.after
  })
  if (match && reminded !== null) await sendReminder(match, reminded)
  if (match?.stage !== 'paying') return match

  const failures = await payAll([match], now)
  if (failures.has(id)) throw failures.get(id)
  return reviseMatch(id, now, (paid) =>
    paid.stage === 'paying' ? { ...paid, ...closing(now) } : paid,
  )
}

/** For a player's request. One that changes nothing may be the repeat of a call that died before its pulse. */
export async function runRequest(
  id: string,
  caller: Caller,
  change: Change,
): Promise<Match | null> {
  let found = 0
  const match = await runMatch(id, caller, (before) => {
    found = before.version
    return change(before)
  })
  if (match?.version === found) await beat(match, caller.now)
  return match
}

/** Runs a match's clock in one write, and gives the match if it is now to be paid. */
async function afterClock(stored: Match, caller: Caller): Promise<Match[]> {
  const { after, reminded } = await planned(stored, caller, (match) =>
    afterDeadline(match, caller.now),
  )
  const match = await storeChange(stored, after)
  if (!match || match === CONFLICT) return []
  if (match.stage === 'paying') return [match]
  if (match.version > stored.version) await beat(match, caller.now)
  if (reminded !== null) await sendReminder(match, reminded)
  return []
}

/** A version has only to rise, so one that is above them all lets one request close every match. */
async function closeAll(paid: readonly Match[], now: number): Promise<void> {
  if (paid.length === 0) return
  const ids = paid.map(({ _id }) => _id)
  const version = 1 + Math.max(...paid.map((match) => match.version))
  const unclosed = { _id: is().in(ids), stage: 'paying', version: is().lt(version) } as const
  await matches.update(unclosed, { ...closing(now), version })
  await beatAll(ids, version, now)
}

/**
 * Does whatever is due in each match: a turn that has run out, a payout, or clearing away. It starts on
 * none once `hasTime` says no, and leaves one that another call is changing. Logs, and gives, those that fail.
 */
export async function catchUpAll(
  ids: readonly string[],
  caller: Caller,
  hasTime = (): boolean => true,
): Promise<Match[]> {
  const found = await matches.find({
    where: { _id: is().in(ids) },
    orderBy: [['dueAt', 'asc']],
    limit: ids.length,
  })
  const failed: Match[] = []
  const fail = (match: Match, error: unknown): [] => {
    logFailure(error, 'catchUp')
    failed.push(match)
    return []
  }
  // A match's bots have played by the time `afterClock` returns, so `hasTime` counts their thinking.
  const clocked = found.map(async (match) =>
    hasTime() ? afterClock(match, caller).catch((error: unknown) => fail(match, error)) : [],
  )
  const ended = (await Promise.all(clocked)).flat()
  const failures = await payAll(ended, caller.now).catch(
    (error: unknown) => new Map(ended.map(({ _id }) => [_id, error])),
  )
  const paid = ended.flatMap((match) =>
    failures.has(match._id) ? fail(match, failures.get(match._id)) : [match],
  )
  await closeAll(paid, caller.now)
  return failed
}
