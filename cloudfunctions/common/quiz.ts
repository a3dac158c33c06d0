// The quiz's part of a player's document. None of it may reach a client as it stands.

import type {
  Difficulty,
  Grade,
  QuestionKind,
  Terms,
} from '../../miniprogram/utils/adventure/vocabulary'
import type { Question, Response, Verdict } from '../../miniprogram/utils/api/adventure'

/**
 * Finds a question again. `key` is a written one's fingerprint, a generated one's seed, or the
 * assignment that holds a teacher's.
 */
export interface QuestionRef {
  skill: string
  grade: Grade
  difficulty: Difficulty
  key: string
}

/** A question ready to be dealt, whether the bank or a teacher wrote it. */
export interface Posed {
  ref: QuestionRef
  fingerprint: string
  kind: QuestionKind
  stem: string
  options: string[]
  /** The options that a shuffle leaves where they are. */
  fixed: number[]
  /** The right options, the value, or an answer for each blank. */
  key: string[]
  /** All that each blank accepts. */
  blanks: string[][]
  unit: string
  explanation: string
  allowsPinyin: boolean
}

export function keyText({ key }: Posed): string {
  return key.join('、')
}

/** Where the answer to an assignment's question goes. */
export interface Filing {
  homework: string
  assignment: string
  index: number
  /** In the assignment's own order. */
  options: string[]
}

/** An open question, whole, so that it is graded as it was shown. */
export interface Asked {
  question: Question
  ref: QuestionRef
  fingerprint: string
  answer: Response
  explanation: string
  wasSeen: boolean
  issuedAt: number
  blanks?: string[][]
  terms?: Terms
  filing?: Filing
}

export interface OpenQuestions {
  /** The question asked last, until it is answered. */
  asked: Asked | null
  /** Those left open in other activities, latest first. */
  aside: Asked[]
}

/** Latest first. */
export function openQuestions({ asked, aside }: OpenQuestions): Asked[] {
  return asked ? [asked, ...aside] : aside
}

/** Kept so that a repeat of the answer gets the same verdict. */
export interface LastAnswer {
  asked: Asked
  verdict: Verdict
}

export interface SeenDay {
  day: number
  /** Oldest first, each followed by a space. */
  fingerprints: string
}

/** A card of ts-fsrs, with its times in milliseconds. */
export interface ReviewCard {
  due: number
  stability: number
  difficulty: number
  scheduled_days: number
  learning_steps: number
  reps: number
  lapses: number
  state: number
  last_review: number
}

export interface Mistake {
  ref: QuestionRef
  fingerprint: string
  card: ReviewCard
}
