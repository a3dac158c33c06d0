// What the preview shows of a draft.

import { appText } from '../text/index'
import { isErrorCode } from '../utils/core/codes'
import {
  ROW_STATES,
  type DraftRow,
  type DraftSummary,
  type RowState,
  type RowProblem,
} from '../utils/api/importing'
import { cardOf, draftName, type QuestionCard } from './questionViews'
import { importText } from './text/index'

export interface RowView {
  row: number
  card: QuestionCard
  problem: string
  given: string
  canMend: boolean
}

/** What the page's one primary button does. */
export type NextStep = 'dropAll' | 'import' | 'finish'

export interface DraftView {
  name: string
  status: string
  tabs: { state: RowState; label: string; count: number }[]
  next: { step: NextStep; label: string }
  /** Of an import under way. */
  percent: number
}

/** The state that most needs the teacher's eye. */
export function firstState({ counts }: DraftSummary): RowState {
  const order = ['problem', 'ready', 'added', ...ROW_STATES] as const
  return order.find((state) => counts[state] > 0) ?? 'ready'
}

function wordProblem(problem: RowProblem): string {
  return isErrorCode(problem) ? appText().failures[problem] : importText().rowProblems[problem]
}

export function rowView({ row, line, sheet, problem, draft, text }: DraftRow): RowView {
  const { place, givenAnswer } = importText()
  const heading = place(line, sheet)
  return {
    row,
    // Such a row's kind and answer are only where mending starts from.
    card:
      problem === 'UNSUPPORTED_KIND'
        ? cardOf(heading, null, draft?.stem)
        : cardOf(heading, draft, text),
    problem: problem ? wordProblem(problem) : '',
    given: draft && text ? givenAnswer(text) : '',
    canMend: draft !== null,
  }
}

function nextOf({ counts, isConfirmed }: DraftSummary): DraftView['next'] {
  const { preview, dropCount, importCount } = importText()
  const dropAll = { step: 'dropAll', label: dropCount(counts.problem) } as const
  if (counts.problem > 0 && !isConfirmed) return dropAll
  if (counts.ready > 0) return { step: 'import', label: importCount(counts.ready) }
  if (counts.problem > 0) return dropAll
  return { step: 'finish', label: isConfirmed ? preview.finish : preview.nothingNew }
}

export function draftView(draft: DraftSummary): DraftView {
  const { preview, states, imported } = importText()
  const { counts } = draft
  return {
    name: draftName(draft),
    status: draft.isConfirmed ? imported(counts.added) : preview.unsaved,
    tabs: ROW_STATES.filter((state) => counts[state] > 0).map((state) => ({
      state,
      label: states[state].label,
      count: counts[state],
    })),
    next: nextOf(draft),
    percent: Math.round((100 * counts.added) / Math.max(1, counts.added + counts.ready)),
  }
}
