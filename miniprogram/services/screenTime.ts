// The guardian's limits and today's use, as this phone knows them. An account's copy overrules it.

import type { Me } from '../utils/api/adventure'
import { kindOf } from '../utils/core/codes'
import { RuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import { isList, isObject } from '../utils/core/json'
import { msToday, restOf, type Guard, type Rest } from '../utils/guardian/limits'
import {
  corrected,
  NEW_METER,
  ticked,
  useToday,
  withUse,
  type Meter,
} from '../utils/guardian/meter'
import { granted, type Grant } from '../utils/guardian/orders'
import { newRequest } from './cloud'
import { callAsPlayer, currentMe } from './player'
import { openOrSetAside } from './setAside'
import { write } from './storage'

/** Extra time that was given offline or to a guest, under the `request` with which it may already have been sent. */
export interface UnsentGrant {
  request: string
  order: Grant
}

export interface ScreenTime {
  guard: Guard | null
  /** Stands for the PIN, once it has been given on this phone. */
  key: number | null
  isInAccount: boolean
  /** These are part of `guard` here, and not yet of the account's. */
  unsent: UnsentGrant[]
  meter: Meter
}

const KEY = 'screen-time'
export const UNGUARDED = { guard: null, key: null, isInAccount: false, unsent: [] }

let state: ScreenTime | undefined
let followed: Me | null = null
let delivery: Promise<void> | null = null

function readScreenTime(stored: StoredDocument): ScreenTime {
  const { guard, key, isInAccount, meter, unsent } = stored
  const hasLimits = isObject(guard) && isObject(guard.limits) && isObject(guard.extra)
  if (!(hasLimits || guard === null) || !isObject(meter) || !isList(meter.days) || !isList(unsent))
    throw new RuleError('BAD_FORMAT', "The guardian's limits are damaged")
  return { guard, key, isInAccount, meter, unsent } as unknown as ScreenTime
}

function stored(): ScreenTime {
  return openOrSetAside(KEY, readScreenTime).value ?? { ...UNGUARDED, meter: NEW_METER }
}

/** The account's guard, with the time that this phone has given and it has yet to hear of. */
export function withUnsent(guard: Guard, { unsent, meter }: ScreenTime): Guard {
  return unsent.reduce((sofar, { order }) => granted(sofar, order, 0, meter.now), guard)
}

/** Time granted and guesses made offline outlast the account's copy, which knows of neither. */
function following(own: ScreenTime, me: Me): ScreenTime {
  if (!me.guard) return own.isInAccount ? { ...own, ...UNGUARDED } : own
  const guard = withUnsent(me.guard, own)
  const meter = withUse(own.meter, me.use ? msToday(me.use, own.meter.now) : 0)
  if (!own.isInAccount || own.guard?.pinAt !== guard.pinAt)
    return { ...own, guard, key: null, isInAccount: true, meter }
  const { wrong, lockedUntil } = own.guard
  return { ...own, guard: wrong > guard.wrong ? { ...guard, wrong, lockedUntil } : guard, meter }
}

export function screenTime(): ScreenTime {
  const own = state ?? stored()
  state = { ...own, meter: ticked(own.meter, Date.now()) }
  const me = currentMe()
  if (me && me !== followed) state = following(state, me)
  followed = me
  return state
}

export function saveScreenTime(change: Partial<ScreenTime> = {}): boolean {
  state = { ...screenTime(), ...change }
  return write(KEY, state)
}

/** Counts in memory: `saveScreenTime` stores it. */
export function countPlay(ms: number): void {
  const before = screenTime()
  state = { ...before, meter: withUse(before.meter, useToday(before.meter).ms + ms) }
}

export function currentRest(): Rest | null {
  const { guard, meter } = screenTime()
  return guard && restOf(guard, useToday(meter).ms, meter.now)
}

async function sendGrants(): Promise<void> {
  for (const grant of screenTime().unsent) {
    const { key, isInAccount } = screenTime()
    if (key === null || !isInAccount) return
    const reply = await callAsPlayer('adventure', 'guardian', { ...grant, key })
    if (reply.ok ? reply.data.refusal : kindOf(reply.code) !== 'invalid') return
    const unsent = screenTime().unsent.filter((each) => each !== grant)
    // The account's copy now holds this grant, and must be followed afresh.
    state = { ...screenTime(), unsent }
    followed = null
    saveScreenTime()
  }
}

/** Takes the time that was given offline to the account, one round at a time so that none arrives twice. */
export function deliverGrants(): Promise<void> {
  return (delivery = delivery ?? sendGrants().finally(() => (delivery = null)))
}

/** Takes the cloud's time and, for an account, trades use for limits. False if it did not answer. */
export async function syncScreenTime(): Promise<boolean> {
  const input = currentMe() ? { use: useToday(screenTime().meter) } : {}
  const reply = await callAsPlayer('adventure', 'screenTime', input)
  if (!reply.ok) return false
  const { now, me } = reply.data
  const { guard, key, isInAccount, meter } = screenTime()
  const set = corrected(meter, Date.now(), now)
  saveScreenTime({
    meter: withUse(set, me?.use ? msToday(me.use, now) : 0),
    ...(isInAccount && !me && UNGUARDED),
  })
  if (me && guard && key !== null && !isInAccount) {
    // What was set for a guest moves into the account that they have since opened.
    const order = { type: 'claim', limits: guard.limits } as const
    const claim = await callAsPlayer('adventure', 'guardian', { order, key, request: newRequest() })
    if (claim.ok && !claim.data.refusal) saveScreenTime({ key })
  }
  await deliverGrants()
  return true
}
