import { SHIPS } from '../../miniprogram/utils/core/parts'
import { serveTimer } from '../common/handler'
import { doChores } from './chores'
import { hourly } from './hourly'
import { matchTender, sweepAfterMatches } from './matches'
import { settleSome } from './prizes'
import { tidySome } from './tidy'

/** No new piece of work starts after this, which leaves the last one time to end within 3 s. */
const BUDGET_MS = 1500

const HOURLY = hourly({
  ...(SHIPS.adventure && { prizes: settleSome }),
  tidy: tidySome,
  ...(SHIPS.games && { sweep: sweepAfterMatches }),
})

export const main = serveTimer(async (now) => {
  const deadline = performance.now() + BUDGET_MS
  const chores = { hourly: HOURLY, ...(SHIPS.games && { matches: matchTender() }) }
  const progress = await doChores(chores, now, () => performance.now() < deadline)
  return { isDone: !progress.includes('cutShort') }
})
