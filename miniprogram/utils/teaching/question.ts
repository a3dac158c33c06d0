export const TEACHER_KINDS = ['single', 'multiple', 'trueFalse', 'blank'] as const
export type TeacherKind = (typeof TEACHER_KINDS)[number]

export const OPTION_LETTERS = 'ABCDEFGHIJ'
export const TRUE_FALSE_OPTIONS: readonly string[] = ['对', '错']

/** Stands where a file had a picture or an equation object, which a question cannot hold. */
export const PICTURE = '\ufffc'

/** Lengths are in UTF-16 units. `option` also bounds each accepted answer of a blank. */
export const QUESTION_LIMITS = {
  stem: 1000,
  option: 300,
  explanation: 2000,
  options: OPTION_LETTERS.length,
  blanks: 10,
  acceptedPerBlank: 10,
  /** Of all a question's accepted answers together: as much as its options could hold. */
  acceptedText: 3000,
} as const

export const FILE_MEGABYTES = 5
export const FILE_LIMITS = { bytes: FILE_MEGABYTES * 1024 * 1024, questions: 5000 } as const

/** A question as read or typed, perhaps with faults. */
export interface QuestionDraft {
  kind: TeacherKind
  stem: string
  /** Empty for `blank`; `TRUE_FALSE_OPTIONS` for `trueFalse`. */
  options: string[]
  /** 0-based indexes of the right options, ascending. Empty for `blank`. */
  answers: number[]
  /** The accepted answers of each blank in turn. Empty for the other kinds. */
  blanks: string[][]
  explanation: string
}

/** A draft that passed `checkQuestion`. */
export interface TeacherQuestion extends QuestionDraft {
  /** Indexes of the options that a shuffle must leave where they are. */
  fixed: number[]
}
