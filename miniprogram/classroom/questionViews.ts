// Sets and questions in the words of the question pages.

import { adventureText } from '../text/index'
import type { DraftSummary, SetSummary } from '../utils/api/importing'
import { OPTION_LETTERS, type QuestionDraft } from '../utils/teaching/index'
import { importText } from './text/index'

export interface QuestionCard {
  heading: string
  kind: string
  stem: string
  /** Options, or each blank's answers. */
  lines: { label: string; text: string; isRight: boolean }[]
  explanation: string
}

export function cardOf(heading: string, question: QuestionDraft | null, text = ''): QuestionCard {
  if (!question) return { heading, kind: '', stem: text, lines: [], explanation: '' }
  const { kinds, blankName, or } = importText()
  const { kind, stem, options, answers, blanks, explanation } = question
  const lines = [
    ...options.map((option, index) => ({
      label: OPTION_LETTERS[index] ?? '?',
      text: option,
      isRight: answers.includes(index),
    })),
    ...blanks.map((accepted, index) => ({
      label: blankName(index + 1),
      text: accepted.join(or),
      isRight: accepted.length > 0,
    })),
  ]
  return { heading, kind: kinds[kind], stem, lines, explanation }
}

export function aboutSet({ subject, grade, difficulty, size }: SetSummary): string {
  const { subjectNames, gradeNames } = adventureText()
  const { difficulties, count } = importText()
  const parts = [
    subjectNames[subject],
    gradeNames[grade - 1],
    difficulties[difficulty],
    count(size),
  ]
  return parts.join(' · ')
}

export function draftName({ fileName }: DraftSummary): string {
  return fileName || importText().pasted
}
