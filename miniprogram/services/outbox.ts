// Finished games wait on the device until the cloud has stored them. Nothing is sent before consent.

import type { GameResult } from '../utils/api/games'
import { mayPass, stopsOthers } from '../utils/core/codes'
import { RuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import { isList, isObject } from '../utils/core/json'
import { readRecord, type GameRecord } from '../utils/core/record'
import type { Outcome } from '../utils/core/replay'
import type { Share } from '../utils/statistics/summary'
import { callCloud } from './cloud'
import { loadMe } from './player'
import { everythingSetAside, openOrSetAside } from './setAside'
import { erase, keysStartingWith, write } from './storage'

export type UploadStatus = 'waiting' | 'stored' | 'refused'

export interface FinishedGame {
  localId: string
  status: UploadStatus
  /** The device's own reckoning until the cloud has answered, and the cloud's from then on. */
  result: GameResult
  record: GameRecord
  /** For the statistics, if one person played. */
  share?: Share
}

const PREFIX = 'finished:'
/** So that the latest results open offline. */
const STORED_GAMES_KEPT = 10

function keep(finished: FinishedGame): boolean {
  return write(`${PREFIX}${finished.localId}`, finished)
}

function readFinishedGame(stored: StoredDocument): FinishedGame {
  const { localId, status, result, record, share } = stored
  if (
    !isObject(result) ||
    ![result.scores, result.ranks, result.seats, result.boxes].every(isList)
  ) {
    throw new RuleError('BAD_FORMAT', 'The finished game has no result')
  }
  return { localId, status, result, record: readRecord(record), share } as unknown as FinishedGame
}

/** Newest first. */
export function finishedGames(): FinishedGame[] {
  return keysStartingWith(PREFIX)
    .flatMap((key) => openOrSetAside(key, readFinishedGame).value ?? [])
    .sort((one, other) => other.result.finishedAt - one.result.finishedAt)
}

/** The finished games that could not be opened, now or at any earlier reading. */
export function countDamagedGames(): number {
  const opened = finishedGames().length
  const setAside = everythingSetAside().filter(
    (entry) => isObject(entry) && String(entry.key).startsWith(PREFIX),
  )
  // On a full device a damaged game stays where it was.
  return setAside.length + keysStartingWith(PREFIX).length - opened
}

/** Gives the game's local id, or null if the device has no room for it. Safe to repeat. */
export function queueFinishedGame(
  record: GameRecord,
  outcome: Outcome,
  share?: Share,
): string | null {
  const { game, rules, boxes, seats, seed, moves } = record
  const localId = [game, seed, moves.length, ...outcome.scores].join('-')
  const result = { ...outcome, id: localId, game, rules, boxes, seats, finishedAt: Date.now() }
  return keep({ localId, status: 'waiting', result, record, share }) ? localId : null
}

async function uploadWaitingGames(): Promise<void> {
  for (const finished of finishedGames().reverse()) {
    if (finished.status !== 'waiting') continue
    if (!(await loadMe()).ok) break
    const { record, result } = finished
    const reply = await callCloud('games', 'submit', { record, scores: result.scores })
    if (reply.ok) keep({ ...finished, status: 'stored', result: reply.data })
    else if (stopsOthers(reply.code)) break
    else if (!mayPass(reply.code)) keep({ ...finished, status: 'refused' })
  }
  const stored = finishedGames().filter(({ status }) => status === 'stored')
  for (const { localId } of stored.slice(STORED_GAMES_KEPT)) erase(`${PREFIX}${localId}`)
}

export function forgetFinishedGames(): void {
  keysStartingWith(PREFIX).forEach(erase)
}

let uploads = Promise.resolve()

/** Sends whatever is waiting, after any round that is already under way. */
export function uploadFinishedGames(): Promise<void> {
  uploads = uploads.then(uploadWaitingGames, uploadWaitingGames)
  return uploads
}
