// An assignment's report, in five requests whatever the size of the class.

import { SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import type { OneAssignment, Topic } from '../../miniprogram/utils/api/assignments'
import type {
  AssignmentReport,
  PupilReport,
  QuestionReport,
} from '../../miniprogram/utils/api/reports'
import { dayKey } from '../../miniprogram/utils/core/calendar'
import { tableOf } from '../../miniprogram/utils/core/lists'
import { OPTION_LETTERS } from '../../miniprogram/utils/teaching/question'
import {
  assignments,
  briefOf,
  noSuchAssignment,
  outlinesIn,
  questionAt,
  slotOf,
  type Assignment,
  type Outline,
} from '../common/assignments'
import { is } from '../common/database'
import type { Caller } from '../common/handler'
import {
  BETWEEN_BLANKS,
  homework,
  homeworkId,
  NO_WORK,
  RIGHT,
  tallyOf,
  workIn,
  type Homework,
  type Work,
} from '../common/homework'
import { players } from '../common/players'
import { keyText, type Posed } from '../common/quiz'
import { openClass, pupilsOf } from '../common/roles'
import { summaryOf } from './views'

const MAX_TOPICS = 24
const TREND_LENGTH = 8
const WRONG_RESPONSES_SHOWN = 5

type Marks = Homework['marks']

/** The commonest first. */
function counted<Value>(values: readonly Value[]): [Value, number][] {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort((one, other) => other[1] - one[1])
}

function inWords({ options }: Posed, response: string): string {
  if (options.length === 0) return response
  return [...response].map((letter) => options[OPTION_LETTERS.indexOf(letter)]).join('、')
}

function questionReports(assignment: Assignment, works: readonly Work[]): QuestionReport[] {
  const wrong = works.flatMap((work) => work.wrong)
  const doubts = works.flatMap((work) => work.doubts)
  const missed = ({ answered, right }: QuestionReport): number => answered - right
  return assignment.order
    .map((_, index) => {
      const problem = questionAt(assignment, index)
      const about = <Value>(entries: [number, Value][]): [Value, number][] =>
        counted(entries.filter(([at]) => at === index).map(([, value]) => value))
      return {
        number: index + 1,
        stem: problem.stem,
        answer: problem.kind === 'blank' ? problem.key.join(BETWEEN_BLANKS) : keyText(problem),
        ...tallyOf(works.map(({ marks }) => marks.charAt(index)).join('')),
        wrong: about(wrong)
          .slice(0, WRONG_RESPONSES_SHOWN)
          .map(([response, count]) => ({ response: inWords(problem, response), count })),
        doubts: about(doubts).map(([reason, count]) => ({ reason, count })),
      }
    })
    .filter((question) => missed(question) > 0 || question.doubts.length > 0)
    .sort((one, other) => missed(other) - missed(one))
}

/**
 * What makes each of an assignment's topics one column. A set goes by its id. An assignment that has
 * none joins the first of `all` with the same name and subject.
 */
function columnKeys(outline: Outline, all: readonly Outline[]): string[] {
  const labelOf = ({ topics, subject }: Outline): string => JSON.stringify([topics, subject])
  const label = labelOf(outline)
  const setId = outline.setId ?? all.find((each) => each.setId && labelOf(each) === label)?.setId
  return outline.topics.map((topic) => ('skill' in topic ? topic.skill : (setId ?? label)))
}

/** The topics of these assignments in order, and a way to add up a pupil's marks under them. */
function topicTable(outlines: readonly Outline[]): {
  topics: Topic[]
  rowOf: (marks: Marks) => PupilReport['byTopic']
} {
  const keysOfEach = outlines.map((outline) => columnKeys(outline, outlines))
  const [allKeys, allTopics] = [keysOfEach.flat(), outlines.flatMap(({ topics }) => topics)]
  const keys = [...new Set(allKeys)].slice(0, MAX_TOPICS)
  const layouts = outlines.map((outline, at) => {
    const columns = keysOfEach[at].map((key) => keys.indexOf(key))
    return [slotOf(outline._id), [...outline.topicOf].map((digit) => columns[+digit])] as const
  })
  const rowOf = (marks: Marks): PupilReport['byTopic'] => {
    const row = keys.map((): [number, number] => [0, 0])
    for (const [slot, columns] of layouts) {
      const given = marks[slot] ?? ''
      for (let index = 0; index < given.length; index++) {
        if (columns[index] < 0) continue
        row[columns[index]][0] += Number(given[index] === RIGHT)
        row[columns[index]][1]++
      }
    }
    return row
  }
  return { topics: keys.map((key) => allTopics[allKeys.indexOf(key)]), rowOf }
}

function percentRight(marks: string | undefined): number | null {
  const { answered, right } = tallyOf(marks)
  return answered > 0 ? Math.round((100 * right) / answered) : null
}

export async function assignmentReport(
  { classId, assignment: id }: OneAssignment,
  caller: Caller,
): Promise<AssignmentReport> {
  const { current, member } = await openClass(classId, caller, 'teacher')
  const members = pupilsOf(current)
  const limit = members.length + 1
  const [assignment, outlines, sheets, accounts] = await Promise.all([
    assignments.get(id),
    outlinesIn([classId]),
    homework.find({
      where: { _id: is().in(members.map((each) => homeworkId(classId, each.id))) },
      limit,
      fields: ['owner', 'marks', `sheets.${slotOf(id)}` as 'sheets'],
    }),
    players.find({
      where: { _id: is().in(members.map(({ player }) => player)), isLeaving: false },
      limit,
      fields: ['alias', 'name', 'profile.subjects' as 'profile'],
    }),
  ])
  if (assignment?.classId !== classId) throw noSuchAssignment()

  const others = outlines.filter(({ _id }) => _id !== id)
  const { topics, rowOf } = topicTable([assignment, ...others])
  const earlier = others.filter(({ setAt }) => setAt <= assignment.setAt)
  const trend = [assignment, ...earlier].slice(0, TREND_LENGTH).reverse()
  const rows = members.flatMap(({ id: memberId, player, roster }) => {
    const account = accounts.find(({ _id }) => _id === player)
    if (!account) return []
    const stored = sheets.find(({ owner }) => owner === player)
    const marks = stored?.marks ?? {}
    const work = workIn(stored, id) ?? NO_WORK
    const pupil: PupilReport = {
      id: memberId,
      alias: account.alias,
      name: account.name,
      roster,
      ...tallyOf(work.marks),
      finishedDay: work.marks.length === assignment.order.length ? dayKey(work.answeredAt) : null,
      byTopic: rowOf(marks),
      abilities: tableOf(SUBJECTS, (each) => Math.floor(account.profile.subjects[each].stat)),
      trend: trend.map(({ _id }) => percentRight(marks[slotOf(_id)])),
    }
    return [{ pupil, work }]
  })
  const works = rows.map(({ work }) => work)
  return {
    summary: summaryOf(current, member),
    assignment: briefOf(assignment),
    topics,
    trendDays: trend.map(({ dueDay }) => dueDay),
    pupils: rows.map(({ pupil }) => pupil),
    questions: questionReports(assignment, works),
    now: caller.now,
  }
}
