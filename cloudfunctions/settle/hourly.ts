// Most ticks find nothing to do, and each look costs a request. So most chores are done once an hour.

import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { collection } from '../common/database'
import { GRACE_MS } from '../common/settlement'
import { doChores, type Chore } from './chores'

const RECORD_ID = 'chores'

/** `hour` is the latest in which every hourly chore was finished. */
const records = collection<{ _id: string; hour: number }>('settlement')

/** One chore that does all of these and then notes it, unless this hour has that note. */
export function hourly(chores: Readonly<Record<string, Chore>>): Chore {
  return async (now, hasTime) => {
    // Hours are counted from the end of the grace, so that one begins as the prizes fall due.
    const hour = Math.floor((now - GRACE_MS) / HOUR_MS)
    const record = await records.get(RECORD_ID)
    if (record?.hour === hour) return false
    const progress = await doChores(chores, now, hasTime)
    if (progress.some((each) => each !== 'done')) return progress.includes('cutShort')
    if (record) await records.update({ _id: RECORD_ID }, { hour })
    else await records.insertOnce({ _id: RECORD_ID, hour })
    return false
  }
}
