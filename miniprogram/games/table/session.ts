import type { Refusal } from '../../utils/core/errors'
import type { Random } from '../../utils/core/random'
import type { GameRecord, TableSetup } from '../../utils/core/record'
import type { Prompt } from './dock'
import type { SeatIdentity } from './seats'

/**
 * `deciding`: the viewer is to move. `confirming`: their turn is played, but can still be undone,
 * or they have yet to look at what they drew before passing the phone on.
 * `handOver`: another person must take the phone. `waiting`: someone else is to move.
 * `sending`: what comes next depends on the cloud's answer.
 */
export type Phase = 'deciding' | 'confirming' | 'handOver' | 'waiting' | 'sending' | 'over'

/** The answer to a person's decision that is not worth asking them, if this is one. */
export type Foregone<State, Move> = (state: State) => Move | null

/** All that a table knows of its game. The full state stays behind it, wherever the deck is held. */
export interface Session<View, Move, Event> {
  readonly setup: TableSetup
  readonly identities: readonly SeatIdentity[]
  /** The seat whose hand is on screen. Null between two people, and for a spectator. */
  readonly viewer: number | null
  /** The seat that the table is waiting for. */
  readonly holder: number | null
  readonly phase: Phase
  readonly canUndo: boolean
  /** Null for a match in the cloud. */
  readonly controls: LocalControls | null
  /** What the result page is opened with, once the finished game is safely kept. */
  readonly resultId: string | null

  /** Set for a finished game that is being looked back on. */
  readonly isReplay?: true
  /** What the dock says while the viewer has nothing to decide, where its own words would mislead. */
  readonly idlePrompt?: Prompt | null

  view(): View
  /** Everything that the viewer has seen happen. */
  history(): Event[]
  /** For hints, which are worked out on a sample of the view. */
  previewRandom(): Random
  /** `changed` is called whenever there is something new to show, with what just happened. */
  listen(changed: (fresh: Event[]) => void): void
  /** Plays the viewer's batch. With `final`, it cannot be undone and needs no confirming. */
  play(batch: readonly Move[], final?: boolean): Refusal | null
}

/** What only a game on this phone can do. */
export interface LocalControls {
  /** Shows the table, and lets the game go on until `pause`. */
  resume(): void
  pause(): void
  undo(): void
  endTurn(): void
  takePhone(): void
  /** What another phone can load to reproduce the game. */
  exported(): GameRecord
  abandon(): void
}
