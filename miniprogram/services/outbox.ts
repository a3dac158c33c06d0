// Finished games wait on the device until the cloud has stored them. Nothing is sent before consent.

import { HOUR_MS, MINUTE_MS } from '../utils/core/calendar'
import { mayPass, stopsOthers } from '../utils/core/codes'
import type { GameRecord } from '../utils/core/record'
import type { Outcome } from '../utils/core/replay'
import type { Failure } from '../utils/core/reply'
import { localIdOf } from '../utils/statistics/localId'
import type { Share } from '../utils/statistics/summary'
import { callCloud } from './cloud'
import {
  addFinishedGame,
  countFinishedGames,
  dropStoredGames,
  finishedGames,
  keepFinishedGame,
  makeRoom,
  openFinishedGame,
  removeFinishedGames,
  type FinishedGame,
} from './finishedGames'
import { inRounds } from './inRounds'
import { currentMe, loadMe, serverNow } from './player'
import { erase, readCopy, write } from './storage'
import { forgetDropped } from './tallies'

const PAUSE = 'upload-pause'
/** The hour's places come free one by one, and asking for each as it does would double the calls. */
const SHORTEST_PAUSE_MS = MINUTE_MS / 6

/** A page may still name a game by its local id after the phone's copy has gone. */
const cloudIds = new Map<string, string>()
let pauseTimer = 0

export function cloudIdOf(id: string): string {
  return cloudIds.get(id) ?? id
}

/** Gives the game's local id, or null if the device has no room for it. Safe to repeat. */
export function queueFinishedGame(
  record: GameRecord,
  outcome: Outcome,
  share?: Share,
): string | null {
  const { game, rules, boxes, seats } = record
  const localId = localIdOf(record, outcome)
  if (openFinishedGame(localId)) return localId
  const result = { ...outcome, id: localId, game, rules, boxes, seats, finishedAt: serverNow() }
  return addFinishedGame({ localId, status: 'waiting', result, record, share }) ? localId : null
}

/** Whether the cloud has asked for a pause. If so, the uploads go on by themselves when it ends. */
function isPaused(): boolean {
  const left = Number(readCopy(PAUSE)?.until) - Date.now()
  clearTimeout(pauseTimer)
  // No pause is longer, so the phone's clock has been set back.
  if (!(left > 0 && left <= HOUR_MS)) return false
  pauseTimer = setTimeout(() => void uploadFinishedGames(), left)
  return true
}

function pauseFor({ retryAt }: Failure): void {
  const asked = typeof retryAt === 'number' ? retryAt - serverNow() : HOUR_MS
  write(PAUSE, { until: Date.now() + Math.min(Math.max(asked, SHORTEST_PAUSE_MS), HOUR_MS) })
}

async function upload({ isInDoubt, ...game }: FinishedGame): Promise<Failure | null> {
  const { localId, record, result } = game
  if (!isInDoubt) keepFinishedGame({ ...game, isInDoubt: true })
  const { scores, finishedAt } = result
  const reply = await callCloud('games', 'submit', { record, scores, finishedAt })
  // The account may have been deleted meanwhile, and its games with it.
  if (!openFinishedGame(localId)) return null
  if (reply.ok) {
    cloudIds.set(localId, reply.data.id)
    keepFinishedGame({ ...game, status: 'stored', result: reply.data })
    return null
  }
  if (reply.code === 'RATE_LIMITED') pauseFor(reply)
  else if (!stopsOthers(reply.code) && !mayPass(reply.code))
    keepFinishedGame({ ...game, status: 'refused' })
  return reply
}

/** A guest's games are not even read. */
async function uploadWaitingGames(): Promise<void> {
  makeRoom()
  if (countFinishedGames() === 0 || isPaused()) return
  if (currentMe() && !finishedGames().some(({ status }) => status === 'waiting')) return
  if (!(await loadMe()).ok) return
  for (const { localId, status } of finishedGames().reverse()) {
    const game = status === 'waiting' && openFinishedGame(localId)
    const setback = game && (await upload(game))
    if (setback && (isPaused() || stopsOthers(setback.code))) break
  }
  dropStoredGames()
}

/** Sends whatever is waiting, oldest first, after any round that is already under way. */
export const uploadFinishedGames = inRounds(uploadWaitingGames)

export function forgetFinishedGames(): void {
  removeFinishedGames()
  forgetDropped()
  erase(PAUSE)
}
