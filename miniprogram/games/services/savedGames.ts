// The one game in progress of each kind, and the set-up that the last one used.

import { RuleError } from '../../utils/core/errors'
import type { AnyGame, Game, GameEvent } from '../../utils/core/game'
import { LocalGame, readSavedGame, savedGameOf, type SavedGame } from '../utils/localGame'
import { below, MAX_SEED } from '../../utils/core/random'
import { newRecord, readRecord, type TableSetup } from '../../utils/core/record'
import { carriedOver, replay } from '../../utils/core/replay'
import { makingRoom } from '../../services/finishedGames'
import { openOrSetAside, type Opened } from '../../services/setAside'
import { erase, write } from '../../services/storage'

/** Several times the longest real game. */
const MAX_REPRODUCTION_LENGTH = 500_000

export function saveKey(gameId: string): `save:${string}` {
  return `save:${gameId}`
}

export function loadGame<State, View, Move, Event extends GameEvent>(
  game: Game<State, View, Move, Event>,
): Opened<LocalGame<State, View, Move, Event>> {
  return openOrSetAside(saveKey(game.id), (stored) => {
    const saved = readSavedGame(stored)
    return new LocalGame(game, { ...saved, record: carriedOver(game, saved.record) })
  })
}

/** False when the device has no room for it. */
export function saveGame(saved: SavedGame): boolean {
  return makingRoom(() => write(saveKey(saved.record.game), saved))
}

export function forgetGame(gameId: string): void {
  erase(saveKey(gameId))
}

/** Null before the first game. */
export function lastSetup(game: AnyGame): TableSetup | null {
  return openOrSetAside(`setup:${game.id}`, ({ record }) => readRecord(record)).value
}

/** A game with a fresh seed. Its set-up is remembered for the next one. */
export function dealGame(game: AnyGame, setup: TableSetup): SavedGame {
  const record = newRecord(game, setup, below(MAX_SEED + 1, Math.random))
  write(`setup:${game.id}`, { record })
  return savedGameOf(record)
}

/** Reads an exported game. Throws a `RuleError` that says what is wrong with it. */
export function readReproduction(game: AnyGame, text: string): SavedGame {
  if (text.length > MAX_REPRODUCTION_LENGTH) {
    throw new RuleError('TOO_LARGE', `It is longer than ${MAX_REPRODUCTION_LENGTH} characters`)
  }
  let parsed: unknown
  try {
    parsed = JSON.parse(text.trim())
  } catch {
    throw new RuleError('NOT_JSON', 'It is not complete JSON')
  }
  const record = readRecord(parsed)
  replay(game, record)
  return savedGameOf(record)
}
