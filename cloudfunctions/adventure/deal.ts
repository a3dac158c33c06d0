// A problem as a pupil is shown it, and the grading of what they answer.

import { valueOfTyped } from '../../miniprogram/utils/adventure/typedNumber'
import type { Activity, Grade } from '../../miniprogram/utils/adventure/vocabulary'
import type { Question, Response } from '../../miniprogram/utils/api/adventure'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { range } from '../../miniprogram/utils/core/lists'
import { shuffle, type Random } from '../../miniprogram/utils/core/random'
import { TRUE_FALSE_OPTIONS } from '../../miniprogram/utils/teaching/question'
import type { Asked, Posed } from '../common/quiz'
import { randomId } from '../common/randomness'
import { optionsOf, type Found } from './questions/bank'
import { readingsOf } from './questions/pinyin'
import type { Problem } from './questions/types'
import { fillsBlank } from './typedText'

const LAST_PINYIN_GRADE = 2

/** The right options, or the value. */
export function keyOf(problem: Problem): string[] {
  if (problem.kind === 'number') return [problem.value]
  return problem.kind === 'trueFalse'
    ? [TRUE_FALSE_OPTIONS[problem.isTrue ? 0 : 1]]
    : [problem.right].flat()
}

export function posed({ ref, fingerprint, problem }: Found): Posed {
  const { kind, stem, explanation } = problem
  return {
    ref,
    fingerprint,
    kind,
    stem,
    options: kind === 'trueFalse' ? [...TRUE_FALSE_OPTIONS] : optionsOf(problem),
    fixed: kind === 'trueFalse' ? [0, 1] : [],
    key: keyOf(problem),
    blanks: [],
    unit: (kind === 'number' && problem.unit) || '',
    explanation,
    allowsPinyin: !problem.hidesPinyin,
  }
}

function shuffledAround({ options, fixed }: Posed, random: Random): string[] {
  const isFree = (index: number): boolean => !fixed.includes(index)
  const free = shuffle(range(options.length).filter(isFree), random)
  return options.map((option, index) => (isFree(index) ? options[free.shift() as number] : option))
}

export function deal(
  problem: Posed,
  activity: Activity,
  pupilGrade: Grade,
  random: Random,
): Pick<Asked, 'question' | 'answer' | 'explanation' | 'blanks'> {
  const { ref, kind, stem, key, blanks, unit, explanation } = problem
  const options = shuffledAround(problem, random)
  const hasPinyin = problem.allowsPinyin && pupilGrade <= LAST_PINYIN_GRADE
  const question: Question = {
    ticket: randomId(),
    activity,
    skill: ref.skill,
    difficulty: ref.difficulty,
    kind,
    stem,
    options,
    unit,
    pinyin: hasPinyin ? [stem, ...options].map(readingsOf) : null,
  }
  if (kind === 'blank')
    return { question: { ...question, gaps: blanks.length }, answer: key, explanation, blanks }
  const answer =
    kind === 'number'
      ? key[0]
      : options.flatMap((option, index) => (key.includes(option) ? [index] : []))
  return { question, answer, explanation }
}

export function hasKeyOf({ question, answer }: Asked, { key }: Posed): boolean {
  const dealt = [answer]
    .flat()
    .map((part) => (typeof part === 'number' ? question.options[part] : part))
  return dealt.length === key.length && dealt.every((text) => key.includes(text))
}

/** Whether each blank is right. */
export function markBlanks(blanks: string[][], stem: string, response: Response): boolean[] {
  const texts = typeof response === 'string' ? [] : response
  if (texts.length !== blanks.length || texts.some((text) => typeof text !== 'string'))
    throw new RuleError('BAD_RESPONSE', `The response must list ${blanks.length} text(s)`)
  return blanks.map((accepted, index) => fillsBlank(texts[index] as string, accepted, stem))
}

/** Throws for a response that is no answer to this question, which then stays open. */
export function isRight(
  { question, answer, blanks }: Pick<Asked, 'question' | 'answer' | 'blanks'>,
  response: Response,
): boolean {
  if (blanks) return markBlanks(blanks, question.stem, response).every(Boolean)
  if (typeof answer === 'string') {
    const value = typeof response === 'string' ? valueOfTyped(response, question.unit) : null
    if (value === null)
      throw new RuleError('NOT_A_NUMBER', 'The response must be one number, such as 12, 0.5 or 3/4')
    return value === valueOfTyped(answer)
  }
  const { kind, options } = question
  const picks = new Set<unknown>(typeof response === 'string' ? [] : response)
  const most = kind === 'multiple' ? options.length : 1
  const isOption = (pick: unknown): boolean => typeof pick === 'number' && pick < options.length
  if (picks.size < 1 || picks.size > most || ![...picks].every(isOption)) {
    throw new RuleError(
      'BAD_RESPONSE',
      `The response must list ${most === 1 ? 'one' : 'some'} of the option indexes below ${options.length}`,
    )
  }
  return picks.size === answer.length && answer.every((index) => picks.has(index))
}
