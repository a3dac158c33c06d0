// Listing, checking and playing moves, all from the one table of decisions.

import { RuleError, type Refusal } from '../core/errors'
import { last } from '../core/lists'
import type { Random } from '../core/random'
import { ACTIVATE, CHOOSE, PICK, TARGET } from './choices'
import type { Decision } from './decision'
import type { ValeEvent } from './events'
import { isWellFormed, type MoveType, type RefusalCode, type ValeMove } from './moves'
import { perform } from './perform'
import { nextTurn } from './round'
import { ruleSet } from './ruleSet'
import { actionMode, type ActionMode, type DecisionFrame, type ValeState } from './state'
import type { Step } from './step'
import { ACTION, CLAIM, DROP, PAY } from './turn'

const DECISIONS = { CLAIM, ACTION, PAY, DROP, ACTIVATE, PICK, TARGET, CHOOSE }

function decisionFor(frame: DecisionFrame): Decision<ActionMode, MoveType> {
  return DECISIONS[frame.mode] as Decision<ActionMode, MoveType>
}

function answers(state: ValeState, frame: DecisionFrame, most: number): ValeMove[] {
  const decision = decisionFor(frame)
  const moves: ValeMove[] = []
  for (const move of decision.candidates(state, frame)) {
    if (!decision.whyNot(state, frame, move) && moves.push(move) === most) break
  }
  return moves
}

export function legal(state: ValeState): ValeMove[] {
  const frame = actionMode(state)
  return frame ? answers(state, frame, Infinity) : []
}

function refusalCode(state: ValeState, move: ValeMove): RefusalCode | null {
  if (!isWellFormed(move)) return 'MALFORMED_MOVE'
  const frame = actionMode(state)
  if (!frame) return 'GAME_OVER'
  const decision = decisionFor(frame)
  return decision.types.includes(move.type) ? decision.whyNot(state, frame, move) : 'NOT_NOW'
}

export function whyNot(state: ValeState, move: ValeMove): Refusal<RefusalCode> | null {
  const code = refusalCode(state, move)
  return code && { code }
}

/** Works down the stack to a real choice. A question with one answer takes it; one with none lapses. */
function settle(step: Step): void {
  const { state } = step
  while (state.stack.length > 0) {
    const frame = last(state.stack)
    if (frame.mode === 'PENDING') {
      state.stack.pop()
      perform(step, frame)
      continue
    }
    const decision = decisionFor(frame)
    if (decision.mustAsk?.(state, frame)) return
    const moves = answers(state, frame, 2)
    if (moves.length > 1) return
    state.stack.pop()
    if (moves.length === 1) decision.run(step, frame, moves[0])
  }
}

/** Moves on by one turn or one phase, as far as its first choice. The stack must be empty. */
export function beginTurn(step: Step): void {
  nextTurn(step)
  settle(step)
}

/** Begins turns until one holds a choice, or the game is over. */
export function advance(step: Step): void {
  while (step.state.stack.length === 0 && step.state.phase !== 'OVER') beginTurn(step)
}

/**
 * Plays a move as `apply` does, but begins no new turn: once this one is over, the stack stays
 * empty. For looking ahead on a sample.
 */
export function applyWithinTurn(
  state: ValeState,
  move: ValeMove,
  random: Random,
  events?: ValeEvent[],
): Step {
  const code = refusalCode(state, move)
  if (code) throw new RuleError<RefusalCode>(code, `The move is illegal: ${code}`)
  const frame = state.stack.pop() as DecisionFrame
  const step = {
    state,
    rules: ruleSet(state.rules),
    random,
    events,
    mover: frame.seat,
    revealed: false,
  }
  decisionFor(frame).run(step, frame, move)
  settle(step)
  return step
}

export function apply(
  state: ValeState,
  move: ValeMove,
  random: Random,
  events?: ValeEvent[],
): boolean {
  const step = applyWithinTurn(state, move, random, events)
  advance(step)
  return step.revealed
}
