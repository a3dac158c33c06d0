// Reading and changing players. Every change goes through `revisePlayer`.

import { applyCommand, inWeekOf, type Command } from '../../miniprogram/utils/adventure/commands'
import type { AdventureEvent } from '../../miniprogram/utils/adventure/events'
import type { Update } from '../../miniprogram/utils/api/adventure'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { isRuleError, RuleError } from '../../miniprogram/utils/core/errors'
import { packed, unpacked, type StoredPlayer } from './book'
import { collection } from './database'
import type { Caller } from './handler'
import { meOf, standingOf, type Player } from './player'
import { spend, type RateLimit } from './rate'
import { changedFields, compareAndSet, CONFLICT, retrying } from './revise'
import { archiveWeek, weeks } from './weeks'

/** An answer takes two, so this allows one a second. */
const WRITES: RateLimit = { max: 120, ms: MINUTE_MS, of: 'changes a minute' }

export const players = collection<StoredPlayer>('players')

export function noConsent(): RuleError {
  return new RuleError('NO_CONSENT', "Nothing is stored for a player before a guardian's consent")
}

function present(stored: StoredPlayer | null): StoredPlayer {
  if (!stored || stored.isLeaving) throw noConsent()
  return stored
}

/** Throws `NO_CONSENT` for someone who has no account. */
export async function readPlayer(openid: string): Promise<Player> {
  return unpacked(present(await players.get(openid)))
}

async function hasAccount(openid: string): Promise<boolean> {
  return (await players.count({ _id: openid, isLeaving: false })) > 0
}

export async function requireConsent(openid: string): Promise<void> {
  if (!(await hasAccount(openid))) throw noConsent()
}

/** Null for a call that found no account; any other failure is thrown on. */
export function nullWithoutConsent(error: unknown): null {
  if (isRuleError(error) && error.code === 'NO_CONSENT') return null
  throw error
}

/**
 * Changes a player atomically, after rolling their week over, and writes only what differs.
 * `change` may run more than once. The settlement is not `isMetered`, so a player cannot hold it up.
 * `known`, a document that has just been read, saves the first try its read.
 */
export function revisePlayer<Result>(
  { openid, now }: Caller,
  change: (
    player: Player,
  ) => { player: Player; result: Result } | Promise<{ player: Player; result: Result }>,
  { isMetered = true, known }: { isMetered?: boolean; known?: StoredPlayer } = {},
): Promise<{ player: Player; result: Result }> {
  return retrying(async () => {
    const stored = present(known ?? (await players.get(openid)))
    known = undefined
    const current = unpacked(stored)
    const profile = inWeekOf(current.profile, now)
    const { player, result } = await change({ ...current, profile })
    const fields = changedFields(stored, {
      ...packed(player),
      ...standingOf(player.profile, player.showsAbility),
    })
    if (isMetered && Object.keys(fields).length > 0)
      fields.writes = spend(player.writes, WRITES, now)
    const isNewWeek = profile !== current.profile
    if (isNewWeek) await archiveWeek(current)
    const written = await compareAndSet(players, stored, fields)
    const { mistakes, aside } = player
    if (written !== CONFLICT) return { player: { ...written, mistakes, aside }, result }
    // If the race was lost to the account's deletion, the archive may have come too late for it.
    if (isNewWeek && !(await hasAccount(openid))) await weeks.remove({ owner: openid })
    return CONFLICT
  })
}

/** `revisePlayer` for a change that has nothing to tell but the player. */
export async function changePlayer(
  caller: Caller,
  change: (player: Player) => Player | Promise<Player>,
  options?: { isMetered: boolean },
): Promise<Player> {
  const revised = await revisePlayer(
    caller,
    async (before) => ({ player: await change(before), result: null }),
    options,
  )
  return revised.player
}

export function withCommand(
  player: Player,
  command: Command,
  now: number,
): { player: Player; result: AdventureEvent[] } {
  const { profile, events } = applyCommand(player.profile, command, now)
  return { player: { ...player, profile }, result: events }
}

type Earned = ReturnType<typeof withCommand>

/** `revisePlayer` for a change that may pay. If the reply is lost, the call's repeat tells of it. */
export function reviseWithReceipt(
  caller: Caller,
  change: (player: Player) => Earned | Promise<Earned>,
): Promise<Earned> {
  const { callId } = caller
  return revisePlayer(caller, async (before) => {
    const { player, result } = await change(before)
    if (callId === undefined) return { player, result }
    const events = [...(before.receipt?.callId === callId ? before.receipt.events : []), ...result]
    const receipt = result.length > 0 ? { callId, events } : before.receipt
    return { player: { ...player, receipt }, result: events }
  })
}

/** Runs a command of the rules, with any changes to the rest of the document. */
export async function updateOf(
  caller: Caller,
  command: Command,
  changes: (player: Player) => Partial<Player> = () => ({}),
): Promise<Update> {
  const { player, result } = await reviseWithReceipt(caller, (before) =>
    withCommand({ ...before, ...changes(before) }, command, caller.now),
  )
  return { me: meOf(player, caller.now), events: result }
}
