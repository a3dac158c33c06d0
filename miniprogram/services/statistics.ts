// The cloud's summary as it was last seen, together with the games that it does not hold yet.

import { isList } from '../utils/core/json'
import { success, type Reply } from '../utils/core/reply'
import { withGames, type Career } from '../utils/statistics/summary'
import { callCloud } from './cloud'
import { finishedGames, uploadFinishedGames } from './outbox'
import { loadMe } from './player'
import { erase, readCopy, write } from './storage'

interface Summary {
  careers: Career[]
  /** The server's time when it was made. */
  at: number
}

const KEY = 'statistics'

function lastSeen(): Summary {
  const value = readCopy(KEY)
  const isUsable = isList(value?.careers)
  return isUsable ? (value as unknown as Summary) : { careers: [], at: 0 }
}

/** Needs neither the network nor consent. */
export function knownCareers({ careers, at }: Summary = lastSeen()): Career[] {
  const newer = finishedGames().flatMap(({ status, result, share }) => {
    const isNewer = status === 'waiting' || (status === 'stored' && result.finishedAt > at)
    return share && isNewer ? [{ ...result, share }] : []
  })
  return withGames(careers, newer)
}

export function forgetStatistics(): void {
  erase(KEY)
}

/** Brings `knownCareers` up to date with the cloud. */
export async function loadCareers(): Promise<Reply<Career[]>> {
  const me = await loadMe()
  if (!me.ok && me.code === 'NO_CONSENT') forgetStatistics()
  if (!me.ok) return me
  await uploadFinishedGames()
  let reply = await callCloud('games', 'statistics', {})
  while (reply.ok && reply.data.more) reply = await callCloud('games', 'statistics', {})
  if (!reply.ok) return reply
  const { careers, at } = reply.data
  write(KEY, { careers, at })
  return success(knownCareers(reply.data))
}
