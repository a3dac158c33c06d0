import { DAY_MS, dayKey } from '../../miniprogram/utils/core/calendar'
import { is, MAX_ROWS, notNewer } from '../common/database'
import { deals } from '../common/deals'
import { isContested, isPresent, matches, removeMatch, type Match } from '../common/matches'
import { removePulses, sweepPulses } from '../common/pulses'
import type { Chore } from './chores'

const AT_ONCE = 100
/** How far a tick looks past the matches that wait for a bot. Any further would leave the bots no time. */
const MAX_SEARCHED = 3 * MAX_ROWS
/** A match that still fails when it is this long overdue is void. */
const GIVE_UP_MS = 7 * DAY_MS
/** A match that is overdue at one of these stages is only cleared away. */
const LAPSING: readonly Match['stage'][] = ['open', 'over']

type Overdue = Pick<Match, '_id' | 'stage' | 'seats' | 'isLate'>

const idOf = ({ _id }: Overdue): string => _id
const hasLapsed = ({ stage }: Overdue): boolean => LAPSING.includes(stage)

function needsBot(match: Overdue): boolean {
  return (
    match.stage === 'playing' && isContested(match) && (match.isLate || match.seats.some(isPresent))
  )
}

/** Longest overdue first. Bots take the processor's time, so their matches come only when no other is found. */
async function findOverdue(now: number, failed: readonly string[]): Promise<Overdue[]> {
  const forBots: Overdue[] = []
  for (;;) {
    const page = await matches.find({
      where: { dueAt: is().lte(now), _id: is().nin(failed), ...notNewer('matches') },
      orderBy: [['dueAt', 'asc']],
      skip: forBots.length,
      limit: MAX_ROWS,
      fields: ['stage', 'seats', 'isLate'],
    })
    const quick = page.filter((match) => !needsBot(match))
    if (quick.length > 0) return quick
    forBots.push(...page)
    if (page.length < MAX_ROWS || forBots.length >= MAX_SEARCHED) return forBots
  }
}

async function clearAway(ids: string[], now: number): Promise<void> {
  await matches.remove({ _id: is().in(ids), stage: is().in(LAPSING), dueAt: is().lte(now) })
  await removePulses(ids)
}

/** One tick's work on the matches that nobody is looking at. One that fails is left for the next tick. */
export function matchTender(): Chore {
  const failed: string[] = []
  let waiting: string[] = []

  return async (now, hasTime) => {
    if (waiting.length === 0) {
      const overdue = await findOverdue(now, failed)
      const lapsed = overdue.filter(hasLapsed).map(idOf)
      if (lapsed.length > 0) await clearAway(lapsed, now)
      waiting = overdue.filter((match) => !hasLapsed(match)).map(idOf)
      return overdue.length > 0
    }
    // The games' cards and bots take time to load, and most ticks need neither.
    const { catchUpAll } = await import('../matches/run')
    const broken = await catchUpAll(waiting.splice(0, AT_ONCE), { openid: 'timer', now }, hasTime)
    failed.push(...broken.map(idOf))
    await Promise.all(broken.filter(({ dueAt }) => now - dueAt >= GIVE_UP_MS).map(removeMatch))
    return true
  }
}

export async function sweepAfterMatches(now: number): Promise<false> {
  await Promise.all([deals.remove({ day: is().lt(dayKey(now) - 1) }), sweepPulses(now)])
  return false
}
