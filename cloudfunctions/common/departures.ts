// What must go when a class forgets someone, or ends.

import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { assignments } from './assignments'
import { removeClassQuestions } from './authored'
import { classes, sheetHolders, type Class } from './classes'
import { collection, is } from './database'
import { homework, homeworkId } from './homework'
import { randomId } from './randomness'

/** Written before the class is changed, so that the timer can finish for a call that is killed. */
interface Departure {
  _id: string
  classId: string
  homework: string[]
  at: number
}

const AT_ONCE = 5

const departures = collection<Departure>('departures')

/** Goes by the class as it now is, since the change may not have landed. */
async function clearUp({ _id, classId, homework: ids }: Departure): Promise<void> {
  const current = await classes.get(classId)
  if (current) {
    const staying = [...sheetHolders(current)].map((id) => homeworkId(classId, id))
    await homework.remove({ _id: is().in(ids.filter((id) => !staying.includes(id))) })
  } else
    await Promise.all([
      homework.remove({ classId }),
      assignments.remove({ classId }),
      removeClassQuestions(classId),
    ])
  await departures.remove({ _id })
}

/** Makes the write that turns `before` into `after`, then deletes the work of those whom it forgets. */
export async function seeingOff<Result>(
  before: Class,
  after: Class,
  now: number,
  write: () => Promise<Result>,
): Promise<Result> {
  const staying = sheetHolders(after)
  const forgotten = [...sheetHolders(before)].filter((id) => !staying.has(id))
  if (forgotten.length === 0) return write()
  const ids = forgotten.map((id) => homeworkId(before._id, id))
  const departure = { _id: randomId(), classId: before._id, homework: ids, at: now }
  await departures.insertOnce(departure)
  const result = await write()
  await clearUp(departure)
  return result
}

/** Takes only those whose call must have ended. Says whether there were any. */
export async function finishDepartures(now: number): Promise<boolean> {
  const found = await departures.find({ where: { at: is().lte(now - MINUTE_MS) }, limit: AT_ONCE })
  await Promise.all(found.map(clearUp))
  return found.length > 0
}
