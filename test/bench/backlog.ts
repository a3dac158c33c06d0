import { overdueModels, storeCopies, type Overdue } from '../support/backlog'
import { startTestCloud } from '../support/cloud'
import { clubOn, type Club } from '../support/club'
import { UNHURRIED } from '../support/database'
import { LIKELY_LATENCIES_MS } from '../../tools/cloud/latency'
import { atLatency } from './kit/latency'
import { printTable } from './kit/table'

const OVERDUE = 2000

/** The kinds in a backlog, longest overdue first. */
const BACKLOGS: Overdue[][] = [
  ['unstarted'],
  ['abandoned'],
  ['unpaid'],
  ['late', 'abandoned'],
  ['late'],
]

async function oneTick(club: Club, kinds: Overdue[], latency: number) {
  const { cloud } = club
  await club.reset()
  const models = await overdueModels(club)
  for (const [index, kind] of kinds.entries())
    await storeCopies(club, models[kind], kind, OVERDUE / kinds.length, kinds.length - index)
  const { result, slowest } = await atLatency(cloud, latency, () => cloud.tick('settle'))
  const left = await cloud.database.count('matches', { dueAt: { $lte: cloud.now() } })
  return {
    backlog: kinds.join(', then '),
    latency,
    cleared: OVERDUE - left,
    requests: result.requests,
    'tick ms': slowest,
  }
}

export async function benchBacklog(): Promise<void> {
  const cloud = await startTestCloud(UNHURRIED)
  const club = clubOn(() => cloud)
  try {
    const rows: object[] = []
    for (const latency of LIKELY_LATENCIES_MS)
      for (const kinds of BACKLOGS) rows.push(await oneTick(club, kinds, latency))
    printTable(`One tick of the timer, with ${OVERDUE} matches overdue`, rows)
  } finally {
    await cloud.close()
  }
}
