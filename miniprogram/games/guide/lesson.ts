import type { Foregone } from '../table/session'

export interface LessonStep<Move> {
  /** What the coach asks of the learner, as the table sends it. */
  moves: readonly Move[]
  /** Other plays that do as well what the coach's line says. Earlier choices may rule some out. */
  alternatives?: readonly (readonly Move[])[]
  /** The rival's moves, up to the learner's next decision. */
  reply?: readonly Move[]
  /** The step opens ready for one tap in the dock, as the table's own suggestion may differ. */
  isPreselected?: boolean
}

/** A short game from a fixed position. The learner has seat 0, against one rival. */
export interface Lesson<State, Move, Event> {
  position(): State
  /** What the log tells of how the position came about. */
  opening: readonly Event[]
  foregone: Foregone<State, Move>
  steps: readonly LessonStep<Move>[]
  /** The coach's line for each step, and for the end. */
  script(): { lines: readonly string[]; closing: string }
}
