// The shared scoring room's actions, which are on the `games` cloud function.

import type { Alias } from '../adventure/alias'
import type { SheetForest, SheetOptions } from '../scorer/sheet'

export const ROOM_HOURS = 12

export interface RoomSeat {
  alias: Alias
  forest: SheetForest
  /** As the cloud scores the whole table. */
  total: number
  /** Whether its owner has yet to say that it is complete, so that cards may be missing. */
  isEntering: boolean
}

export interface ScoringRoom extends SheetOptions {
  id: string
  code: string
  version: number
  /** Of the caller's forest. */
  revision: number
  /** See `Sheet`. */
  ownPlace: number
  /** The caller's comes first. */
  seats: RoomSeat[]
}

export interface ScorerApi {
  /** The same `request` gives the same room. */
  scorerCreate: { input: SheetOptions & { request: string }; output: ScoringRoom }
  scorerJoin: { input: { code: string }; output: ScoringRoom }
  /** Null while the room is still at `version`. */
  scorerRead: { input: { room: string; version: number }; output: ScoringRoom | null }
  /** Ignored unless `revision` is higher than the stored one. */
  scorerWrite: {
    input: { room: string; revision: number; forest: SheetForest; isEntering?: boolean }
    output: ScoringRoom
  }
  /** Once anyone has said that their forest is complete, the caller's stays on the table. */
  scorerLeave: { input: { room: string }; output: null }
}
