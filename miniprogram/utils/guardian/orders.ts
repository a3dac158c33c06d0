// What a guardian can ask for. The cloud obeys for an account, and the phone for a guest.

import type { ErrorCode } from '../core/codes'
import { DAY_MS, dayKey, MINUTE_MS } from '../core/calendar'
import { allowance, msLeft, msToday, msUntilQuiet, type Guard, type Limits } from './limits'

export const FREE_GUESSES = 5
export const RESET_DAYS = 3
const FIRST_LOCK_MS = 5 * MINUTE_MS

/** Extra time. `given` is for a grant that was made offline, and counts from then. */
export interface Grant {
  type: 'grant'
  minutes: number
  given?: { at: number; usedMs: number }
}

/** All but `forget` come with a key: the PIN, or for `claim` the new one. */
export type Order =
  | { type: 'claim'; limits: Limits }
  | { type: 'enter' }
  | { type: 'limit'; limits: Limits }
  | Grant
  | { type: 'rekey'; key: number }
  | { type: 'remove' }
  | { type: 'forget' }

export type PinRefusal = 'WRONG_PIN' | 'PIN_LOCKED'

export function isPinRefusal(code: ErrorCode): code is PinRefusal {
  return code === 'WRONG_PIN' || code === 'PIN_LOCKED'
}

export interface Obeyed {
  guard: Guard | null
  refusal: PinRefusal | null
}

export function mayReset({ resetAt }: Guard, now: number): boolean {
  return resetAt > 0 && resetAt <= now
}

/** Each wrong PIN past the free ones doubles the wait, up to a day. */
function afterWrongPin(guard: Guard, now: number): Guard {
  const wrong = guard.wrong + 1
  const wait = Math.min(FIRST_LOCK_MS * 2 ** (wrong - FREE_GUESSES), DAY_MS)
  return { ...guard, wrong, lockedUntil: wrong < FREE_GUESSES ? 0 : now + wait }
}

/** Play can go on for that much longer than before: the day's limit and quiet hours both give way. */
export function granted(guard: Guard, grant: Grant, usedMs: number, now: number): Guard {
  const ms = grant.minutes * MINUTE_MS
  const at = Math.min(grant.given?.at ?? now, now)
  const used = grant.given?.usedMs ?? usedMs
  const overrun = Math.max(0, used - allowance(guard, at))
  const extra = { day: dayKey(at), ms: msToday(guard.extra, at) + overrun + ms }
  const isLimited = guard.limits.dailyMinutes > 0 && extra.day >= guard.extra.day
  const playable = msLeft(guard, used, at) + ms
  return {
    ...guard,
    extra: isLimited ? extra : guard.extra,
    awakeUntil: playable > msUntilQuiet(guard, at) ? at + playable : guard.awakeUntil,
  }
}

/** New quiet hours hold as they are set, whatever was lifted of the old ones. */
function limited(guard: Guard, limits: Limits): Guard {
  const { quiet } = guard.limits
  const isSame = quiet?.from === limits.quiet?.from && quiet?.to === limits.quiet?.to
  return { ...guard, limits, awakeUntil: isSame ? guard.awakeUntil : 0 }
}

function carriedOut(guard: Guard, order: Order, usedMs: number, now: number): Guard | null {
  switch (order.type) {
    case 'limit':
      return limited(guard, order.limits)
    case 'grant':
      return granted(guard, order, usedMs, now)
    case 'rekey':
      return { ...guard, pinAt: now }
    case 'remove':
      return null
    default:
      return guard
  }
}

/** A refusal changes the guard too, so store the result either way. The right PIN ends a reset. */
export function obey(
  guard: Guard | null,
  order: Order,
  { isRightPin, usedMs, now }: { isRightPin: boolean; usedMs: number; now: number },
): Obeyed {
  const done = (result: Guard | null): Obeyed => ({ guard: result, refusal: null })
  const unlocked = { wrong: 0, lockedUntil: 0, resetAt: 0 }
  if (!guard) {
    const fresh = { ...unlocked, extra: { day: 0, ms: 0 }, awakeUntil: 0, pinAt: now }
    return done(order.type === 'claim' ? { ...fresh, limits: order.limits } : null)
  }
  if (order.type === 'forget')
    return done({ ...guard, resetAt: guard.resetAt || now + RESET_DAYS * DAY_MS })
  if (order.type === 'claim' && mayReset(guard, now))
    return done({ ...guard, ...unlocked, pinAt: now })
  if (guard.lockedUntil > now) return { guard, refusal: 'PIN_LOCKED' }
  if (!isRightPin) return { guard: afterWrongPin(guard, now), refusal: 'WRONG_PIN' }
  return done(carriedOut({ ...guard, ...unlocked }, order, usedMs, now))
}

/** The key that opens the guard once this order has been carried out. Null if it proves none. */
export function keyAfter(order: Order, key: number): number | null {
  return order.type === 'forget' ? null : order.type === 'rekey' ? order.key : key
}
