// What clients watch. A pulse says only that its match has changed, under an id that does not lead to it.

import { dayKey } from '../../miniprogram/utils/core/calendar'
import { collection, is } from './database'
import { idFrom } from './randomness'
import type { Versioned } from './revise'

/** Longer than any match goes without a change. */
const SILENT_DAYS = 14

/** `day` is that of the latest beat. */
const pulses = collection<Versioned & { day: number }>('pulses')

/** A match's `day` is that of its daily deal, or 0. Only its one player changes such a match, so it has no pulse. */
type Beating = Versioned & { day: number }

export function pulseOf(matchId: string): string {
  return idFrom('pulse', matchId)
}

/** Brings a pulse up to its match's version, and makes it if it is missing. */
export async function beat({ _id: matchId, version, day }: Beating, now: number): Promise<void> {
  if (day > 0) return
  const _id = pulseOf(matchId)
  const fields = { version, day: dayKey(now) }
  if (!(await pulses.update({ _id, version: is().lt(version) }, fields)))
    await pulses.insertOnce({ _id, ...fields })
}

/** An earlier room with the same id may have left its pulse behind, at a higher version. */
export async function firstBeat(
  { _id: matchId, version, day }: Beating,
  now: number,
): Promise<void> {
  if (day > 0) return
  const _id = pulseOf(matchId)
  const fields = { version, day: dayKey(now) }
  if (!(await pulses.insertOnce({ _id, ...fields }))) await pulses.update({ _id }, fields)
}

/** For matches that have all been given the same version. */
export async function beatAll(
  matchIds: readonly string[],
  version: number,
  now: number,
): Promise<void> {
  const behind = { _id: is().in(matchIds.map(pulseOf)), version: is().lt(version) }
  await pulses.update(behind, { version, day: dayKey(now) })
}

export async function removePulses(matchIds: readonly string[]): Promise<void> {
  await pulses.remove({ _id: is().in(matchIds.map(pulseOf)) })
}

/** Removes those that a kill or a race has left without a match. */
export async function sweepPulses(now: number): Promise<void> {
  await pulses.remove({ day: is().lt(dayKey(now) - SILENT_DAYS) })
}
