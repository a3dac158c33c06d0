// The cloud's summary as it was last seen, together with the games that it does not hold.

import { MAX_WAITING_ASKED } from '../utils/api/games'
import { success, type Reply } from '../utils/core/reply'
import { withCareers, withGames, type Career } from '../utils/statistics/summary'
import { callCloud } from './cloud'
import { finishedGames, uncounted } from './finishedGames'
import { uploadFinishedGames } from './outbox'
import { currentMe, loadMe } from './player'
import { droppedGames, forgetSummary, keepSummary, lastSummary, type Summary } from './tallies'
import { within } from './within'

/** A game counts whether or not it has been sent, so a slow upload need not be waited for. */
const UPLOAD_PATIENCE_MS = 3000

/** Needs neither the network nor consent. */
export function knownCareers(summary: Summary = lastSummary()): Career[] {
  const careers = withCareers(summary.careers, droppedGames().careers)
  return withGames(careers, uncounted(finishedGames(), summary))
}

/** Games are sent oldest first, so the cloud can have none but these. */
function oldestWaiting(): string[] {
  const waiting = finishedGames().filter(({ status, share }) => share && status === 'waiting')
  return waiting.slice(-MAX_WAITING_ASKED).map(({ localId }) => localId)
}

async function askCloud(): Promise<Reply<Summary>> {
  const waiting = oldestWaiting()
  const reply = await callCloud('games', 'statistics', waiting.length > 0 ? { waiting } : {})
  if (!reply.ok) return reply
  const { careers, at, more, counted = [] } = reply.data
  const holds = Object.fromEntries(waiting.map((id) => [id, counted.includes(id)]))
  return more ? askCloud() : success({ careers, at, holds })
}

/** Brings `knownCareers` up to date with the cloud. */
export async function loadCareers(): Promise<Reply<Career[]>> {
  await within(UPLOAD_PATIENCE_MS, Promise.all([loadMe(), uploadFinishedGames()]))
  const me = currentMe() ? null : await loadMe()
  if (me?.ok === false) {
    if (me.code === 'NO_CONSENT') forgetSummary()
    return me
  }
  const reply = await askCloud()
  if (!reply.ok) return reply
  keepSummary(reply.data)
  return success(knownCareers(reply.data))
}
