// What the `games` cloud function takes and gives.

import type { Alias } from '../adventure/alias'
import type { AdventureEvent } from '../adventure/events'
import type { GameRecord, TableSetup } from '../core/record'
import type { Outcome } from '../core/replay'
import type { Career } from '../statistics/summary'
import type { ScorerApi } from './scorer'

export const HISTORY_PAGE_SIZE = 20
export const MAX_WAITING_ASKED = 200

/** How a person gave up their seat, if they did. */
export type Exit = '' | 'resigned' | 'leftToBot'

export interface MatchResult {
  id: string
  seat: number
  /** By seat; null for a bot. */
  aliases: (Alias | null)[]
  /** By seat, the chosen names that the table showed. Empty once that account has been deleted. */
  names?: string[]
  exits?: Exit[]
  isDaily: boolean
  /** False if it was abandoned, or resignations ended it. */
  isComplete: boolean
  /** Everyone left it. Nobody is ranked first, and it counts for nothing. */
  isAbandoned?: boolean
  /** What it paid. */
  events: AdventureEvent[]
}

export interface GameResult extends TableSetup, Outcome {
  id: string
  game: string
  /** For a game on a phone this is the phone's word, so nothing but dates and order rests on it. */
  finishedAt: number
  /** For a game that a phone has sent: when it came, by the cloud's clock, and the phone's name for it. */
  receivedAt?: number
  localId?: string
  /** Only for a match that the cloud ran. */
  match?: MatchResult
}

export interface GamesApi extends ScorerApi {
  /** A record of earlier rules is stored only if today's give it the same `scores`. */
  submit: {
    input: { record: GameRecord; scores?: number[]; finishedAt?: number }
    output: GameResult
  }
  history: { input: { skip: number }; output: { results: GameResult[]; more: boolean } }
  /** While `more` is set, there are results that another call will add. */
  statistics: {
    /** `waiting` has the `localId`s of games that the phone has had no answer for. */
    input: { waiting?: string[] }
    /** `counted` has those of them that are in `careers`. */
    output: { careers: Career[]; at: number; more: boolean; counted?: string[] }
  }
  open: { input: { id: string }; output: { result: GameResult; record: GameRecord } }
}
