// A question as the page shows it, before and after its verdict.

import { adventureText } from '../../text/index'
import type { AdventureEvent, Reduction } from '../../utils/adventure/events'
import { valueOfTyped } from '../../utils/adventure/typedNumber'
import { isTeachersSkill } from '../../utils/adventure/vocabulary'
import type { Question, Response, Verdict } from '../../utils/api/adventure'
import { range } from '../../utils/core/lists'
import { OPTION_LETTERS } from '../../utils/teaching/question'
import { quizText } from '../text/index'

/** A character under its reading, or a run of text that has none. */
export interface Ruby {
  key: number
  text: string
  reading: string
  /** The punctuation that follows a character with a reading, and must not start a line. */
  tail?: string
}

const CLOSING_MARK = /[，。、；：？！）”’」》…]/

export interface Option {
  letter: string
  words: Ruby[]
  mark: '' | 'picked' | 'right' | 'wrong' | 'missed'
}

/** Only white space or a reading ends a run, so no line breaks inside a number or a group of pictures. */
function rubyOf(text: string, readings: readonly string[] | undefined): Ruby[] {
  if (!readings?.some(Boolean)) return [{ key: 0, text, reading: '' }]
  const words: Ruby[] = []
  Array.from(text).forEach((character, key) => {
    const before = words[words.length - 1] as Ruby | undefined
    const joins = before && !readings[key] && !before.reading && !/\s/.test(before.text + character)
    if (joins) before.text += character
    else if (before?.reading && CLOSING_MARK.test(character))
      before.tail = (before.tail ?? '') + character
    else words.push({ key, text: character, reading: readings[key] })
  })
  return words
}

export function stemOf({ stem, pinyin }: Question, showsPinyin: boolean): Ruby[] {
  return rubyOf(stem, showsPinyin ? pinyin?.[0] : undefined)
}

export function optionsOf(
  { options, pinyin }: Question,
  showsPinyin: boolean,
  response: Response,
  verdict: Verdict | null,
): Option[] {
  const has = (list: Response | undefined, index: number): boolean =>
    Array.isArray(list) && (list as unknown[]).includes(index)
  const markOf = (index: number): Option['mark'] => {
    const isPicked = has(response, index)
    if (!verdict) return isPicked ? 'picked' : ''
    if (has(verdict.answer, index)) return isPicked ? 'right' : 'missed'
    return isPicked ? 'wrong' : ''
  }
  return options.map((option, index) => ({
    letter: OPTION_LETTERS[index],
    words: rubyOf(option, showsPinyin ? pinyin?.[index + 1] : undefined),
    mark: markOf(index),
  }))
}

/** A verdict takes room from the question, so the first right option, or what was typed, is kept in view. */
export function focusOf(verdict: Verdict | null): string {
  if (!verdict) return 'top'
  const [first] = verdict.answer
  return `reply-${typeof first === 'number' ? first : 0}`
}

export interface Blank {
  key: number
  label: string
  text: string
  mark: Option['mark']
}

export function blanksOf({ gaps }: Question, response: Response, verdict: Verdict | null): Blank[] {
  if (!gaps) return []
  return (response as string[]).map((text, key) => ({
    key,
    label: quizText().blankLabel(key + 1, gaps),
    text,
    mark: !verdict ? 'picked' : verdict.filled?.[key] ? 'right' : 'wrong',
  }))
}

/** Whether a teacher set it or wrote it. */
export function isTeachers({ task, skill }: Question): boolean {
  return task !== undefined || isTeachersSkill(skill)
}

export function emptyResponse({ kind, gaps = 0 }: Question): Response {
  return kind === 'number' ? '' : range(gaps).map(() => '')
}

export function isComplete(response: Response): boolean {
  if (typeof response === 'string') return valueOfTyped(response) !== null
  return response.length > 0 && response.every((part) => `${part}`.trim() !== '')
}

export const NO_FEEDBACK = {
  isCorrect: false,
  headline: '',
  payout: '',
  bonuses: [] as string[],
  notes: [] as string[],
  answer: '',
  explanation: '',
  levelUp: '',
  news: [] as string[],
}

export function eventOf<Type extends AdventureEvent['type']>(
  events: readonly AdventureEvent[],
  type: Type,
): Extract<AdventureEvent, { type: Type }> | undefined {
  return events.find(
    (event): event is Extract<AdventureEvent, { type: Type }> => event.type === type,
  )
}

/** A wrong answer has no bonus to lose, so it is told only why even its few points are missing. */
const TOLD_WHEN_WRONG: readonly Reduction[] = ['paidAhead', 'ownQuestion']

export function feedbackOf(
  { isCorrect, answer, explanation, events }: Verdict,
  question: Question,
): typeof NO_FEEDBACK {
  const { kind, unit } = question
  const text = quizText()
  const { payoutOf, newsOf } = adventureText()
  const paid = eventOf(events, 'answer')
  const reasons = paid?.reductions ?? []
  // Past the daily limit nothing else matters.
  const told = reasons.includes('dailyLimit')
    ? (['dailyLimit'] as const)
    : reasons.filter((reason) => isCorrect || TOLD_WHEN_WRONG.includes(reason))
  const wording = isTeachers(question) ? text.teachersReductions : text.reductions
  const isTyped = kind === 'number' || kind === 'blank'
  const key = Array.isArray(answer) ? answer.join('、') : answer + unit
  return {
    isCorrect,
    headline: isCorrect
      ? text.page.right
      : explanation
        ? text.page.wrong
        : text.page.wrongUnexplained,
    payout: paid ? payoutOf(paid) : '',
    bonuses: paid?.bonuses.map(text.bonusOf) ?? [],
    notes: [
      ...(paid?.shielded ? [text.page.shielded] : []),
      ...told.map((reason) => wording[reason]),
    ],
    answer: !isCorrect && isTyped ? text.rightAnswer(key) : '',
    explanation,
    levelUp: newsOf(events.filter(({ type }) => type === 'level')).pop() ?? '',
    news: newsOf(events.filter(({ type }) => type !== 'level')),
  }
}
