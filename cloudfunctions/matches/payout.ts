// Paying finished matches. Each step is safe to repeat, so any later call can finish the job.

import type { StoredPlayer } from '../common/book'
import { is } from '../common/database'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import type { Match } from '../common/matches'
import { nullWithoutConsent, players, revisePlayer, withCommand } from '../common/players'
import { results } from '../common/results'
import { duesOf, type Due } from './dues'

/** More than the unfinished matches that a player may have, among which any unpaid one is counted. */
const PAID_MATCHES_KEPT = 20

type Result = Due['result']

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const keys = items.map(keyOf)
  return [...new Set(keys)].map((key) => items.filter((_, index) => keys[index] === key))
}

/** If one of them cannot be read, each is read alone as it is paid, and only that one fails. */
function playersToPay(dues: readonly Due[]): Promise<StoredPlayer[]> {
  const ids = dues.flatMap(({ outcome, result }) => (outcome ? [result.owner] : []))
  return players.find({ where: { _id: is().in(ids) }, limit: ids.length }).catch(() => [])
}

/** Pays all of one player's dues in one write, and gives their results. */
async function payPlayer(
  caller: Caller,
  dues: readonly Due[],
  known?: StoredPlayer,
): Promise<Result[]> {
  if (dues.every(({ outcome }) => !outcome)) return dues.map(({ result }) => result)
  const revised = await revisePlayer(
    caller,
    (before) => {
      let player = before
      const receipts = [...before.paidMatches]
      const paid = dues.map(({ outcome, result }) => {
        if (!outcome) return result
        const { id } = result.match
        let events = receipts.find((receipt) => receipt.id === id)?.events
        if (!events) {
          const applied = withCommand(player, { type: 'match', outcome }, caller.now)
          player = applied.player
          events = applied.result
          receipts.push({ id, events })
        }
        return { ...result, match: { ...result.match, events } }
      })
      const paidMatches = receipts.slice(-Math.max(PAID_MATCHES_KEPT, dues.length))
      return { player: { ...player, paidMatches }, result: paid }
    },
    { isMetered: false, known },
  ).catch(nullWithoutConsent)
  return revised?.result ?? []
}

/** A list stops at a result that another call has just stored, so it is then sent piece by piece. */
async function store(paid: Result[]): Promise<void> {
  if (!(await results.insertOnce(paid)) && paid.length > 1)
    await Promise.all(paid.map((result) => results.insertOnce(result)))
}

/** An account's deletion may have passed these players' new results by. */
async function eraseAnyGone(openids: string[], now: number): Promise<void> {
  if ((await players.count({ _id: is().in(openids), isLeaving: false })) === openids.length) return
  await Promise.all(openids.map((openid) => eraseIfGone({ openid, now }).catch(nullWithoutConsent)))
}

/**
 * Pays up to a hundred matches in a few requests, and one more for each player whose profile changes.
 * Gives what was thrown for each match that failed, by its id. The others are paid all the same.
 */
export async function payAll(ended: readonly Match[], now: number): Promise<Map<string, unknown>> {
  const failures = new Map<string, unknown>()
  const dues = ended.flatMap((match) => {
    try {
      return duesOf(match)
    } catch (error) {
      failures.set(match._id, error)
      return []
    }
  })
  if (dues.length === 0) return failures

  // A result is stored last, so it proves a payment that the player's own short list has forgotten.
  const ids = dues.map(({ result }) => result._id)
  const stored = await results.find({ where: { _id: is().in(ids) }, limit: ids.length, fields: [] })
  const unpaid = dues.filter(({ result }) => !stored.some(({ _id }) => _id === result._id))
  const known = await playersToPay(unpaid)
  const paid = await Promise.all(
    groupsOf(unpaid, ({ result }) => result.owner).map((own) => {
      const openid = own[0].result.owner
      return payPlayer(
        { openid, now },
        own,
        known.find(({ _id }) => _id === openid),
      ).catch((error: unknown) => {
        for (const { result } of own) failures.set(result.match.id, error)
        return []
      })
    }),
  )
  // Seat by seat, a request holds each match's moves only once, and stays within the database's limit.
  await Promise.all(groupsOf(paid.flat(), ({ match }) => match.seat).map(store))
  await eraseAnyGone([...new Set(dues.map(({ result }) => result.owner))], now)
  return failures
}
