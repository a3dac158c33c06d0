// What the `importQuestions` cloud function takes and gives. It serves a class's teachers only.

import type { Difficulty, Grade, Subject } from '../adventure/vocabulary'
import type { Place, ProblemCode, QuestionDraft, TeacherQuestion } from '../teaching/index'
import type { OneAssignment } from './assignments'

export const MAX_SET_NAME_LENGTH = 30
/** Rows on one screen of a preview or a set. */
export const SCREENFUL = 20
export const DRAFT_DAYS = 3
/** Longer text travels as a file, since an event holds 100 KB. */
export const MAX_PASTED_LENGTH = 15_000

export interface SetLabels {
  name: string
  subject: Subject
  grade: Grade
  difficulty: Difficulty
}

export interface SetSummary extends SetLabels {
  id: string
  classId: string
  size: number
}

export interface ListedQuestion {
  id: string
  version: number
  question: TeacherQuestion
}

/** `known` is in one of the class's sets already; `skipped` is a title or heading. */
export const ROW_STATES = ['problem', 'ready', 'known', 'dropped', 'skipped', 'added'] as const
export type RowState = (typeof ROW_STATES)[number]

export type RowProblem = ProblemCode | 'TEXT_REFUSED'

export interface DraftRow extends Place {
  /** Its number within the draft, which never changes. */
  row: number
  problem: RowProblem | null
  /** Null for skipped text, and for a problem of a whole table. */
  draft: QuestionDraft | null
  /** The skipped text, or a problem's answer as the file gave it. */
  text: string
}

/** A file that has been read. Only its sender sees it. */
export interface DraftSummary {
  id: string
  classId: string
  /** Empty for pasted text. */
  fileName: string
  /** The set that it goes to, once there is one. */
  setId: string
  /** Whether the teacher has confirmed the preview. */
  isConfirmed: boolean
  counts: Record<RowState, number>
  /** Skipped lines beyond those that have a row. */
  unlisted: number
}

export const SCRIPTS = ['hans', 'hant'] as const
export type Script = (typeof SCRIPTS)[number]

export interface Workbook {
  base64: string
  /** Where the next workbook starts, for a set too large for one reply. */
  next: number | null
}

/** The same `request` gives the same draft. With `setId`, the questions join that set. */
type Source = { classId: string; setId?: string; request: string }
type InDraft<Input = object> = { draftId: string } & Input
type InSet<Input = object> = { setId: string } & Input

export interface ImportingApi {
  sets: { input: { classId: string }; output: { sets: SetSummary[]; drafts: DraftSummary[] } }
  /** Names the one path that `read` will look at. A client never names a file. */
  expectFile: {
    input: Source & { fileName: string }
    output: { draftId: string; cloudPath: string }
  }
  read: { input: InDraft; output: DraftSummary }
  paste: { input: Source & { text: string }; output: DraftSummary }
  /** A screenful of the rows in one state, from the `from`th of them. */
  preview: {
    input: InDraft<{ state: RowState; from: number }>
    output: { draft: DraftSummary; rows: DraftRow[] }
  }
  row: { input: InDraft<{ row: number }>; output: DraftRow }
  mend: { input: InDraft<{ row: number; question: QuestionDraft }>; output: DraftSummary }
  /** Without `row`, drops every problem. */
  drop: { input: InDraft<{ row?: number }>; output: DraftSummary }
  restore: { input: InDraft<{ row: number }>; output: DraftSummary }
  /** Refused while a problem is left. `labels` are for a new set. */
  confirm: { input: InDraft<{ labels?: SetLabels }>; output: DraftSummary }
  /** Checks and saves some of the ready rows. Call it until none is left. */
  step: { input: InDraft; output: DraftSummary }
  discard: { input: InDraft; output: null }
  questions: {
    input: InSet<{ from: number }>
    output: { set: SetSummary; questions: ListedQuestion[] }
  }
  question: { input: InSet<{ id: string }>; output: ListedQuestion }
  /** Refused if someone else has edited it since `version`. */
  editQuestion: {
    input: InSet<{ id: string; version: number; question: QuestionDraft }>
    output: ListedQuestion
  }
  deleteQuestion: { input: InSet<{ id: string }>; output: SetSummary }
  editSet: { input: InSet<{ labels: SetLabels }>; output: SetSummary }
  deleteSet: { input: InSet; output: null }
  exportSet: { input: InSet<{ from: number }>; output: Workbook }
  /** `names` words the report's skills, subjects, reasons and nicknames, by their ids; `script` its headings. */
  exportReport: {
    input: OneAssignment & { names?: Record<string, string>; script?: Script }
    output: Workbook
  }
  template: { input: object; output: Workbook }
}
