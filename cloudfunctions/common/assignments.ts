// An assignment holds its own copy of its questions, so editing a set changes nothing under way.

import * as v from 'valibot'
import type { Subject } from '../../miniprogram/utils/adventure/vocabulary'
import {
  ASSIGNMENT_LIMITS,
  type AssignmentSummary,
  type Topic,
} from '../../miniprogram/utils/api/assignments'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { MAX_FIELD_NAME } from './collections'
import { collection, is } from './database'
import { Id } from './input'
import type { Posed } from './quiz'
import { idFrom } from './randomness'

export interface Assignment {
  _id: string
  classId: string
  /** The openid of whoever wrote or chose its questions, or empty once they have deleted their account. */
  author: string
  subject: Subject
  topics: Topic[]
  /** The set that its questions came from. Absent for skills, and if it was stored in format 1. */
  setId?: string
  /** For each question in turn, the index of its topic as one digit. */
  topicOf: string
  /** The questions' fingerprints in turn. */
  order: string[]
  dueDay: number
  setAt: number
  /** By `slotOf` a fingerprint, so that a query can fetch only those that it needs. */
  questions: Record<string, Posed>
}

const OUTLINE = ['classId', 'subject', 'topics', 'setId', 'topicOf', 'dueDay', 'setAt'] as const
export type Outline = Pick<Assignment, '_id' | (typeof OUTLINE)[number]>

export const assignments = collection<Assignment>('assignments')

const ID_LENGTH = MAX_FIELD_NAME - slotOf('').length

/** It becomes part of a field's name, which is short, and where a dot would mean something else. */
export const AssignmentId = v.pipe(
  Id,
  v.maxLength(ID_LENGTH),
  v.regex(/^\w+$/, 'Must be letters and digits'),
)

export function assignmentId(classId: string, memberId: string, request: string): string {
  return idFrom('assignment', classId, memberId, request).slice(0, ID_LENGTH)
}

/** A field name of digits alone would be taken for a position in a list. */
export function slotOf(id: string): string {
  return `n${id}`
}

export function questionAt({ order, questions }: Assignment, index: number): Posed {
  return questions[slotOf(order[index])]
}

export function noSuchAssignment(): RuleError {
  return new RuleError('NO_SUCH_ASSIGNMENT', 'None of your classes has that assignment')
}

/** The assignments of these classes, newest first, without their questions. */
export async function outlinesIn(classIds: readonly string[]): Promise<Outline[]> {
  const found = await assignments.find({
    where: { classId: is().in([...classIds]) },
    // Teachers who assign at the same moment can take a class a little past its limit.
    limit: 2 * ASSIGNMENT_LIMITS.perClass * classIds.length,
    fields: OUTLINE,
  })
  return found.sort((one, other) => other.setAt - one.setAt)
}

export function briefOf(outline: Outline): AssignmentSummary {
  const { _id: id, classId, subject, topics, topicOf, dueDay } = outline
  return { id, classId, subject, topics, size: topicOf.length, dueDay }
}
