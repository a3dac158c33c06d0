// Setting an assignment. It is an action of this function because the bank is here.

import { subjectOf, teachersSkill } from '../../miniprogram/utils/adventure/vocabulary'
import {
  ASSIGNMENT_LIMITS,
  type AssignmentSummary,
  type NewAssignment,
  type Source,
  type Topic,
} from '../../miniprogram/utils/api/assignments'
import { dayKey } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { range } from '../../miniprogram/utils/core/lists'
import { shuffle, type Random } from '../../miniprogram/utils/core/random'
import { assignmentId, assignments, briefOf, slotOf, type Assignment } from '../common/assignments'
import { classes } from '../common/classes'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import { players } from '../common/players'
import type { Posed } from '../common/quiz'
import { idFrom, secretRandom } from '../common/randomness'
import { notInClass, openClass } from '../common/roles'
import { questionsAt, readSet, type QuestionSet, type SetQuestion } from '../common/sets'
import { posed } from './deal'
import { FINGERPRINT_LENGTH, shelvesFor } from './questions/bank'

/** Of the 512 KB that a document may be. */
const MAX_BYTES = 400 * 1024
/** A generator gives three questions a draw, and three shelves a skill. */
const QUESTIONS_A_DRAW = 9

interface Paper {
  author: string
  topics: Topic[]
  setId?: string
  questions: { topic: number; problem: Posed }[]
}

function stockOf(skill: string, grade: number, count: number, random: Random): Posed[] {
  const shelves = shelvesFor(skill, grade)
  if (shelves.length === 0)
    throw new RuleError('NO_SUCH_SKILL', `Grade ${grade} has no skill ${skill}`)
  const draws = range(2 * Math.ceil(count / QUESTIONS_A_DRAW))
  const found = draws.flatMap(() => shelves.flatMap((shelf) => shelf.sample(random)))
  return shuffle(found, random).map(posed)
}

/** The skills take turns, and no question comes twice. */
function fromSkills(
  { skills, grade }: Extract<Source, { kind: 'skills' }>,
  count: number,
  author: string,
): Paper {
  const topics = [...new Set(skills)]
  const taken = new Set<string>()
  const isNew = ({ fingerprint }: Posed): boolean =>
    !taken.has(fingerprint) && Boolean(taken.add(fingerprint))
  const questions = topics
    .flatMap((skill, topic) =>
      stockOf(skill, grade, count, secretRandom)
        .filter(isNew)
        .map((problem, turn) => ({ topic, problem, turn })),
    )
    .sort((one, other) => one.turn - other.turn)
    .slice(0, count)
  return { author, topics: topics.map((skill) => ({ skill })), questions }
}

function copyOf(stored: SetQuestion, set: QuestionSet, assignment: string): Posed {
  const { kind, stem, options, answers, blanks, fixed, explanation } = stored.question
  const { subject, grade, difficulty } = set
  return {
    ref: { skill: teachersSkill(subject), grade, difficulty, key: assignment },
    fingerprint: idFrom(stored._id, stored.version).slice(0, FINGERPRINT_LENGTH),
    kind,
    stem,
    options,
    fixed,
    key: kind === 'blank' ? blanks.map(([first]) => first) : answers.map((at) => options[at]),
    blanks,
    unit: '',
    explanation,
    allowsPinyin: false,
  }
}

async function fromSet(
  source: Extract<Source, { kind: 'set' }>,
  { classId, count }: NewAssignment,
  assignment: string,
): Promise<Paper> {
  const set = await readSet(source.set)
  if (set?.classId !== classId) throw new RuleError('NO_SUCH_SET', 'The class has no such set')
  const found = await questionsAt(set._id, source.from, count)
  if (found.length === 0)
    throw new RuleError('NO_QUESTIONS', `The set has no question at position ${source.from}`)
  return {
    author: set.owner,
    topics: [{ set: set.name }],
    setId: set._id,
    questions: found.map((stored) => ({ topic: 0, problem: copyOf(stored, set, assignment) })),
  }
}

async function compose(_id: string, input: NewAssignment, caller: Caller): Promise<Assignment> {
  const { classId, source, count, dueDay } = input
  const { daysAhead, perClass } = ASSIGNMENT_LIMITS
  const today = dayKey(caller.now)
  if (dueDay < today || dueDay > today + daysAhead)
    throw new RuleError('BAD_DUE_DAY', `It must be due today or in the next ${daysAhead} days`)
  if ((await assignments.count({ classId })) >= perClass)
    throw new RuleError('TOO_MANY_ASSIGNMENTS', `A class keeps ${perClass}. Withdraw one first`)

  const { questions, ...origin } =
    source.kind === 'set'
      ? await fromSet(source, input, _id)
      : fromSkills(source, count, caller.openid)
  const problems = questions.map(({ problem }) => problem)
  if (Buffer.byteLength(JSON.stringify(problems)) > MAX_BYTES)
    throw new RuleError('ASSIGNMENT_TOO_LARGE', 'These questions are too long. Set fewer at a time')
  return {
    _id,
    classId,
    ...origin,
    subject: subjectOf(problems[0].ref.skill),
    topicOf: questions.map(({ topic }) => topic).join(''),
    order: problems.map(({ fingerprint }) => fingerprint),
    dueDay,
    setAt: caller.now,
    questions: Object.fromEntries(problems.map((each) => [slotOf(each.fingerprint), each])),
  }
}

/** The deletion of a colleague who wrote the questions may have passed the assignment by. */
async function forgetIfGone({ _id, author }: Assignment): Promise<void> {
  if ((await players.count({ _id: author, isLeaving: false })) === 0)
    await assignments.update({ _id }, { author: '' })
}

export async function assign(input: NewAssignment, caller: Caller): Promise<AssignmentSummary> {
  const { classId, request } = input
  const { member } = await openClass(classId, caller, 'teacher')
  const id = assignmentId(classId, member.id, request)
  const assignment = (await assignments.get(id)) ?? (await compose(id, input, caller))
  await assignments.insertOnce(assignment)
  // The class's end, or the teacher's deletion, may have cleared up just before the insertion.
  if ((await classes.count({ _id: classId })) === 0) {
    await assignments.remove({ classId })
    throw notInClass()
  }
  if (![caller.openid, ''].includes(assignment.author)) await forgetIfGone(assignment)
  await eraseIfGone(caller)
  return briefOf(assignment)
}
