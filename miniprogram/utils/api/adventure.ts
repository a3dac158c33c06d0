// What the `adventure` cloud function takes and gives.

import type { Alias } from '../adventure/alias'
import type { AdventureEvent } from '../adventure/events'
import type { ItemId } from '../adventure/items'
import type { Profile } from '../adventure/profile'
import type { Activity, Difficulty, Grade, QuestionKind } from '../adventure/vocabulary'
import type { Guard, Use } from '../guardian/limits'
import type { Order, PinRefusal } from '../guardian/orders'
import type { AssignmentSummary, NewAssignment, Task } from './assignments'

/** Raised when the consent screen asks for something new. */
export const CONSENT_VERSION = 1

export const REPORT_REASONS = ['wrongKey', 'unclear', 'typo', 'tooHard'] as const
export type ReportReason = (typeof REPORT_REASONS)[number]

export interface Prize {
  week: number
  rank: number
  gold: number
}

/** What a player may know about themselves. */
export interface Me {
  profile: Profile
  alias: Alias
  /** Chosen, and shown to classmates only. Empty for none. */
  name: string
  /** Whether they are on the overall boards. */
  listed: boolean
  /** Whether they chose to be on the subject boards. */
  showsAbility: boolean
  /** When the limited title lapses. */
  championUntil: number
  /** Paid, but not yet seen. */
  prizes: Prize[]
  mistakes: { total: number; due: number }
  /** Absent or null unless a guardian has set a PIN. */
  guard?: Guard | null
  /** The most that any phone has reported for a day, while there is a `guard`. */
  use?: Use | null
  /** Rises with every write, so that a late reply can be told from a newer one. */
  version: number
  /** The server's time. */
  now: number
}

/** A reply that may have changed the profile. `events` are those of this call alone. */
export interface Update {
  me: Me
  events: AdventureEvent[]
}

/** Holds nothing of the key. */
export interface Question {
  /** Single-use, and says nothing about the question. */
  ticket: string
  activity: Activity
  skill: string
  difficulty: Difficulty
  kind: QuestionKind
  stem: string
  /** Empty for a typed answer; for true or false, those two in that order. */
  options: string[]
  unit: string
  /** The stem's and then each option's readings, one per code point. Null where none is offered. */
  pinyin: string[][] | null
  /** For `blank`: how many texts to send. */
  gaps?: number
  /** In an assignment: which, and how far the pupil had got before this question. */
  task?: Task
}

/** Option indexes, a number as typed, or the text of each blank. */
export type Response = number[] | string | string[]

export interface Verdict {
  isCorrect: boolean
  /** What was graded: the first response to arrive. */
  response: Response
  answer: Response
  /** For `blank`: whether each was right. */
  filled?: boolean[]
  explanation: string
  events: AdventureEvent[]
}

export interface MistakeEntry {
  id: string
  skill: string
  stem: string
  /** In an order that says nothing of the key. Empty for a typed answer. */
  options: string[]
  unit: string
  due: number
  /** Both are withheld while the question is due, or open in any activity. */
  answer: string
  explanation: string
}

export interface AdventureApi {
  /** Null, with nothing stored, until a guardian has consented. */
  open: { input: object; output: (Update & { hidesGames: boolean }) | null }
  enrol: { input: { grade: Grade; consent: number }; output: Update }
  /** A question left open in this activity comes back, with its first time. Null: none is left. */
  ask: { input: { activity: Activity }; output: Update & { question: Question | null } }
  answer: { input: { ticket: string; response: Response }; output: { me: Me; verdict: Verdict } }
  report: { input: { ticket: string; reason: ReportReason }; output: null }
  mistakes: {
    input: { skip: number }
    /** With `me` if questions that a teacher has withdrawn were taken out of the book. */
    output: { entries: MistakeEntry[]; next: number | null; now: number; me?: Me }
  }
  assign: { input: NewAssignment; output: AssignmentSummary }
  buy: { input: { item: ItemId }; output: Update }
  wear: { input: { item: ItemId; isOn: boolean }; output: Update }
  setGrade: { input: { grade: Grade }; output: Update }
  configure: { input: Partial<Pick<Me, 'alias' | 'listed' | 'showsAbility'>>; output: Update }
  /** Dismisses the prizes up to this week. */
  seePrizes: { input: { week: number }; output: Update }
  /** The cloud's time, for anyone. An account also reports today's use. */
  screenTime: { input: { use?: Use }; output: { now: number; me?: Me } }
  /** `key` stands for the PIN. A repeat of a `request` is told the same, and is not another guess. */
  guardian: {
    input: { order: Order; key: number; request: string; use?: Use }
    output: { me: Me; refusal: PinRefusal | null }
  }
}
