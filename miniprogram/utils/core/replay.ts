import { isRuleError, RuleError } from './errors'
import type { Game, GameEvent } from './game'
import { seededRandom, type Random } from './random'
import type { GameRecord } from './record'

/** A seed's independent streams. A step's depends on its index alone, so replay survives undo. */
const STREAMS = { deal: 0, step: 1, bot: 2, preview: 3 }

export function streamOf(seed: number, purpose: keyof typeof STREAMS, moveIndex: number): Random {
  return seededRandom(seed, STREAMS[purpose], moveIndex)
}

/** A record that goes wrong at a move, counted from 1. */
export class BadMoveError extends RuleError {
  readonly moveNumber: number

  constructor(code: 'BAD_MOVE' | 'UNFINISHED_GAME', moveNumber: number, problem: string) {
    super(code, `Move ${moveNumber} ${problem}`, { moveNumber })
    this.moveNumber = moveNumber
  }
}

/**
 * The state after a record's moves. It stops at the first bad one, and every game is finite, so a
 * padded record costs no more than an honest one.
 */
export function replay<State, Move, Event extends GameEvent>(
  game: Game<State, unknown, Move, Event>,
  record: GameRecord,
  events?: Event[],
): State {
  const { seed, rules, boxes, seats, rulesVersion } = record
  if (record.game !== game.id) throw new RuleError('BAD_RECORD', `The record is not of ${game.id}`)
  if (rulesVersion !== game.rulesVersion) {
    throw new RuleError(
      'RULES_VERSION',
      `The record needs rules version ${rulesVersion}, not ${game.rulesVersion}`,
    )
  }
  const state = game.setup({ players: seats.length, rules, boxes }, streamOf(seed, 'deal', 0))
  record.moves.forEach((move, index) => {
    try {
      game.apply(state, move as Move, streamOf(seed, 'step', index), events)
    } catch (error) {
      if (!isRuleError(error)) throw error
      throw new BadMoveError('BAD_MOVE', index + 1, `is illegal: ${error.code}`)
    }
  })
  return state
}

/**
 * Moves a record of earlier rules to today's, if all its moves are still legal and the state that
 * they lead to `holds`. Any other record comes back as it is, for `replay` to take or refuse.
 */
export function carriedOver<State>(
  game: Game<State, unknown, unknown>,
  record: GameRecord,
  holds: (state: State) => boolean = () => true,
): GameRecord {
  if (record.rulesVersion >= game.rulesVersion) return record
  const carried = { ...record, rulesVersion: game.rulesVersion }
  try {
    return holds(replay(game, carried)) ? carried : record
  } catch (error) {
    if (isRuleError(error)) return record
    throw error
  }
}

export interface Outcome {
  scores: number[]
  ranks: number[]
}

/** `replay`, for a record that must reach the end of its game. */
export function replayToEnd<State>(
  game: Game<State, unknown, unknown>,
  record: GameRecord,
  events?: GameEvent[],
): State {
  const state = replay(game, record, events)
  if (game.actor(state) !== null) {
    throw new BadMoveError(
      'UNFINISHED_GAME',
      record.moves.length + 1,
      'is missing: the game is not over',
    )
  }
  return state
}

export function outcomeOf<State>(
  game: Game<State, unknown, unknown>,
  record: GameRecord,
  state = replayToEnd(game, record),
): Outcome {
  return { scores: game.scores(state), ranks: game.ranks(state) }
}
