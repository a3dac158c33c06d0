import { tidyAuthored } from '../common/authored'
import { classes } from '../common/classes'
import { is } from '../common/database'
import { finishDepartures } from '../common/departures'
import { erase } from '../common/erase'
import { players } from '../common/players'
import { reviseClass } from '../common/reviseClass'
import { removeExpiredRooms } from '../common/scoringRooms'

const AT_ONCE = 5

/** Finishes erasures that were cut short, and drops what has lapsed in classes. Says whether there were any. */
export async function tidySome(now: number): Promise<boolean> {
  const [leaving, lapsed, hadDepartures] = await Promise.all([
    players.find({ where: { isLeaving: true }, limit: AT_ONCE, fields: ['version'] }),
    classes.find({ where: { nextExpiry: is().lte(now) }, limit: AT_ONCE, fields: ['version'] }),
    finishDepartures(now),
  ])
  await Promise.all([
    removeExpiredRooms(now),
    tidyAuthored(now),
    ...leaving.map(({ _id }) => erase({ openid: _id, now })),
    ...lapsed.map(({ _id }) => reviseClass(_id, now, (current) => current)),
  ])
  return hadDepartures || leaving.length + lapsed.length > 0
}
