// A day has forty paid places. Set work holds those that the pupil's own answers have not yet taken, and
// gives them up as those come. So it takes nothing from them, and adds no place to the day.

import type { Today } from './profile'
import { calculateRewards } from './rewards'
import type { Payout } from './vocabulary'

/** Later answers of a day still count for stages, quests, stats and review. */
export const PAID_ANSWERS_A_DAY = 40

function plainRate(isCorrect: boolean): Payout {
  const { exp, gold } = calculateRewards(isCorrect, 'easy', Infinity, 0)
  return { exp, gold }
}

function hasFreePlace({ answered, held }: Today): boolean {
  return answered + held.right + held.wrong < PAID_ANSWERS_A_DAY
}

/** Gives a free place to an answer of set work, and says what it pays. Null if none is free. */
export function holdPlace(today: Today, isCorrect: boolean): Payout | null {
  if (!hasFreePlace(today)) return null
  today.held[isCorrect ? 'right' : 'wrong']++
  return plainRate(isCorrect)
}

/**
 * Takes the cheapest place back from set work, for an answer that is about to be counted, and says what
 * that place has paid already. Null if a place is free, or set work holds none.
 */
export function reclaimPlace(today: Today): Payout | null {
  const cheapest = today.held.wrong > 0 ? 'wrong' : 'right'
  if (hasFreePlace(today) || today.held[cheapest] === 0) return null
  today.held[cheapest]--
  return plainRate(cheapest === 'right')
}
