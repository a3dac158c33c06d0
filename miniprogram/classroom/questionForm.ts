// A question while it is being typed. Each change gives a new form.

import {
  checkQuestion,
  OPTION_LETTERS,
  QUESTION_LIMITS,
  TRUE_FALSE_OPTIONS,
  type QuestionDraft,
  type TeacherKind,
} from '../utils/teaching/index'
import { appText } from '../text/index'
import { importText } from './text/index'

/** It keeps its options and its blanks whatever its kind, so that trying a kind loses no text. */
export interface Form extends Omit<QuestionDraft, 'blanks'> {
  /** Each blank's accepted answers, one to a line. */
  blanks: string[]
}

export interface FormView {
  choices: { letter: string; text: string; isRight: boolean }[]
  gaps: { name: string; text: string }[]
  /** Whether there is room for another option or blank. */
  canAdd: boolean
  /** The first thing that is wrong, or empty. */
  fault: string
}

export const EMPTY_FORM: Form = {
  kind: 'single',
  stem: '',
  options: ['', ''],
  answers: [],
  blanks: [''],
  explanation: '',
}

export function formOf(question: QuestionDraft): Form {
  const { kind, stem, options, answers, blanks, explanation } = question
  return {
    kind,
    stem,
    options: options.length > 0 ? options : EMPTY_FORM.options,
    answers: answers.filter((answer) => answer in options),
    blanks: blanks.length > 0 ? blanks.map((accepted) => accepted.join('\n')) : EMPTY_FORM.blanks,
    explanation,
  }
}

export function draftOf(form: Form): QuestionDraft {
  return { ...form, blanks: form.blanks.map((lines) => lines.split('\n')) }
}

/** The answer is kept only where it still means the same. */
export function withKind(form: Form, kind: TeacherKind): Form {
  const keeps =
    kind === form.kind ||
    (kind !== 'trueFalse' &&
      form.kind !== 'trueFalse' &&
      (kind !== 'single' || form.answers.length === 1))
  return { ...form, kind, answers: keeps ? form.answers : [] }
}

export function withAnswer(form: Form, index: number): Form {
  if (form.kind !== 'multiple') return { ...form, answers: [index] }
  const others = form.answers.filter((answer) => answer !== index)
  return { ...form, answers: others.length < form.answers.length ? others : [...others, index] }
}

export function withoutLine(form: Form, list: 'options' | 'blanks', index: number): Form {
  const shorter = { ...form, [list]: form[list].filter((_, at) => at !== index) }
  if (list === 'blanks') return shorter
  const answers = form.answers.filter((answer) => answer !== index)
  return { ...shorter, answers: answers.map((answer) => (answer > index ? answer - 1 : answer)) }
}

export function viewOf(form: Form): FormView {
  const { blankName } = importText()
  const options = form.kind === 'trueFalse' ? TRUE_FALSE_OPTIONS : form.options
  const checked = checkQuestion(draftOf(form))
  const list = form.kind === 'blank' ? 'blanks' : 'options'
  return {
    canAdd: form.kind !== 'trueFalse' && form[list].length < QUESTION_LIMITS[list],
    choices: options.map((text, index) => ({
      letter: OPTION_LETTERS[index] ?? '?',
      text,
      isRight: form.answers.includes(index),
    })),
    gaps: form.blanks.map((text, index) => ({ name: blankName(index + 1), text })),
    fault: checked.ok ? '' : appText().failures[checked.faults[0].code],
  }
}
