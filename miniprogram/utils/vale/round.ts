// Whose turn comes next, from the deal to the end of the game.

import { sum } from '../core/lists'
import type { ValeEvent } from './events'
import { activateAll } from './perform'
import { ruleSet } from './ruleSet'
import { CLAIMS_PER_PLAYER, ENDING_POINTS, LAST_ROUND, type Phase, type Table } from './state'
import { takeTopCard, type Step } from './step'

/** What a seat's field adds to its final score. */
export function baseScoreOf(table: Table, seat: number): number {
  const { cards, countsBaseScore } = ruleSet(table.rules)
  return countsBaseScore ? sum(table.players[seat].field, (card) => cards[card].baseScore) : 0
}

/** As if the game ended now. */
export function scores(table: Table): number[] {
  return table.players.map(({ points }, seat) => points + baseScoreOf(table, seat))
}

function enter(table: Table, phase: Phase): void {
  table.phase = phase
  table.turns = 0
}

export function beginRound(step: Step): void {
  const { state } = step
  state.round++
  state.first = (state.round - 1) % state.players.length
  enter(state, 'HUNTING')
  step.events?.push({ type: 'round', seat: state.first, round: state.round })
  for (let dealt = 0; dealt < CLAIMS_PER_PLAYER * state.players.length; dealt++) {
    takeTopCard(step, state.first, 'dealt', null)
  }
}

/** What each card on a field adds at the end, under rules that count it. */
export function baseScoreEvents(table: Table): ValeEvent[] {
  const { countsBaseScore, cards } = ruleSet(table.rules)
  if (!countsBaseScore) return []
  return table.players.flatMap(({ field }, seat) =>
    field.map((source): ValeEvent => {
      return {
        type: 'baseScore',
        seat,
        trigger: 'ON_SCORE',
        source,
        amount: cards[source].baseScore,
      }
    }),
  )
}

function endRound(step: Step): void {
  const { state, events } = step
  const byPoints = state.players.some(({ points }) => points >= ENDING_POINTS)
  if (!byPoints && state.round < LAST_ROUND) return beginRound(step)
  enter(state, 'OVER')
  events?.push(...baseScoreEvents(state))
  events?.push({ type: 'ended', seat: state.first, by: byPoints ? 'points' : 'rounds' })
}

/** Moves on by one turn or one phase. The stack is empty, and the game is not over. */
export function nextTurn(step: Step): void {
  const { state } = step
  const { phase, turns, first } = state
  const seats = state.players.length
  if (phase === 'HUNTING') {
    if (turns === state.market.length) return enter(state, 'ACTION')
    const place = turns < seats ? turns : 2 * seats - 1 - turns
    state.stack.push({ mode: 'CLAIM', seat: (first + place) % seats })
  } else if (turns === seats) {
    return phase === 'ACTION' ? enter(state, 'RESOLUTION') : endRound(step)
  } else {
    const seat = (first + turns) % seats
    step.events?.push({ type: 'turn', seat, phase: phase as 'ACTION' | 'RESOLUTION' })
    if (phase === 'ACTION') state.stack.push({ mode: 'ACTION', seat, actionsTaken: 0 })
    else activateAll(step, seat, null)
  }
  state.turns++
}
