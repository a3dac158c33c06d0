// Listing, checking and playing moves, all from the one table of decisions.

import { RuleError, type Refusal } from '../core/errors'
import type { Random } from '../core/random'
import type { Decision, Decisions, Step } from '../forest/decision'
import type { ForestEvent } from '../forest/events'
import type { ForestMove, MoveType, RefusalCode } from '../forest/moves'
import { ruleSet } from '../forest/ruleSet'
import { actionMode, type ActionMode, type DecisionFrame, type ForestState } from '../forest/state'
import { REWARD_DECISIONS } from '../reward'
import { SPECIAL_ACTION_DECISIONS } from '../specialAction'
import { advance } from './advance'
import { isWellFormed, MOVE_KINDS, targetOf } from './moveKinds'
import { PLAY_DECISIONS } from './playing'
import { TURN_DECISIONS } from './turn'

const DECISIONS: Decisions<ActionMode> = {
  ...TURN_DECISIONS,
  ...PLAY_DECISIONS,
  ...REWARD_DECISIONS,
  ...SPECIAL_ACTION_DECISIONS,
}

function decisionFor(frame: DecisionFrame): Decision<DecisionFrame> {
  return DECISIONS[frame.mode]
}

export function legal(state: ForestState): ForestMove[] {
  const moves: ForestMove[] = []
  const frame = actionMode(state)
  if (!frame) return moves
  const decision = decisionFor(frame)
  for (const type of Object.keys(decision) as MoveType[]) {
    const kind = MOVE_KINDS[type]
    for (const target of kind.targets(state)) {
      if (!decision[type]?.whyNot?.(state, frame, target)) moves.push(kind.move(target))
    }
  }
  return moves
}

function refusalCode(state: ForestState, move: ForestMove): RefusalCode | null {
  if (!isWellFormed(move)) return 'MALFORMED_MOVE'
  const frame = actionMode(state)
  if (!frame) return 'GAME_OVER'
  const answer = decisionFor(frame)[move.type]
  if (!answer) return 'NOT_NOW'
  const target = targetOf(move)
  return (
    MOVE_KINDS[move.type].whyAbsent(state, target) ?? answer.whyNot?.(state, frame, target) ?? null
  )
}

export function whyNot(state: ForestState, move: ForestMove): Refusal<RefusalCode> | null {
  const code = refusalCode(state, move)
  return code && { code }
}

export function apply(
  state: ForestState,
  move: ForestMove,
  _random: Random,
  events?: ForestEvent[],
): boolean {
  const code = refusalCode(state, move)
  if (code) throw new RuleError<RefusalCode>(code, `The move is illegal: ${code}`)
  const step: Step = { state, rules: ruleSet(state.rules), events, revealed: false }
  const frame = state.stack.pop() as DecisionFrame
  decisionFor(frame)[move.type]?.run(step, frame, targetOf(move))
  advance(step)
  return step.revealed
}
