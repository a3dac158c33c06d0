// Takes a guardian's orders to the account or, for a guest, carries them out on this phone.

import { newRequest } from '../../services/cloud'
import { callAsPlayer, currentMe } from '../../services/player'
import {
  deliverGrants,
  saveScreenTime,
  screenTime,
  syncScreenTime,
  UNGUARDED,
  withUnsent,
} from '../../services/screenTime'
import { DAY_MS } from '../../utils/core/calendar'
import { below, MAX_SEED, seededRandom } from '../../utils/core/random'
import { failure, type Failure } from '../../utils/core/reply'
import { useToday } from '../../utils/guardian/meter'
import { keyAfter, obey, type Obeyed, type Order } from '../../utils/guardian/orders'

export const PIN_LENGTH = 4
/** What a phone that has seen the PIN may do for an account while offline. */
const OFFLINE_ORDERS: readonly Order['type'][] = ['enter', 'grant']

/** Stored and sent in the PIN's place. It hides the digits from a glance, and no more than that. */
export function keyOf(pin: string): number {
  return below(MAX_SEED + 1, seededRandom(Number(pin)))
}

function keep(
  { guard, refusal }: Obeyed,
  provenKey: number | null,
  isInAccount: boolean,
): Failure | null {
  const proof = !refusal && provenKey !== null && { key: provenKey }
  // A refusal from the cloud may count fewer guesses than this phone has seen.
  const kept = refusal && (screenTime().guard?.wrong ?? 0) > (guard?.wrong ?? 0) ? {} : { guard }
  const isSaved = saveScreenTime(guard ? { ...kept, ...proof, isInAccount } : UNGUARDED)
  if (refusal) return failure(refusal, 'The PIN was not accepted')
  return isSaved || isInAccount ? null : failure('DEVICE_FULL', 'The limits could not be stored')
}

/** A grant is also kept for the account, which may be out of reach or yet to be opened. */
function obeyHere(order: Order, key: number, request: string): Failure | null {
  const { guard, meter, isInAccount, unsent, key: known } = screenTime()
  const given = { at: meter.now, usedMs: useToday(meter).ms }
  const facts = { isRightPin: key === known, usedMs: given.usedMs, now: given.at }
  const refused = keep(obey(guard, order, facts), keyAfter(order, key), isInAccount)
  if (!refused && order.type === 'grant') {
    const recent = unsent.filter((each) => (each.order.given?.at ?? 0) > given.at - DAY_MS)
    saveScreenTime({ unsent: [...recent, { request, order: { ...order, given } }] })
  }
  return refused
}

/** Null once it is done. */
export async function give(order: Order, key = 0): Promise<Failure | null> {
  const { guard, isInAccount } = screenTime()
  const request = newRequest()
  const isReset = order.type === 'forget' || (order.type === 'claim' && guard !== null)
  // The wait for a new PIN runs on the cloud's clock. A guest's limits may be due to move, too.
  const needsCloud = isReset || (guard !== null && !isInAccount && currentMe() !== null)
  if (needsCloud && !(await syncScreenTime()) && isReset)
    return failure('UNREACHABLE', "A reset needs the cloud's clock")
  if (screenTime().guard ? !screenTime().isInAccount : !currentMe())
    return obeyHere(order, key, request)

  // The cloud knows a repeat only of its latest order, so an earlier one must go first.
  await deliverGrants()
  const use = useToday(screenTime().meter)
  const reply = await callAsPlayer('adventure', 'guardian', { order, key, use, request })
  if (reply.ok) {
    const { me, refusal } = reply.data
    const guard = me.guard ? withUnsent(me.guard, screenTime()) : null
    const refused = keep({ guard, refusal }, keyAfter(order, key), true)
    // A phone that had not seen the new PIN can send its grants only now.
    if (!refused) await deliverGrants()
    return refused
  }
  const mayActAlone = screenTime().key !== null && OFFLINE_ORDERS.includes(order.type)
  return reply.code === 'UNREACHABLE' && mayActAlone ? obeyHere(order, key, request) : reply
}
