// What the `matches` cloud function takes and gives. A room becomes a match when it starts.

import type { Alias } from '../adventure/alias'
import type { Shot } from '../core/film'
import type { GameId } from '../core/game'
import type { Packed } from '../core/packed'
import type { Patch } from '../core/patch'
import type { BotLevel, SeatKind, TableSetup } from '../core/record'
import type { GameResult } from './games'

export const PACES = ['live', 'slow'] as const
export type Pace = (typeof PACES)[number]

export const MAX_UNFINISHED_MATCHES = 10
export const MAX_BATCH = 40
/** For a rematch, and for the day's board. After that only its results are left of a match. */
export const DAYS_KEPT = 3

export type Stage = 'open' | 'playing' | 'paying' | 'over'

/** `away`: their time ran out, and a bot moves for them until they are back. */
export type Presence = 'present' | 'away' | 'resigned'

export interface RoomSeat {
  kind: SeatKind | 'empty'
  /** Null unless a person sits here. */
  alias: Alias | null
  /** Only in a class's room. */
  name: string
  presence: Presence
}

export interface Room extends Omit<TableSetup, 'seats'> {
  id: string
  game: GameId
  pace: Pace
  isDaily: boolean
  stage: Stage
  seats: RoomSeat[]
  /** The viewer's. Null for a spectator. */
  seat: number | null
  /** Before the start, seat 0 is the host's. */
  actor: number | null
  /** When the cloud will next act by itself. */
  dueAt: number
  /** For those with a seat, until the start. */
  code: string
  /** The id in `pulses` of the document to watch. */
  pulse: string
  /** Turn messages that the viewer has agreed to and not yet had. */
  reminders: number
  /** The subscribe message to ask consent for. Empty if the operator has set none. */
  reminderTemplate: string
  /** How often the viewer's time has run out since they last moved. */
  missed: number
  /** It ended because everyone had left. */
  isAbandoned: boolean
  /** Whether a rematch is waiting for players. */
  hasRematch: boolean
  /** The viewer's entry in the history, once the match is over. */
  resultId: string
}

/** The table at `step` moves, as a change from the step that the client named. */
export interface Progress {
  /** Null when `view` and `events` are whole. */
  since: number | null
  step: number
  view: Patch
  /** `unpack` gives the `GameEvent`s. */
  events: Packed
}

export interface Snapshot {
  version: number
  now: number
  room: Room
  /** Null before the start. */
  table: Progress | null
}

export interface RoomSetup extends Omit<TableSetup, 'seats'> {
  game: GameId
  pace: Pace
  /** The seats besides the host's. */
  seats: readonly (BotLevel | 'empty')[]
  /** Lists the room in a class, and keeps it to that class's members. */
  classId?: string
}

export interface DailyRow {
  rank: number
  alias: Alias
  name: string
  score: number
  /** Against the bot's score. */
  lead: number
  isMe: boolean
  matchId: string
  /** For `result` and `replay`. */
  resultId: string
}

export interface Daily {
  day: number
  today: number
  stage: 'unplayed' | 'playing' | 'resigned' | 'abandoned' | 'finished'
  matchId: string
  /** How many classmates have finished. */
  finished: number
  /** Empty until the viewer's own game has ended. */
  rows: DailyRow[]
}

/** `step` is the number of moves that the client has seen, if it has the table at all. */
type About<Input = object> = { id: string; step?: number } & Input

export interface MatchesApi {
  /** `request` is any text that the client keeps for its retries. A retry may change the set-up. */
  create: { input: RoomSetup & { request: string }; output: Snapshot }
  /** A room that is full or has started is watched instead. */
  join: { input: { id: string } | { code: string }; output: Snapshot }
  leave: { input: About; output: null }
  /** For the host. A person who was there loses the seat, or with `keepsPerson` the call is `STALE`. */
  setSeat: {
    input: About<{ seat: number; kind: BotLevel | 'empty'; keepsPerson?: boolean }>
    output: Snapshot
  }
  /** Bots take the seats that are still empty. */
  start: { input: About; output: Snapshot }
  /** Null if the match is still at `version`. */
  sync: { input: About<{ version?: number }>; output: Snapshot | null }
  move: { input: About<{ step: number; moves: readonly unknown[] }>; output: Snapshot }
  comeBack: { input: About; output: Snapshot }
  resign: { input: About; output: Snapshot }
  /** After a consent to one message. `had` is the count before it, so that a repeat adds nothing. */
  remind: { input: About<{ had: number }>; output: Snapshot }
  /** Gives a seat in a new room, which the first to ask hosts. */
  rematch: { input: About; output: Snapshot }
  /**
   * A finished match in the history, or a classmate's daily game, as its player saw it. No table if the
   * rules have changed since. `day` is that of a daily deal, or 0.
   */
  result: {
    input: { id: string }
    output: { result: GameResult; table: Progress | null; day: number; isOwn: boolean }
  }
  /** The same match step by step, from the shot numbered `from`. Ask again while there is `more`. */
  replay: { input: { id: string; from: number }; output: { shots: Shot[]; more: boolean } }
  mine: { input: object; output: { rooms: Room[]; now: number } }
  classRooms: { input: object; output: { rooms: Room[] } }
  playDaily: { input: { game: GameId }; output: Snapshot }
  /** Today's board, or an earlier `day`'s. */
  daily: { input: { game: GameId; classId?: string; day?: number }; output: Daily }
}
