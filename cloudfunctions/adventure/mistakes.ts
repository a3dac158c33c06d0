// The mistake book, scheduled by FSRS.

import { createEmptyCard, fsrs, Rating } from 'ts-fsrs'
import { isTeachersSkill, type Terms } from '../../miniprogram/utils/adventure/vocabulary'
import type { AdventureApi } from '../../miniprogram/utils/api/adventure'
import type { Task } from '../../miniprogram/utils/api/assignments'
import { maxBy } from '../../miniprogram/utils/core/lists'
import type { Player } from '../common/player'
import {
  keyText,
  openQuestions,
  type Filing,
  type Mistake,
  type Posed,
  type ReviewCard,
} from '../common/quiz'
import { posed } from './deal'
import { kindOf } from './open'
import { findQuestion } from './questions/bank'

/** When it is full, the best-remembered mistake makes room. */
export const MAX_MISTAKES = 200
/** A mistake that need not come back for this long has been learnt. */
const LEARNT_DAYS = 30
const PAGE_SIZE = 20

/** A question to ask, with what goes with it if a teacher set or wrote it. */
export interface Offer {
  problem: Posed
  terms?: Terms
  filing?: Filing
  task?: Task
}

export type Sought = Pick<Mistake, 'ref' | 'fingerprint'>

/** Undefined for a question that has been withdrawn or reworded. */
export type Finder = (question: Sought) => Offer | undefined

export const fromBank: Finder = (question) => {
  const found = findQuestion(question)
  return found && { problem: posed(found) }
}

const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] })

function reviewed(before: ReviewCard | undefined, isCorrect: boolean, at: number): ReviewCard {
  // ts-fsrs throws on a review from before the last, which a lagging clock would give it.
  const now = Math.max(at, before?.last_review ?? at)
  const input = before ? { ...before, elapsed_days: 0 } : createEmptyCard(now)
  const { card } = scheduler.next(input, now, isCorrect ? Rating.Good : Rating.Again)
  const { stability, difficulty, scheduled_days, learning_steps, reps, lapses, state } = card
  return {
    due: card.due.getTime(),
    last_review: now,
    stability,
    difficulty,
    scheduled_days,
    learning_steps,
    reps,
    lapses,
    state,
  }
}

/** The book after an answer, from any activity. It is kept in the order that entries fall due. */
export function withAnswer(
  book: Mistake[],
  { ref, fingerprint }: Sought,
  isCorrect: boolean,
  now: number,
): Mistake[] {
  const entry = book.find((mistake) => mistake.fingerprint === fingerprint)
  if (!entry && isCorrect) return book
  const leaving =
    entry ?? (book.length >= MAX_MISTAKES && maxBy(book, ({ card }) => card.stability))
  const others = book.filter((mistake) => mistake !== leaving)
  const card = reviewed(entry?.card, isCorrect, now)
  if (card.scheduled_days >= LEARNT_DAYS) return others
  return [...others, { ref, fingerprint, card }].sort((one, other) => one.card.due - other.card.due)
}

/**
 * The first question that is due, and the book without any before it that can no longer be found.
 * One that is open in an assignment waits, since its review would show the key.
 */
export function nextReview(
  player: Player,
  now: number,
  find: Finder,
): { offer: Offer | undefined; book: Mistake[] } {
  const assigned = openQuestions(player).filter((asked) => kindOf(asked) === 'assignment')
  const due = player.mistakes.filter(
    ({ card, fingerprint }) =>
      card.due <= now && assigned.every((asked) => asked.fingerprint !== fingerprint),
  )
  const first = due.find(find)
  const gone = first ? due.slice(0, due.indexOf(first)) : due
  return {
    offer: first && find(first),
    book: player.mistakes.filter((mistake) => !gone.includes(mistake)),
  }
}

/** The bank lists the right options first, so its own order would give them away. */
function listed({ ref, kind, options }: Posed): string[] {
  if (kind === 'trueFalse' || isTeachersSkill(ref.skill)) return options
  return [...options].sort((one, other) => one.localeCompare(other, 'zh', { numeric: true }))
}

export function pageOf(
  player: Player,
  skip: number,
  now: number,
  find: Finder = fromBank,
): AdventureApi['mistakes']['output'] {
  const { mistakes } = player
  const open = openQuestions(player).map(({ fingerprint }) => fingerprint)
  const entries = mistakes.slice(skip, skip + PAGE_SIZE).flatMap((mistake) => {
    const { ref, fingerprint, card } = mistake
    const problem = find(mistake)?.problem
    if (!problem) return []
    const isSecret = card.due <= now || open.includes(fingerprint)
    const key = isSecret
      ? { answer: '', explanation: '' }
      : { answer: keyText(problem), explanation: problem.explanation }
    const { stem, unit } = problem
    const options = listed(problem)
    return [{ id: fingerprint, skill: ref.skill, stem, options, unit, due: card.due, ...key }]
  })
  return { entries, next: skip + PAGE_SIZE < mistakes.length ? skip + PAGE_SIZE : null, now }
}
