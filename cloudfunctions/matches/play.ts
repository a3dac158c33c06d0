// A match in play: people's moves, the bots, the clock and the end. The database is not touched here.

import type { Pace } from '../../miniprogram/utils/api/matches'
import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { isOneOf, sharedRanks } from '../../miniprogram/utils/core/lists'
import { BOT_LEVELS, type BotLevel } from '../../miniprogram/utils/core/record'
import {
  isContested,
  isPresent,
  isStillIn,
  withResigned,
  withSeat,
  type Match,
} from '../common/matches'
import { idFrom } from '../common/randomness'
import { Table } from './table'

interface Clock {
  turnMs: number
  /** Turns missed in a row before a person counts as away, and is no longer waited for. */
  misses: number
  /** How long a match waits once everyone is away. */
  abandonedMs: number
}

const CLOCKS: Readonly<Record<Pace, Clock>> = {
  live: { turnMs: 1.5 * MINUTE_MS, misses: 1, abandonedMs: 30 * MINUTE_MS },
  slow: { turnMs: DAY_MS, misses: 2, abandonedMs: 5 * DAY_MS },
}

/** Takes an empty seat at the start, and moves for an absent person. */
export const STAND_IN: BotLevel = 'normal'

/** Bots start no move after this, and the next call carries on. */
const BOTS_BUDGET_MS = 600

/** Those who resigned come last, and the first to resign last of all. */
function ranksOf(match: Match, { game, state }: Table): number[] {
  const places = game.ranks(state).map((rank, index) => {
    const seat = match.seats[index]
    return isStillIn(seat) ? rank : 2 * match.seats.length + 1 - seat.resignedAs
  })
  return sharedRanks(places.map((place) => -place))
}

function ended(match: Match, { game, state, actor }: Table, ranks: number[], now: number): Match {
  const outcome = { scores: game.scores(state), ranks, isComplete: actor === null, at: now }
  return { ...match, stage: 'paying', actor: null, isLate: false, dueAt: now, outcome }
}

/** With everyone away, the bots wait too. */
function isBotToMove({ actor, isLate, seats }: Match): boolean {
  return actor !== null && (isLate || (!isPresent(seats[actor]) && seats.some(isPresent)))
}

function afterBotMove(match: Match, table: Table): Match {
  const actor = match.actor as number
  const { kind, botMoves } = match.seats[actor]
  table.playBot(isOneOf(BOT_LEVELS, kind) ? kind : STAND_IN)
  return {
    ...withSeat(match, actor, { botMoves: botMoves + 1 }),
    actor: table.actor,
    isLate: match.isLate && table.actor === actor,
  }
}

/** Lets the bots play until a person is to move. The clock is set afresh unless nothing has happened. */
function carryOn(before: Match, table: Table, now: number): Match {
  const stopAt = performance.now() + BOTS_BUDGET_MS
  let match = { ...before, actor: table.actor }
  while (isContested(match) && isBotToMove(match) && performance.now() < stopAt)
    match = afterBotMove(match, table)

  const moves = JSON.stringify(table.moves)
  const played = { ...match, dealt: { ...table.dealt, moves } }
  const { turnMs, abandonedMs } = CLOCKS[match.pace]
  if (!isContested(match) || match.actor === null)
    return ended(played, table, ranksOf(played, table), now)
  if (isBotToMove(match)) return { ...played, dueAt: now }
  if (!match.seats.some(isPresent))
    return { ...played, dueAt: Math.max(now + 1, match.activeAt + abandonedMs) }
  return moves === table.dealt.moves && match.dueAt > now
    ? played
    : { ...played, dueAt: now + turnMs }
}

/** Goes on from a deal, or from a change to who is playing. */
export function resumed(match: Match, now: number): Match {
  return carryOn(match, new Table(match), now)
}

/** Does whatever the clock calls for. */
export function afterDeadline(match: Match, now: number): Match {
  if (match.stage !== 'playing' || match.dueAt > now) return match
  if (!isContested(match) || isBotToMove(match)) return resumed(match, now)
  const clock = CLOCKS[match.pace]
  if (!match.seats.some(isPresent)) {
    if (now < match.activeAt + clock.abandonedMs) return resumed(match, now)
    const allLast = match.seats.map(() => match.seats.length)
    return ended(match, new Table(match), allLast, now)
  }
  const actor = match.actor as number
  const missed = match.seats[actor].missed + 1
  const presence = missed >= clock.misses ? 'away' : 'present'
  return resumed({ ...withSeat(match, actor, { missed, presence }), isLate: true }, now)
}

function requireInPlay(match: Match, seat: number): void {
  if (match.stage !== 'playing') throw new RuleError('NOT_PLAYING', 'The match is not being played')
  if (!isStillIn(match.seats[seat])) throw new RuleError('RESIGNED', 'You have resigned')
}

/** A move that arrives before anyone has acted on the clock is in time. */
export function afterMove(
  match: Match,
  seat: number,
  step: number,
  batch: readonly unknown[],
  now: number,
): Match {
  const lastBatch = idFrom(step, batch)
  if (match.seats[seat].lastBatch === lastBatch) return match
  requireInPlay(match, seat)
  const table = new Table(match)
  if (step !== table.moves.length)
    throw new RuleError('STALE', `The match is at step ${table.moves.length}, not ${step}`)
  if (seat !== table.actor) throw new RuleError('NOT_YOUR_TURN', 'Another seat is to move')
  const ownMoves = match.seats[seat].ownMoves + table.play(batch)
  const moved = withSeat(match, seat, { lastBatch, ownMoves, missed: 0, presence: 'present' })
  return carryOn({ ...moved, isLate: false, activeAt: now }, table, now)
}

export function afterReturn(match: Match, seat: number, now: number): Match {
  requireInPlay(match, seat)
  if (match.seats[seat].presence === 'present') return match
  // With everyone away the clock was stopped, and starts again.
  const dueAt = match.seats.some(isPresent) ? match.dueAt : now
  return resumed(
    { ...withSeat(match, seat, { presence: 'present', missed: 0 }), activeAt: now, dueAt },
    now,
  )
}

export function afterResigning(match: Match, seat: number, now: number): Match {
  if (match.stage === 'open') requireInPlay(match, seat)
  if (match.stage !== 'playing' || !isStillIn(match.seats[seat])) return match
  return resumed({ ...withResigned(match, seat), activeAt: now }, now)
}
