// Results from the cloud, together with those that are still only on the device.

import type { GameResult } from '../../utils/api/games'
import { readRecord, type GameRecord } from '../../utils/core/record'
import type { Reply } from '../../utils/core/reply'
import { callCloud } from '../../services/cloud'
import { finishedGames, uploadFinishedGames, type UploadStatus } from '../../services/outbox'

export interface HistoryEntry {
  result: GameResult
  status: UploadStatus
}

/** Newest first, each game once. */
export function mergeHistory(fromCloud: readonly GameResult[]): HistoryEntry[] {
  const entries = new Map<string, HistoryEntry>()
  for (const { result, status } of finishedGames()) entries.set(result.id, { result, status })
  for (const result of fromCloud) entries.set(result.id, { result, status: 'stored' })
  return [...entries.values()].sort((one, other) => other.result.finishedAt - one.result.finishedAt)
}

/** Sends what is waiting first, so that the cloud's list has it. */
export async function fetchHistory(
  skip: number,
): Promise<Reply<{ results: GameResult[]; more: boolean }>> {
  await uploadFinishedGames()
  return callCloud('games', 'history', { skip })
}

export type OpenedResult = HistoryEntry & { record: GameRecord }

/** By its local or its cloud id. The device is asked first. */
export async function openResult(id: string): Promise<Reply<OpenedResult>> {
  const local = finishedGames().find(({ localId, result }) => localId === id || result.id === id)
  if (local) return { ok: true, data: local }
  const reply = await callCloud('games', 'open', { id })
  if (!reply.ok) return reply
  const { result, record } = reply.data
  return { ok: true, data: { result, record: readRecord(record), status: 'stored' } }
}
