import fc from 'fast-check'
import type { Attempt } from '../../miniprogram/utils/adventure/answering'
import { DIFFICULTIES } from '../../miniprogram/utils/adventure/vocabulary'
import { range, sum } from '../../miniprogram/utils/core/lists'
import { PLAIN, settledHero } from './support'

const SET = { terms: 'assigned', difficulty: 'hard', seconds: 1 } as const
const BEST = { difficulty: 'hard', seconds: 1, isCorrect: true, wasSeen: false } as const

const isCorrect = fc.constantFrom(true, true, false)
const own = fc.record({
  isCorrect,
  difficulty: fc.constantFrom(...DIFFICULTIES),
  wasSeen: fc.boolean(),
  seconds: fc.nat(70),
})
const set = fc.record({ isCorrect, terms: fc.constantFrom('assigned', 'assigned', 'ownQuestion') })
/** Runs of either kind, so that a day may begin or end with forty of one. */
const days = fc
  .array(
    fc.oneof(...[own, set].map((kind) => fc.array<object>(kind, { maxLength: 45, size: 'max' }))),
    { minLength: 2, maxLength: 5 },
  )
  .map((runs) => runs.flat() as Partial<Attempt>[])

function lived(day: Partial<Attempt>[]) {
  const hero = settledHero({ owned: ['cap'], worn: { head: 'cap' } })
  hero.run(...day.map((each) => ({ type: 'answer', attempt: { ...PLAIN, ...each } }) as const))
  return hero
}

const check = (holds: (day: Partial<Attempt>[]) => void) =>
  fc.assert(fc.property(days, holds), { seed: 1, numRuns: 40 })
const isOwn = ({ terms }: Partial<Attempt>) => !terms

test('forty set answers and then the day’s practice pay what the practice alone does', () => {
  const practice = range(40).map(() => BEST)
  const { exp, gold } = lived(practice).profile
  expect(lived([...range(40).map(() => SET), ...practice]).profile).toMatchObject({ exp, gold })
})

test('an answer that takes a place back is paid the rest, and the cheapest place goes first', () => {
  const hero = settledHero().answer(`${'r'.repeat(39)}w`, SET)
  expect([hero.profile.exp, hero.profile.gold]).toEqual([39 * 30 + 5, 39 * 10])
  expect(hero.answer('r', SET).lastAnswer).toMatchObject({ exp: 0, reductions: ['dailyLimit'] })
  expect(hero.answer('rrw').eventsOf('answer')).toMatchObject([
    { exp: 50 - 5, gold: 20, reductions: ['paidAhead'] },
    { exp: 50 - 30, gold: 20 - 10, reductions: ['paidAhead'] },
    { exp: 0, gold: 0, reductions: ['paidAhead'] },
  ])
  expect(hero.sleep().answer().lastAnswer).toMatchObject({ exp: 50, reductions: [] })
})

describe('in any interleaving of set work with a pupil’s own answers', () => {
  test('it never leaves less than skipping it, and moves nothing but EXP and gold', () => {
    check((day) => {
      const [done, skipped] = [lived(day).profile, lived(day.filter(isOwn)).profile]
      expect(done.week.exp).toBeGreaterThanOrEqual(skipped.week.exp)
      expect(done.gold).toBeGreaterThanOrEqual(skipped.gold)
      const { exp, gold, week, today } = skipped
      const { assigned, held } = today
      expect({ ...done, exp, gold, week, today: { ...done.today, assigned, held } }).toEqual(
        skipped,
      )
    })
  })

  test('it adds nothing to a day of forty right answers', () => {
    check((day) => {
      const full = [...day, ...range(40).map(() => BEST)].map((each) =>
        isOwn(each) ? { ...each, isCorrect: true } : each,
      )
      const { exp, gold } = lived(full.filter(isOwn)).profile
      expect(lived(full).profile).toMatchObject({ exp, gold })
    })
  })

  test('no day pays more than the best day without it', () => {
    const best = lived(range(40).map(() => BEST)).profile
    check((day) => {
      const { exp, gold } = lived(day.map((each) => (isOwn(each) ? BEST : each))).profile
      expect([exp <= best.exp, gold <= best.gold]).toEqual([true, true])
    })
  })

  test('it pays the plain easy rate within the first forty, and its author nothing', () => {
    check((day) => {
      const paid = lived(day).eventsOf('answer')
      day.forEach(({ terms, isCorrect: isRight }, at) => {
        const earlier = day.slice(0, at)
        const places = sum(earlier, (each) => Number(each.terms !== 'ownQuestion'))
        const [exp, gold] =
          terms !== 'assigned' || places >= 40 ? [0, 0] : isRight ? [30, 10] : [5, 0]
        if (!terms && earlier.filter(isOwn).length < 40) return
        expect(paid[at]).toMatchObject({ exp, gold, bonuses: [] })
      })
    })
  })
})
