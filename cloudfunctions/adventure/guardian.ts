// A guardian's orders and the time that a player reports, as changes to the player.

import * as v from 'valibot'
import { DAY_MS, dayKey } from '../../miniprogram/utils/core/calendar'
import { MAX_SEED } from '../../miniprogram/utils/core/random'
import { DAY_MINUTES, msToday, type Use } from '../../miniprogram/utils/guardian/limits'
import {
  keyAfter,
  obey,
  type Order,
  type PinRefusal,
} from '../../miniprogram/utils/guardian/orders'
import { Id, wholeNumber } from '../common/input'
import type { Player } from '../common/player'
import { idFrom } from '../common/randomness'

const MAX_GRANT_MINUTES = 120

const Key = wholeNumber(MAX_SEED)
const Minute = wholeNumber(DAY_MINUTES - 1)
const Limits = v.strictObject({
  dailyMinutes: wholeNumber(DAY_MINUTES),
  quiet: v.nullable(
    v.pipe(
      v.strictObject({ from: Minute, to: Minute }),
      v.check(({ from, to }) => from !== to, 'Quiet hours cannot end when they begin'),
    ),
  ),
})

export const UseInput = v.strictObject({
  use: v.optional(v.strictObject({ day: wholeNumber(), ms: wholeNumber(DAY_MS) })),
})

export const OrderInput = v.strictObject({
  ...UseInput.entries,
  request: Id,
  key: Key,
  order: v.variant('type', [
    v.strictObject({ type: v.literal('claim'), limits: Limits }),
    v.strictObject({ type: v.literal('limit'), limits: Limits }),
    v.strictObject({
      type: v.literal('grant'),
      minutes: wholeNumber(MAX_GRANT_MINUTES),
      given: v.optional(v.strictObject({ at: wholeNumber(), usedMs: wholeNumber(DAY_MS) })),
    }),
    v.strictObject({ type: v.literal('rekey'), key: Key }),
    v.strictObject({ type: v.picklist(['enter', 'remove', 'forget']) }),
  ]),
})

const usedMs = ({ use }: Player, now: number): number => (use ? msToday(use, now) : 0)

/** Today's use only grows, and is kept only while there is a guardian to see it. */
export function withReport(player: Player, use: Use | undefined, now: number): Player {
  if (!player.guard || !use || msToday(use, now) <= usedMs(player, now)) return player
  return { ...player, use: { day: dayKey(now), ms: use.ms } }
}

/** A refusal is a result, not an error, since the wrong guess has to be written. */
export function withOrder(
  before: Player,
  { order, key, request, use }: { order: Order; key: number; request: string; use?: Use },
  now: number,
): { player: Player; result: PinRefusal | null } {
  if (before.pin?.request === request) return { player: before, result: before.pin.refusal }
  const player = withReport(before, use, now)
  const hashOf = (secret: number): string => idFrom('pin', player._id, secret)
  const hash = player.pin?.hash ?? ''
  const facts = { isRightPin: hashOf(key) === hash, usedMs: usedMs(player, now), now }
  const { guard, refusal } = obey(player.guard ?? null, order, facts)
  if (!guard) return { player: { ...player, guard, use: null, pin: null }, result: null }
  const newKey = refusal ? null : keyAfter(order, key)
  const pin = { hash: newKey === null ? hash : hashOf(newKey), request, refusal }
  return { player: withReport({ ...player, guard, pin }, use, now), result: refusal }
}
