// One member's answers to one class's assignments. A report reads a whole class's in one request.

import type { ReportReason } from '../../miniprogram/utils/api/adventure'
import type { Tally } from '../../miniprogram/utils/api/assignments'
import { slotOf } from './assignments'
import type { Member } from './classes'
import { collection, database, is, notNewer } from './database'
import { idFrom } from './randomness'
import { changedFields, compareAndSet, CONFLICT, retrying, type Versioned } from './revise'

export const RIGHT = '1'
export const WRONG = '0'
/** Stands between the texts of a question's blanks. */
export const BETWEEN_BLANKS = '｜'

export interface Sheet {
  /** By a question's index: the options chosen, as letters in the assignment's order, or the text. */
  wrong: [index: number, response: string][]
  doubts: [index: number, reason: ReportReason][]
  answeredAt: number
}

/** Both tables are by `slotOf` an assignment's id, and hold only assignments that the class has. */
export interface Homework extends Versioned {
  owner: string
  classId: string
  /** `RIGHT` or `WRONG` for each question answered so far. */
  marks: Record<string, string>
  /** Each a `Sheet`, as JSON, which the SDK need not walk. */
  sheets: Record<string, string>
}

export interface Work extends Sheet {
  marks: string
}

export const NO_WORK: Work = { marks: '', wrong: [], doubts: [], answeredAt: 0 }

export const homework = collection<Homework>('homework')

/** A former member who comes back gets their old id, and with it their marks. */
export function homeworkId(classId: string, memberId: string): string {
  return idFrom('homework', classId, memberId)
}

export function blankHomework(classId: string, { id, player: owner }: Member): Homework {
  return {
    _id: homeworkId(classId, id),
    version: 1,
    owner,
    classId,
    marks: {},
    sheets: {},
  }
}

/** In the player's classes, and in those that they have left. */
export function homeworkOf(owner: string): Promise<Homework[]> {
  return homework.findAll({ owner })
}

type Tables = Partial<Pick<Homework, 'marks' | 'sheets'>>

/** Undefined until the assignment has been begun. */
export function workIn(stored: Tables | null | undefined, assignment: string): Work | undefined {
  const marks = stored?.marks?.[slotOf(assignment)]
  const sheet = stored?.sheets?.[slotOf(assignment)]
  if (marks === undefined) return undefined
  return { ...NO_WORK, ...(sheet ? (JSON.parse(sheet) as Sheet) : {}), marks }
}

export function withWork(stored: Homework, assignment: string, work: Work): Homework {
  const { marks, ...sheet } = work
  return {
    ...stored,
    marks: { ...stored.marks, [slotOf(assignment)]: marks },
    sheets: { ...stored.sheets, [slotOf(assignment)]: JSON.stringify(sheet) },
  }
}

export function tallyOf(marks = ''): Tally {
  return { answered: marks.length, right: marks.split(RIGHT).length - 1 }
}

/** Changes work that has been begun. It creates nothing, so it cannot undo a deletion. */
export function reviseWork(
  id: string,
  assignment: string,
  change: (work: Work) => Work,
): Promise<Work | undefined> {
  return retrying(async () => {
    const stored = await homework.get(id)
    const before = workIn(stored, assignment)
    if (!stored || !before) return undefined
    const work = change(before)
    const fields = changedFields(stored, withWork(stored, assignment, work))
    return (await compareAndSet(homework, stored, fields)) === CONFLICT ? CONFLICT : work
  })
}

/** Takes an assignment out of everyone's homework, in one request. */
export async function forgetAssignment(classId: string, assignment: string): Promise<void> {
  const slot = slotOf(assignment)
  await database()
    .collection('homework')
    .where({ classId, ...notNewer('homework') })
    .update({
      [`marks.${slot}`]: is().remove(),
      [`sheets.${slot}`]: is().remove(),
      version: is().inc(1),
    })
}
