// What `ask` reads and writes for a question that a teacher set.

import {
  isTeachersSkill,
  type Activity,
  type Terms,
} from '../../miniprogram/utils/adventure/vocabulary'
import type { Tally } from '../../miniprogram/utils/api/assignments'
import {
  assignments,
  briefOf,
  noSuchAssignment,
  outlinesIn,
  questionAt,
  slotOf,
  type Assignment,
} from '../common/assignments'
import { classes, memberOf, sheetHolders, type Member } from '../common/classes'
import { is } from '../common/database'
import {
  blankHomework,
  homework,
  homeworkId,
  NO_WORK,
  tallyOf,
  withWork,
  workIn,
  type Homework,
} from '../common/homework'
import type { Player } from '../common/player'
import { changedFields, compareAndSet, CONFLICT, retrying } from '../common/revise'
import { fromBank, type Finder, type Offer, type Sought } from './mistakes'
import { openIn } from './open'
import type { Supply } from './quiz'

async function memberIn(classId: string, openid: string): Promise<Member | undefined> {
  const current = await classes.get(classId)
  return current ? memberOf(current, openid) : undefined
}

/** Makes room for the assignment's answers, and drops any whose assignment has gone. */
async function makeRoom(
  { _id: assignment, classId }: Assignment,
  stored: Homework | null,
): Promise<null | typeof CONFLICT> {
  if (!stored) return null
  // Read second, so that it lists every assignment that `stored` can have begun.
  const kept = (await outlinesIn([classId])).reduce<Homework>(
    (sofar, { _id: id }) => {
      const work = workIn(stored, id) ?? (id === assignment && NO_WORK)
      return work ? withWork(sofar, id, work) : sofar
    },
    { ...stored, marks: {}, sheets: {} },
  )
  const written = await compareAndSet(homework, stored, changedFields(stored, kept))
  return written === CONFLICT ? CONFLICT : null
}

/** `stored` is the member's homework as just read, if they had any. */
async function begin(
  assignment: Assignment,
  member: Member,
  stored: Homework | null,
): Promise<void> {
  if (stored && (await makeRoom(assignment, stored)) !== CONFLICT) return
  const { classId } = assignment
  const blank = blankHomework(classId, member)
  const { _id } = blank
  await homework.insertOnce(blank)
  await retrying(async () => makeRoom(assignment, await homework.get(_id)))
  // A departure may have cleared up just before the insertion. A former member's earlier marks stay.
  const current = await classes.get(classId)
  if (current?.members.some(({ id }) => id === member.id)) return
  if (!stored || !current || !sheetHolders(current).has(member.id)) await homework.remove({ _id })
  throw noSuchAssignment()
}

/** It costs no request for a pupil who is carrying on, since their open question or last verdict tells as much. */
async function tallySoFar(assignment: Assignment, member: Member, player: Player): Promise<Tally> {
  const sheet = homeworkId(assignment.classId, member.id)
  const open = openIn(player, { kind: 'assignment', assignment: assignment._id })
  if (open?.question.task && open.filing?.homework === sheet) return open.question.task
  const { last } = player
  const task = last?.asked.question.task
  if (task?.id === assignment._id && last?.asked.filing?.homework === sheet)
    return { answered: task.answered + 1, right: task.right + Number(last.verdict.isCorrect) }
  const stored = await homework.get(sheet)
  const work = workIn(stored, assignment._id)
  if (!work) await begin(assignment, member, stored)
  return tallyOf(work?.marks)
}

/** Undefined once every question has been answered. */
async function nextAssigned(id: string, player: Player): Promise<Offer | undefined> {
  const assignment = await assignments.get(id)
  const member = assignment && (await memberIn(assignment.classId, player._id))
  if (!assignment || !member) throw noSuchAssignment()
  const { answered: index, right } = await tallySoFar(assignment, member, player)
  if (index >= assignment.order.length) return undefined
  const problem = questionAt(assignment, index)
  const sheet = homeworkId(assignment.classId, member.id)
  const isAssigned = member.role === 'pupil' && assignment.author !== player._id
  return {
    problem,
    terms: isAssigned ? 'assigned' : 'ownQuestion',
    filing: { homework: sheet, assignment: id, index, options: problem.options },
    task: { ...briefOf(assignment), answered: index, right },
  }
}

/** Finds these questions again. It costs a request only if a teacher wrote one of them. */
export async function finderFor(sought: readonly Sought[], openid: string): Promise<Finder> {
  const wanted = sought.filter(({ ref }) => isTeachersSkill(ref.skill))
  if (wanted.length === 0) return fromBank
  const slots = wanted.map(({ fingerprint }) => `questions.${slotOf(fingerprint)}` as 'questions')
  const found: Partial<Assignment>[] = await assignments.find({
    where: { _id: is().in(wanted.map(({ ref }) => ref.key)) },
    limit: wanted.length,
    fields: ['author', ...slots],
  })
  return (question) => {
    if (!isTeachersSkill(question.ref.skill)) return fromBank(question)
    const home = found.find(({ _id }) => _id === question.ref.key)
    const problem = home?.questions?.[slotOf(question.fingerprint)]
    const terms: Terms = home?.author === openid ? 'ownQuestion' : 'assigned'
    return problem && { problem, terms }
  }
}

/** What `ask` needs from the database, which for an ordinary question is nothing. */
export async function supplyFor(player: Player, activity: Activity, now: number): Promise<Supply> {
  if (activity.kind === 'assignment')
    return { assigned: await nextAssigned(activity.assignment, player) }
  if (activity.kind !== 'review') return {}
  const due = player.mistakes.filter(({ card }) => card.due <= now)
  return { find: await finderFor(due, player._id) }
}
