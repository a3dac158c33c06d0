// The statistics of games that are not on the phone: the cloud's, and those dropped for room.

import type { GameResult } from '../utils/api/games'
import { RuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import { isIntegerIn, isList, isObject } from '../utils/core/json'
import type { Career } from '../utils/statistics/summary'
import { openOrSetAside } from './setAside'
import { erase, readCopy, write } from './storage'

/** The cloud's statistics, as they were last seen. */
export interface Summary {
  careers: Career[]
  /** The server's time when it was made. */
  at: number
  /** By local id, whether it has each game that was then waiting to be sent. */
  holds: Record<string, boolean>
}

/** Games that never reached the cloud and now cannot, since it takes none without the moves. */
export interface Dropped {
  games: number
  careers: Career[]
}

const SUMMARY = 'statistics'
const DROPPED = 'dropped-games'

export function lastSummary(): Summary {
  const value = readCopy(SUMMARY)
  const isUsable = isList(value?.careers) && isObject(value.holds)
  return isUsable ? (value as unknown as Summary) : { careers: [], at: 0, holds: {} }
}

export function keepSummary(summary: Summary): void {
  write(SUMMARY, summary)
}

export function forgetSummary(): void {
  erase(SUMMARY)
}

/** A result from before `receivedAt` was dated by the cloud. */
export function receivedBy({ at }: Summary, { receivedAt, finishedAt }: GameResult): boolean {
  return (receivedAt ?? finishedAt) <= at
}

function readDropped({ games, careers }: StoredDocument): Dropped {
  if (isIntegerIn(games, 0, Infinity) && isList(careers)) return { games, careers } as Dropped
  throw new RuleError('BAD_FORMAT', 'It holds no statistics')
}

export function droppedGames(): Dropped {
  return openOrSetAside(DROPPED, readDropped).value ?? { games: 0, careers: [] }
}

export function keepDropped(dropped: Dropped): void {
  write(DROPPED, dropped)
}

export function forgetDropped(): void {
  erase(DROPPED)
}
