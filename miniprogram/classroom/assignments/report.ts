// A report as its page shows it.

import { adventureText, boardText } from '../../text/index'
import { percentDone, type Axis } from '../../ui/looks'
import { SUBJECTS } from '../../utils/adventure/vocabulary'
import type { AssignmentReport, PupilReport, QuestionReport } from '../../utils/api/reports'
import { dayKey } from '../../utils/core/calendar'
import { sum } from '../../utils/core/lists'
import { toldApart } from '../../utils/core/names'
import { assignmentText } from '../text/assignments'
import { homeworkText, skillText } from '../text/index'
import { titleOf, topicName } from './topics'

/** As many as fit beside a name on the narrowest phone. */
export const HEAT_COLUMNS = 4
/** The percents at which a cell takes the next shade. */
const SHADES = [40, 60, 80]
const PASS = 60

function nameOf({ roster, alias, name }: PupilReport): string {
  return roster || (alias ? adventureText().nameOf({ alias, name }) : name)
}

export const NO_HEADLINE = { title: '', about: '', percent: 0, finished: '', accuracy: '' }

export function headlineOf({ assignment, pupils, now }: AssignmentReport): typeof NO_HEADLINE {
  const { finishedOf, sizeOf, accuracyOf } = assignmentText()
  const { dueOn } = homeworkText()
  const finished = pupils.filter(({ finishedDay }) => finishedDay !== null).length
  const answered = sum(pupils, (pupil) => pupil.answered)
  const right = sum(pupils, (pupil) => pupil.right)
  return {
    title: titleOf(assignment),
    about: `${dueOn(assignment.dueDay, dayKey(now))} · ${sizeOf(assignment.size)}`,
    percent: percentDone(finished, Math.max(1, pupils.length)),
    finished: finishedOf(finished, pupils.length),
    accuracy: answered > 0 ? accuracyOf(percentDone(right, answered)) : '',
  }
}

export interface PupilRow {
  id: string
  animal: string
  name: string
  score: string
  state: string
  isDone: boolean
}

/** Those who have done least come first, since they are the ones to chase. */
export function pupilRows({ assignment, pupils }: AssignmentReport): PupilRow[] {
  const { report } = assignmentText()
  const { progressOf, scoreOf } = homeworkText()
  const stateOf = ({ finishedDay, answered }: PupilReport): string => {
    if (finishedDay !== null) return finishedDay > assignment.dueDay ? report.late : report.finished
    return answered > 0 ? progressOf(answered, assignment.size) : report.notStarted
  }
  return [...pupils]
    .sort((one, other) => one.answered - other.answered || one.right - other.right)
    .map((pupil) => ({
      id: pupil.id,
      animal: pupil.alias?.animal ?? 'fallen-leaf',
      name: nameOf(pupil),
      score: pupil.answered > 0 ? scoreOf(pupil.right, pupil.answered) : '',
      state: stateOf(pupil),
      isDone: pupil.finishedDay !== null,
    }))
}

interface Cell {
  key: number
  text: string
  shade: string
}

function cellOf([right, answered]: readonly number[], key: number): Cell {
  if (answered === 0) return { key, text: '–', shade: 'none' }
  const percent = percentDone(right, answered)
  const shade = `${SHADES.filter((floor) => percent >= floor).length}`
  return { key, text: percent < PASS ? `▼${percent}` : `${percent}`, shade }
}

export const NO_HEAT = {
  columns: [] as string[],
  rows: [] as { id: string; name: string; cells: Cell[] }[],
}

/** One page of topics, for the whole class and then its first `shown` pupils. */
export function heatOf(
  { topics, pupils }: AssignmentReport,
  page: number,
  shown: number,
): typeof NO_HEAT {
  const onPage = <Item>(items: readonly Item[]): Item[] =>
    items.slice(page * HEAT_COLUMNS, (page + 1) * HEAT_COLUMNS)
  const totals = topics.map((_, at) =>
    [0, 1].map((part) => sum(pupils, ({ byTopic }) => byTopic[at][part])),
  )
  return {
    columns: onPage(toldApart(topics.map(topicName))),
    rows: [
      { id: '', name: assignmentText().report.wholeClass, cells: onPage(totals).map(cellOf) },
      ...pupils.slice(0, shown).map((pupil) => ({
        id: pupil.id,
        name: nameOf(pupil),
        cells: onPage(pupil.byTopic).map(cellOf),
      })),
    ],
  }
}

export const NO_QUESTION_ROW = {
  number: '',
  missed: '',
  stem: '',
  answer: '',
  wrong: [] as { key: number; text: string; people: string; percent: number }[],
  doubts: [] as string[],
}

export function questionRow(question: QuestionReport): typeof NO_QUESTION_ROW {
  const { numberOf, missedBy, answerOf, peopleOf, report } = assignmentText()
  const { answered, right } = question
  return {
    number: numberOf(question.number),
    missed: answered > right ? missedBy(answered - right, answered) : '',
    stem: question.stem,
    answer: answerOf(question.answer),
    wrong: question.wrong.map(({ response, count }, key) => ({
      key,
      text: response || report.blank,
      people: peopleOf(count),
      percent: percentDone(count, answered),
    })),
    doubts: question.doubts.map(
      ({ reason, count }) => `${adventureText().reportReasons[reason]} · ${peopleOf(count)}`,
    ),
  }
}

export const NO_PUPIL_CARD = {
  name: '',
  axes: [] as Axis[],
  bars: [] as { key: number; day: string; text: string; percent: number }[],
}

/** More dates than this fit across a narrow phone only without their month. */
const WHOLE_DATES = 5

function shortDate(day: number, days: number): string {
  const date = boardText().dateOf(day)
  return days > WHOLE_DATES ? date.replace(/^\d+月/, '') : date
}

export function pupilCard(
  { pupils, trendDays }: AssignmentReport,
  id: string,
): typeof NO_PUPIL_CARD {
  const pupil = pupils.find((each) => each.id === id)
  if (!pupil) return NO_PUPIL_CARD
  return {
    name: nameOf(pupil),
    axes: SUBJECTS.map((subject) => ({
      label: adventureText().subjectNames[subject],
      value: pupil.abilities[subject],
    })),
    bars: pupil.trend.map((percent, key) => {
      const day = shortDate(trendDays[key], trendDays.length)
      return { key, day, text: percent === null ? '–' : `${percent}%`, percent: percent ?? 0 }
    }),
  }
}

/** What the workbook calls each id, since the cloud has no display text. */
export function namesIn({ pupils }: AssignmentReport): Record<string, string> {
  const { skillNames } = skillText()
  const { subjectNames } = adventureText()
  const nicknames = Object.fromEntries(pupils.map((pupil) => [pupil.id, nameOf(pupil)]))
  return { ...skillNames, ...subjectNames, ...adventureText().reportReasons, ...nicknames }
}
