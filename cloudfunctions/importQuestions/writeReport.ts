// An assignment's report as a workbook. Whatever a person typed goes in as text.

import { SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import type { Script } from '../../miniprogram/utils/api/importing'
import type { AssignmentReport, PupilReport } from '../../miniprogram/utils/api/reports'
import { startOf, UTC_OFFSET_MS } from '../../miniprogram/utils/core/calendar'
import { toldApart } from '../../miniprogram/utils/core/names'
import { REPORT_WORDS, type ReportWords } from './reportWords'
import { writeSheets, type Cell, type Sheet } from './writeSheets'

const NAME_WIDTH = 16

/** A report, the page's name for each id in it, and the workbook's own words. */
type Named = AssignmentReport & { nameOf: (id: string) => string; words: ReportWords }

function dateOf(day: number): string {
  return new Date(startOf(day) + UTC_OFFSET_MS).toISOString().split('T')[0]
}

function percent(right: number, answered: number): Cell {
  return answered > 0 ? Math.round((100 * right) / answered) : ''
}

function pupilSheet(
  name: string,
  { pupils, nameOf, words }: Named,
  headers: string[],
  cellsOf: (pupil: PupilReport) => Cell[],
): Sheet {
  const rows = pupils.map((pupil) => [
    pupil.roster || pupil.name || nameOf(pupil.id),
    ...cellsOf(pupil),
  ])
  const header = toldApart([words.name, ...headers])
  return { name, rows: [header, ...rows], widths: header.map(() => NAME_WIDTH) }
}

function stateOf(
  { finishedDay, answered }: PupilReport,
  dueDay: number,
): keyof ReportWords['states'] {
  if (finishedDay === null) return answered > 0 ? 'begun' : 'notStarted'
  return finishedDay > dueDay ? 'late' : 'finished'
}

function questionSheet({ questions, nameOf, words }: Named): Sheet {
  const rows = questions.map(({ number, stem, answer, answered, right, wrong, doubts }) => [
    number,
    stem,
    answer,
    answered,
    answered - right,
    wrong.map(({ response, count }) => `${response}（${count} 人）`).join('；'),
    doubts.map(({ reason, count }) => `${nameOf(reason)}（${count} 人）`).join('；'),
  ])
  return {
    name: words.sheets.questions,
    rows: [words.questions, ...rows],
    widths: [6, 48, 20, 10, 10, 40, 24],
  }
}

export function writeReport(
  read: AssignmentReport,
  names: Record<string, string>,
  script: Script = 'hans',
): Promise<Buffer> {
  const nameOf = (id: string): string => names[id] ?? id
  const words = REPORT_WORDS[script]
  const report = { ...read, nameOf, words }
  const { assignment, topics, trendDays } = report
  const topicNames = topics.map((topic) => ('set' in topic ? topic.set : nameOf(topic.skill)))
  const growth = [
    ...SUBJECTS.map((subject) => nameOf(subject) + words.ability),
    ...trendDays.map((day) => `${dateOf(day)} ${words.dueScore}`),
  ]
  return writeSheets([
    pupilSheet(words.sheets.progress, report, words.progress, (pupil) => [
      words.states[stateOf(pupil, assignment.dueDay)],
      pupil.finishedDay === null ? '' : dateOf(pupil.finishedDay),
      pupil.answered,
      pupil.right,
      percent(pupil.right, pupil.answered),
    ]),
    pupilSheet(words.sheets.topics, report, topicNames, ({ byTopic }) =>
      byTopic.map(([right, answered]) => percent(right, answered)),
    ),
    questionSheet(report),
    pupilSheet(words.sheets.growth, report, growth, ({ abilities, trend }) => [
      ...SUBJECTS.map((subject) => abilities[subject]),
      ...trend.map((each) => each ?? ''),
    ]),
  ])
}
