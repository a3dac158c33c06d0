import type { Refusal } from '../../utils/core/errors'
import type { Shot } from '../../utils/core/film'
import type { GameEvent } from '../../utils/core/game'
import { patched } from '../../utils/core/patch'
import { seededRandom, type Random } from '../../utils/core/random'
import type { TableSetup } from '../../utils/core/record'
import type { SeatIdentity } from '../table/seats'
import type { Session } from '../table/session'

/** A finished game, as `viewer` saw it. */
export interface Film {
  setup: TableSetup
  identities: readonly SeatIdentity[]
  viewer: number | null
  shots: readonly Shot[]
  /** The last step's caption, where a match was resigned, abandoned or left to a bot. */
  endingNote: string
}

/** Shows any step of a film. Nobody can move. */
export class ReplaySession<View, Move, Event extends GameEvent> implements Session<
  View,
  Move,
  Event
> {
  readonly setup: TableSetup
  readonly identities: readonly SeatIdentity[]
  readonly viewer: number | null
  readonly shots: readonly Shot[]
  readonly phase = 'waiting'
  readonly canUndo = false
  readonly controls = null
  readonly resultId = null
  readonly isReplay = true
  step = 0
  /** By step, as far as anyone has looked. */
  private readonly views: object[] = []
  private changed?: (fresh: Event[]) => void

  constructor({ setup, identities, viewer, shots }: Film) {
    this.setup = setup
    this.identities = identities
    this.viewer = viewer
    this.shots = shots
  }

  /** The seat whose move is on show. */
  get holder(): number | null {
    return this.shots[this.step].mover
  }

  view(): View {
    const { views, shots, step } = this
    while (views.length <= step)
      views.push(patched(views[views.length - 1] ?? {}, shots[views.length].view))
    return views[step] as View
  }

  history(): Event[] {
    return this.shots.slice(0, this.step + 1).flatMap(({ events }) => events) as Event[]
  }

  previewRandom(): Random {
    return seededRandom(this.step)
  }

  listen(changed: (fresh: Event[]) => void): void {
    this.changed = changed
  }

  play(): Refusal {
    return { code: 'GAME_OVER' }
  }

  /** Cards fly only for one step forwards. */
  goTo(step: number): void {
    const fresh = step === this.step + 1 ? this.shots[step].events : []
    this.step = step
    this.changed?.(fresh as Event[])
  }
}
