// The finished games on this phone. Old ones make way for new, and leave their statistics behind.

import type { GameResult } from '../utils/api/games'
import { RuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import { isList, isObject } from '../utils/core/json'
import { readRecord, type GameRecord } from '../utils/core/record'
import { withGames, type CountedGame, type Share } from '../utils/statistics/summary'
import { everythingSetAside, openOrSetAside } from './setAside'
import { erase, isNearlyFull, keysStartingWith, write, type Key } from './storage'
import {
  droppedGames,
  keepDropped,
  keepSummary,
  lastSummary,
  receivedBy,
  type Summary,
} from './tallies'

export type UploadStatus = 'waiting' | 'stored' | 'refused'

/** A finished game without its moves. */
export interface ListedGame {
  localId: string
  status: UploadStatus
  /** The device's own reckoning until the cloud has answered, and the cloud's from then on. */
  result: GameResult
  /** For the statistics, if one person played. */
  share?: Share
  /** Whether it is waiting for an answer, so that the cloud may have it. */
  isInDoubt?: boolean
}

export interface FinishedGame extends ListedGame {
  record: GameRecord
}

const PREFIX = 'finished:'
/** The latest results always stay, and so open offline. */
const LATEST_KEPT = 10
/** About 4 MB. */
export const MAX_GAMES = 500
/** Finding the oldest means reading them all, so several go at once. */
const DROPPED_AT_ONCE = 50

/** So that no game is read twice in a launch, except to be opened or sent. */
const listed = new Map<Key, ListedGame>()

function readFinishedGame(stored: StoredDocument): FinishedGame {
  const { result, record } = stored
  if (
    !isObject(result) ||
    ![result.scores, result.ranks, result.seats, result.boxes].every(isList)
  ) {
    throw new RuleError('BAD_FORMAT', 'The finished game has no result')
  }
  return { ...stored, record: readRecord(record) } as unknown as FinishedGame
}

function list(key: Key, { record, ...game }: FinishedGame): ListedGame {
  listed.set(key, game)
  return game
}

export function openFinishedGame(localId: string): FinishedGame | null {
  return openOrSetAside(`${PREFIX}${localId}`, readFinishedGame).value
}

/** False when the device has no room for it. */
export function keepFinishedGame(finished: FinishedGame): boolean {
  const isKept = write(`${PREFIX}${finished.localId}`, finished)
  if (isKept) list(`${PREFIX}${finished.localId}`, finished)
  return isKept
}

export function countFinishedGames(): number {
  return keysStartingWith(PREFIX).length
}

function entries(): [Key, ListedGame][] {
  return keysStartingWith(PREFIX)
    .flatMap((key): [Key, ListedGame][] => {
      const opened = listed.has(key) ? null : openOrSetAside(key, readFinishedGame).value
      const game = opened ? list(key, opened) : listed.get(key)
      return game ? [[key, game]] : []
    })
    .sort(([, one], [, other]) => other.result.finishedAt - one.result.finishedAt)
}

/** Newest first. */
export function finishedGames(): ListedGame[] {
  return entries().map(([, game]) => game)
}

/** The finished games that could not be opened, now or at any earlier reading. */
export function countDamagedGames(): number {
  const opened = finishedGames().length
  const setAside = everythingSetAside().filter(
    (entry) => isObject(entry) && String(entry.key).startsWith(PREFIX),
  )
  // On a full device a damaged game stays where it was.
  return setAside.length + countFinishedGames() - opened
}

/** What these games add to the cloud's summary. */
export function uncounted(games: readonly ListedGame[], summary: Summary): CountedGame[] {
  return games.flatMap(({ localId, status, result, share }) => {
    const isHeld = summary.holds[localId] ?? (status === 'stored' && receivedBy(summary, result))
    return share && status !== 'refused' && !isHeld ? [{ ...result, share }] : []
  })
}

function remove(key: Key): void {
  erase(key)
  listed.delete(key)
}

/** Erases these games, which makes room for their statistics, and gives them. */
function taken(old: [Key, ListedGame][]): ListedGame[] {
  for (const [key] of old) remove(key)
  return old.map(([, game]) => game)
}

/** Removes the older games that the cloud has stored. They count on in the copy of its summary. */
export function dropStoredGames(): boolean {
  const stored = entries().filter(([, { status }]) => status === 'stored')
  const games = taken(stored.slice(LATEST_KEPT))
  if (games.length === 0) return false
  const summary = lastSummary()
  keepSummary({ ...summary, careers: withGames(summary.careers, uncounted(games, summary)) })
  return true
}

/** A game that the cloud may have is spared, since it would then be counted both there and here. */
function dropOldestGames(): boolean {
  if (dropStoredGames()) return true
  const unsent = entries()
    .slice(LATEST_KEPT)
    .filter(([, { status, isInDoubt }]) => status !== 'stored' && !isInDoubt)
  const games = taken(unsent.slice(-DROPPED_AT_ONCE))
  if (games.length === 0) return false
  const before = droppedGames()
  const careers = withGames(before.careers, uncounted(games, lastSummary()))
  keepDropped({ games: before.games + games.length, careers })
  return true
}

/** Drops the oldest games until the storage is no longer nearly full. Says whether any went. */
export function makeRoom(): boolean {
  let hasDropped = false
  while (isNearlyFull() && dropOldestGames()) hasDropped = true
  return hasDropped
}

/** Tries a write, and once more if old games have made way for it. */
export function makingRoom(attempt: () => boolean): boolean {
  return attempt() || (makeRoom() && attempt())
}

/** False when the device has no room for it even after old games have made way. */
export function addFinishedGame(finished: FinishedGame): boolean {
  if (countFinishedGames() >= MAX_GAMES) dropOldestGames()
  makeRoom()
  return keepFinishedGame(finished)
}

export function removeFinishedGames(): void {
  keysStartingWith(PREFIX).forEach(remove)
}
