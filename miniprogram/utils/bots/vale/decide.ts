import { RuleError } from '../../core/errors'
import type { RefusalCode } from '../../vale/moves'
import { maxBy } from '../../core/lists'
import type { Random } from '../../core/random'
import type { ValeMove } from '../../vale/moves'
import { actionMode, type ValeState, type ValeView } from '../../vale/state'
import { sample } from '../../vale/view'
import type { Thought } from '../bot'
import { appraise, claimWorth, horizonOf } from './appraisal'
import { worthToRivals, worthWithClaim } from './claims'
import { outcomeOf, type Lens } from './lookahead'
import { planTurn, sensibleMoves } from './plan'

export interface Temperament {
  /** How many lines of play it follows through a turn. With 0 it looks one action ahead. */
  breadth: number
  /** The most points by which it may misjudge a claim. */
  whim: number
  /** The most rounds to come that it takes into account. */
  foresight: number
}

function* worthOf(
  state: ValeState,
  seat: number,
  move: ValeMove,
  { breadth, whim }: Temperament,
  lens: Lens,
): Thought<number> {
  if (move.type !== 'claim') return appraise(outcomeOf(state, move, lens), seat, lens)
  const own =
    breadth > 0
      ? yield* worthWithClaim(state, seat, move.card, breadth, lens)
      : claimWorth(state, seat, lens, move.card)
  return (
    own + lens.weights.spite * worthToRivals(state, seat, move.card, lens) + whim * lens.random()
  )
}

/** Answers whatever question is open. Throws a `RuleError` if it is not for the view's seat. */
export function* decide(
  view: ValeView,
  temperament: Temperament,
  random: Random,
): Thought<ValeMove> {
  const frame = actionMode(view)
  if (!frame) throw new RuleError<RefusalCode>('GAME_OVER', 'The game is over')
  if (frame.seat !== view.seat)
    throw new RuleError<RefusalCode>('NOT_NOW', `It is seat ${frame.seat} that decides`)
  const state = sample(view, random)
  const moves = sensibleMoves(state)
  if (moves.length === 1) return moves[0]

  const lens = { ...horizonOf(view), random }
  lens.roundsLeft = Math.min(lens.roundsLeft, temperament.foresight)
  if (frame.mode === 'ACTION' && temperament.breadth > 0) {
    return (yield* planTurn(state, frame.seat, temperament.breadth, lens)).first
  }
  const worths = new Map<ValeMove, number>()
  for (const move of moves) {
    worths.set(move, yield* worthOf(state, frame.seat, move, temperament, lens))
    yield
  }
  return maxBy(moves, (move) => worths.get(move) as number)
}
