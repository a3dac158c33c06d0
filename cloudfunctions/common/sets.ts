// Teachers' question sets. A set belongs to a class, and each question is a document of its own.
// Only text that has passed WeChat's check is ever written here. Questions hold their answer keys.

import type { SetLabels } from '../../miniprogram/utils/api/importing'
import type { TeacherQuestion } from '../../miniprogram/utils/teaching/index'
import { collection, is, MAX_ROWS } from './database'
import type { Versioned } from './revise'

export const MAX_SETS = 100

export interface QuestionSet extends Versioned, SetLabels {
  classId: string
  /** The openid of the teacher who made it, or empty once they have deleted their account. */
  owner: string
  size: number
  createdAt: number
  /** True from the first write of a deletion. */
  isGone: boolean
}

export interface SetQuestion extends Versioned {
  /** 32 characters, which no edit changes. Each edit raises `version`. */
  _id: string
  setId: string
  /** Ascending within a set, with gaps. */
  order: number
  /** What it asked when imported and what it asks now, each hashed with the class. */
  keys: string[]
  /** The import and row that added it. */
  source: string
  question: TeacherQuestion
}

export const sets = collection<QuestionSet>('sets')
export const setQuestions = collection<SetQuestion>('setQuestions')

const IN_ORDER = [
  ['order', 'asc'],
  ['_id', 'asc'],
] as const

/** Newest first, in one request. */
export async function setsOf(classId: string): Promise<QuestionSet[]> {
  const found = await sets.find({ where: { classId, isGone: false }, limit: MAX_ROWS })
  return found.sort((one, other) => other.createdAt - one.createdAt)
}

/** Null once it is deleted. The caller checks its `classId`. */
export async function readSet(id: string): Promise<QuestionSet | null> {
  const found = await sets.get(id)
  return found && !found.isGone ? found : null
}

/** Up to 1,000 questions from a 0-based position, in one request. A deletion shifts positions. */
export function questionsAt(setId: string, from: number, count: number): Promise<SetQuestion[]> {
  return setQuestions.find({ where: { setId }, orderBy: IN_ORDER, skip: from, limit: count })
}

/**
 * The sets are hidden first and removed last, so that the timer can finish what is cut short. They go
 * a class's worth at a time, since a write takes time for each document and a request has little.
 */
export async function removeSets(
  where: { _id: string } | { classId: string } | { isGone: true },
): Promise<void> {
  const found = await sets.find({ where, limit: MAX_SETS, fields: ['version'] })
  if (found.length === 0) return
  const ids = is().in(found.map(({ _id }) => _id))
  await sets.update({ _id: ids }, { isGone: true, version: 0 })
  await setQuestions.remove({ setId: ids })
  await sets.remove({ _id: ids })
  if (found.length === MAX_SETS) await removeSets(where)
}
