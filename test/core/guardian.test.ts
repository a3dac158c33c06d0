import fc from 'fast-check'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { msLeft, restOf, type Guard, type Limits } from '../../miniprogram/utils/guardian/limits'
import {
  corrected,
  NEW_METER,
  ticked,
  useToday,
  withUse,
} from '../../miniprogram/utils/guardian/meter'
import { obey, type Order } from '../../miniprogram/utils/guardian/orders'

const at = (time: string, days = 0) => Date.parse(`2030-01-07T${time}:00+08:00`) + days * DAY_MS
const minutes = (count: number) => count * MINUTE_MS
const NIGHT = { from: 21 * 60, to: 7 * 60 }

function give(
  guard: Guard | null,
  order: Order,
  now: number,
  { isRightPin = true, used = 0 } = {},
) {
  return obey(guard, order, { isRightPin, usedMs: minutes(used), now })
}

function guardWith(limits: Partial<Limits>): Guard {
  const order: Order = { type: 'claim', limits: { dailyMinutes: 0, quiet: null, ...limits } }
  return give(null, order, at('00:00', -9)).guard!
}

describe('quiet hours', () => {
  test.each([
    ['20:59', null],
    ['21:00', at('07:00', 1)],
    ['00:00', at('07:00')],
    ['06:59', at('07:00')],
    ['07:00', null],
  ])('from 21:00 to 7:00 cross midnight: %s', (time, until) => {
    expect(restOf(guardWith({ quiet: NIGHT }), 0, at(time))?.until ?? null).toBe(until)
  })

  test('hold in exactly the minutes from their start up to their end', () => {
    const minute = fc.integer({ min: 0, max: 1439 })
    const holds = fc.property(minute, minute, minute, (from, to, time) => {
      fc.pre(from !== to)
      const isQuiet = from < to ? time >= from && time < to : time >= from || time < to
      const [guard, now] = [guardWith({ quiet: { from, to } }), at('00:00') + minutes(time)]
      expect([restOf(guard, 0, now) !== null, msLeft(guard, 0, now) === 0]).toEqual([
        isQuiet,
        isQuiet,
      ])
    })
    fc.assert(holds, { seed: 1, numRuns: 500 })
  })
})

describe('a daily limit', () => {
  const guard = guardWith({ dailyMinutes: 40 })

  test('ends play until midnight, or until the quiet hours after it end', () => {
    expect(restOf(guard, minutes(40) - 1, at('15:00'))).toBeNull()
    expect(restOf(guard, minutes(40), at('15:00'))).toEqual({
      reason: 'spent',
      until: at('00:00', 1),
    })
    const both = guardWith({ dailyMinutes: 40, quiet: NIGHT })
    expect(restOf(both, minutes(40), at('15:00'))?.until).toBe(at('07:00', 1))
  })

  test('is no cause for a warning when midnight comes first', () => {
    expect(msLeft(guard, minutes(36), at('23:50'))).toBe(minutes(4))
    expect(msLeft(guard, minutes(36), at('23:58'))).toBe(Infinity)
  })
})

describe('extra time', () => {
  const guard = guardWith({ dailyMinutes: 40, quiet: NIGHT })
  const granted = (to: Guard, time: string, used: number) =>
    give(to, { type: 'grant', minutes: 15 }, at(time), { used }).guard!

  test.each([
    ['adds to what is left', '15:00', 30, 25],
    ['is all playable, even far over the limit', '15:00', 90, 15],
    ['lifts quiet hours that have begun', '22:00', 0, 15],
    ['puts off a bedtime that is at hand', '20:57', 0, 18],
    ['puts off a bedtime that would cut it short', '20:50', 40, 15],
    ['puts off a bedtime that comes before the limit', '20:30', 0, 45],
  ])('%s', (_, time, used, left) => {
    expect(msLeft(granted(guard, time, used), minutes(used), at(time))).toBe(minutes(left))
  })

  test('always lets play go on for exactly that much longer', () => {
    const holds = fc.property(
      fc.constantFrom(guard, guardWith({ quiet: NIGHT })),
      fc.integer({ min: 7 * 60, max: 22 * 60 }),
      fc.integer({ min: 0, max: 90 }),
      (before, time, used) => {
        const now = at('00:00') + minutes(time)
        const after = give(before, { type: 'grant', minutes: 60 }, now, { used }).guard!
        const gained = msLeft(after, minutes(used), now) - msLeft(before, minutes(used), now)
        expect(gained).toBe(minutes(60))
      },
    )
    fc.assert(holds, { seed: 1, numRuns: 300 })
  })

  test('is not banked for a daily limit, nor for quiet hours, that are set later', () => {
    const lifted = granted(guardWith({ quiet: NIGHT }), '15:00', 0)
    const limits = { dailyMinutes: 40, quiet: { from: 20 * 60, to: 7 * 60 } }
    const later = give(lifted, { type: 'limit', limits }, at('15:01')).guard!
    expect([msLeft(later, 0, at('15:01')), msLeft(later, 0, at('19:50'))]).toEqual([
      minutes(40),
      minutes(10),
    ])
  })

  test('counts from when it was given offline, which is never later than now', () => {
    const late = (givenAt: number, now: number) =>
      give(
        guard,
        { type: 'grant', minutes: 15, given: { at: givenAt, usedMs: minutes(40) } },
        now,
        { used: 50 },
      ).guard!
    expect(msLeft(late(at('22:00'), at('22:10')), minutes(50), at('22:10'))).toBe(minutes(5))
    expect(late(at('22:00', 5), at('22:10')).awakeUntil).toBe(at('22:25'))
    expect(msLeft(late(at('15:00', -1), at('15:00')), 0, at('15:00'))).toBe(minutes(40))
  })

  test('lifts nothing more once the quiet hours have been switched off', () => {
    const lifted = { ...granted(guard, '22:00', 0), limits: { dailyMinutes: 40, quiet: null } }
    expect(granted(lifted, '22:01', 0).awakeUntil).toBe(at('22:15'))
  })

  test('adds up, moves no later bedtime, and is gone the next day', () => {
    expect(msLeft(granted(granted(guard, '22:00', 0), '22:01', 0), 0, at('22:01'))).toBe(
      minutes(29),
    )
    const afternoon = granted(guard, '15:00', 40)
    expect(restOf(afternoon, 0, at('21:00'))?.reason).toBe('quiet')
    expect(msLeft(afternoon, 0, at('12:00', 1))).toBe(minutes(40))
  })
})

describe('the PIN', () => {
  const guard = guardWith({ dailyMinutes: 40 })
  const WRONG = { isRightPin: false }

  test('allows five guesses, then waits that double up to a day', () => {
    let [current, now] = [guard, at('12:00')]
    const waits = Array.from({ length: 15 }, () => {
      current = give(current, { type: 'remove' }, now, WRONG).guard!
      const wait = Math.max(0, current.lockedUntil - now)
      now += wait
      return wait / MINUTE_MS
    })
    expect(waits).toEqual([0, 0, 0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 1280, 1440, 1440])
    expect(give(current, { type: 'enter' }, now - 1).refusal).toBe('PIN_LOCKED')
    expect(give(current, { type: 'enter' }, now)).toEqual({ guard, refusal: null })
  })

  test('can be replaced three days after it is declared forgotten, and the limits stay', () => {
    const claim: Order = { type: 'claim', limits: { dailyMinutes: 0, quiet: null } }
    const waiting = give(guard, { type: 'forget' }, at('12:00'), WRONG).guard!
    expect(give(waiting, claim, at('11:59', 3), WRONG).refusal).toBe('WRONG_PIN')
    const reset = give(waiting, claim, at('12:00', 3), WRONG)
    expect(reset).toMatchObject({ refusal: null, guard: { limits: guard.limits, resetAt: 0 } })
    const cancelled = give(waiting, { type: 'enter' }, at('13:00')).guard!
    expect(give(cancelled, claim, at('12:00', 9), WRONG).refusal).toBe('WRONG_PIN')
  })
})

describe("the phone's clock", () => {
  const played = withUse(ticked(NEW_METER, at('20:00')), minutes(40))

  test('cannot be put back: time goes on from where it was', () => {
    const later = ticked(ticked(played, at('10:00', -1)), at('11:00', -1))
    expect([later.now, useToday(later).ms]).toEqual([at('21:00'), minutes(40)])
  })

  test('if put forward, is corrected by the cloud, and what was played counts for today', () => {
    const ahead = withUse(ticked(played, at('10:00', 1)), minutes(25))
    expect(useToday(ahead).ms).toBe(minutes(25))
    const later = ticked(corrected(ahead, at('10:00', 1), at('20:30')), at('10:00', 1) + HOUR_MS)
    expect([later.now, useToday(later).ms]).toEqual([at('21:30'), minutes(65)])
  })
})
