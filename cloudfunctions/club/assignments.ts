// Listing and withdrawing assignments.

import type { OneAssignment, Task } from '../../miniprogram/utils/api/assignments'
import type { ClassAssignments } from '../../miniprogram/utils/api/reports'
import { dayKey, WEEK_DAYS } from '../../miniprogram/utils/core/calendar'
import { assignments, briefOf, outlinesIn, slotOf, type Outline } from '../common/assignments'
import { classesMentioning, memberOf } from '../common/classes'
import { is, MAX_ROWS } from '../common/database'
import type { Caller } from '../common/handler'
import {
  forgetAssignment,
  homework,
  homeworkId,
  homeworkOf,
  tallyOf,
  workIn,
  type Homework,
} from '../common/homework'
import { openClass, pupilsOf } from '../common/roles'
import { summaryOf } from './views'

type Marks = Pick<Homework, '_id' | 'marks'>

async function marksOf(ids: string[]): Promise<Marks[]> {
  return homework.find({ where: { _id: is().in(ids) }, limit: ids.length, fields: ['marks'] })
}

function taskOf(outline: Outline, mine: Marks | undefined): Task {
  return { ...briefOf(outline), ...tallyOf(mine?.marks[slotOf(outline._id)]) }
}

/** One that is overdue stays for a week, and after that only in its class's list. */
export async function myHomework({ openid, now }: Caller): Promise<Task[]> {
  const seats = (await classesMentioning(openid, now)).flatMap((each) => {
    const member = memberOf(each, openid)
    return member?.role === 'pupil' ? [[each._id, homeworkId(each._id, member.id)] as const] : []
  })
  if (seats.length === 0) return []
  const ids = new Map(seats)
  const [outlines, mine] = await Promise.all([
    outlinesIn([...ids.keys()]),
    marksOf([...ids.values()]),
  ])
  const marksIn = (classId: string): Marks | undefined =>
    mine.find(({ _id }) => _id === ids.get(classId))
  return outlines
    .map((outline) => taskOf(outline, marksIn(outline.classId)))
    .filter(({ answered, size, dueDay }) => answered < size && dueDay + WEEK_DAYS >= dayKey(now))
    .sort((one, other) => one.dueDay - other.dueDay)
}

export async function classAssignments(classId: string, caller: Caller): Promise<ClassAssignments> {
  const { current, member } = await openClass(classId, caller, 'pupil')
  const pupils = member.role === 'pupil' ? [] : pupilsOf(current)
  const myId = homeworkId(classId, member.id)
  const [outlines, found] = await Promise.all([
    outlinesIn([classId]),
    marksOf([myId, ...pupils.map(({ id }) => homeworkId(classId, id))]),
  ])
  const mine = found.find(({ _id }) => _id === myId)
  const finishers = ({ _id, topicOf }: Outline): Marks[] =>
    found.filter((each) => each !== mine && each.marks[slotOf(_id)]?.length === topicOf.length)
  return {
    summary: summaryOf(current, member),
    assignments: outlines.map((outline) => ({
      ...taskOf(outline, mine),
      finished: finishers(outline).length,
    })),
    pupils: pupils.length,
    now: caller.now,
  }
}

export async function withdraw(
  { classId, assignment }: OneAssignment,
  caller: Caller,
): Promise<null> {
  await openClass(classId, caller, 'teacher')
  await assignments.remove({ _id: assignment, classId })
  await forgetAssignment(classId, assignment)
  return null
}

/** For the export: the player's own answers, and the assignments that they set. */
export async function assignmentEntries(openid: string): Promise<Record<string, object[]>> {
  const [mine, set] = await Promise.all([
    homeworkOf(openid),
    assignments.find({
      where: { author: openid },
      limit: MAX_ROWS,
      fields: ['classId', 'subject', 'topics', 'dueDay', 'setAt'],
    }),
  ])
  const answers = mine.flatMap((stored) =>
    Object.keys(stored.marks).map((slot) => {
      const assignment = slot.slice(slotOf('').length)
      return { classId: stored.classId, assignment, ...workIn(stored, assignment) }
    }),
  )
  return { homework: answers, assignments: set }
}
