import type { GameRecord } from '../core/record'
import type { Outcome } from '../core/replay'

/** The name by which a phone and the cloud both know a finished game, even if no reply has passed. */
export function localIdOf({ game, seed, moves }: GameRecord, { scores }: Outcome): string {
  return [game, seed, moves.length, ...scores].join('-')
}
