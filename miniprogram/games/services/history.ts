// Results from the cloud, together with those that are still only on the device.

import type { GameResult, GamesApi } from '../../utils/api/games'
import { readRecord, type GameRecord } from '../../utils/core/record'
import { success, type Reply } from '../../utils/core/reply'
import { callCloud } from '../../services/cloud'
import { finishedGames, openFinishedGame, type UploadStatus } from '../../services/finishedGames'
import { cloudIdOf, uploadFinishedGames } from '../../services/outbox'
import { currentMe, loadMe } from '../../services/player'

export interface HistoryEntry {
  result: GameResult
  status: UploadStatus
}

/** Newest first, each game once. The cloud may list a game for which the phone has had no answer. */
export function mergeHistory(fromCloud: readonly GameResult[]): HistoryEntry[] {
  const entries = new Map<string, HistoryEntry>()
  for (const { result, status } of finishedGames()) entries.set(result.id, { result, status })
  for (const result of fromCloud) {
    if (result.localId) entries.delete(result.localId)
    entries.set(result.id, { result, status: 'stored' })
  }
  return [...entries.values()].sort((one, other) => other.result.finishedAt - one.result.finishedAt)
}

/** A guest gets `NO_CONSENT`. An account that the phone knows is not asked for first. */
export async function fetchHistory(skip: number): Promise<Reply<GamesApi['history']['output']>> {
  const me = currentMe() ? null : await loadMe()
  return me?.ok === false ? me : callCloud('games', 'history', { skip })
}

/** Sends what is waiting, and says whether the cloud took or refused any of it. */
export async function sendWaitingGames(): Promise<boolean> {
  const waiting = (): number => finishedGames().filter(({ status }) => status === 'waiting').length
  const before = waiting()
  await uploadFinishedGames()
  return waiting() < before
}

export type OpenedResult = HistoryEntry & { record: GameRecord }

/** The local id is tried first, since finding a cloud id means listing every game. */
function onDevice(id: string): OpenedResult | null {
  const game = openFinishedGame(id)
  if (game) return game
  const stored = finishedGames().find(({ result }) => result.id === id)
  return stored ? openFinishedGame(stored.localId) : null
}

/** By its local or its cloud id. The device is asked first. */
export async function openResult(id: string): Promise<Reply<OpenedResult>> {
  const local = onDevice(id)
  if (local) return success(local)
  const reply = await callCloud('games', 'open', { id: cloudIdOf(id) })
  if (!reply.ok) return reply
  const { result, record } = reply.data
  return success({ result, record: readRecord(record), status: 'stored' })
}
