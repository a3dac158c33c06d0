import type { Thought } from '../../utils/bots/index'
import { playBatch } from '../../utils/core/batch'
import type { Refusal } from '../../utils/core/errors'
import type { Game, GameEvent } from '../../utils/core/game'
import { LocalGame, savedGameOf } from '../utils/localGame'
import { newRecord, type GameRecord, type TableSetup } from '../../utils/core/record'
import { LocalSession } from '../table/localSession'
import { isAmong } from '../table/plays'
import type { Lesson, LessonStep } from './lesson'

const SETUP: TableSetup = { rules: 'house', boxes: ['base'], seats: ['person', 'easy'] }

/** A place in a lesson, at which the learner is to move. */
export interface Bookmark {
  step: number
  record: GameRecord
}

/**
 * A lesson on the real engine, of which nothing is stored. Any legal move is played: once the
 * learner leaves the script, a bot takes the rival's seat.
 */
export class GuideSession<State, View, Move, Event extends GameEvent> extends LocalSession<
  State,
  View,
  Move,
  Event
> {
  /** How many of the lesson's steps have been played. */
  step: number
  /** Where the learner left the script, if they have. */
  departure: Bookmark | null = null
  private readonly lesson: Lesson<State, Move, Event>
  private reply: Move[] = []

  constructor(
    game: Game<State, View, Move, Event>,
    lesson: Lesson<State, Move, Event>,
    from: Bookmark | null,
  ) {
    const arranged = { ...game, setup: () => lesson.position() }
    const record = from?.record ?? newRecord(game, SETUP, 0)
    super(new LocalGame(arranged, savedGameOf(record)), lesson.foregone)
    this.lesson = lesson
    this.step = from?.step ?? 0
  }

  /** What the coach is asking for, if anything. */
  get asked(): LessonStep<Move> | null {
    return this.departure || this.phase !== 'deciding' ? null : this.lesson.steps[this.step]
  }

  /** The legal ways to do what is asked. */
  get plays(): (readonly Move[])[] {
    const { asked, local } = this
    if (!asked) return []
    return [asked.moves, ...(asked.alternatives ?? [])].filter(
      (batch) => !('code' in playBatch(local.game, local.state, batch, () => this.previewRandom())),
    )
  }

  override history(): Event[] {
    return [...this.lesson.opening, ...super.history()]
  }

  override play(batch: readonly Move[]): Refusal | null {
    const { asked, step } = this
    if (!asked) return super.play(batch, true)
    if (isAmong(this.plays, batch)) {
      this.step++
      this.reply = [...(asked.reply ?? [])]
      return super.play(batch, true)
    }
    this.departure = { step, record: this.exported() }
    const refusal = super.play(batch, true)
    if (refusal) this.departure = null
    return refusal
  }

  override abandon(): void {
    this.pause()
  }

  protected override *botMove(seat: number): Thought<Move> {
    return this.reply.shift() ?? (yield* super.botMove(seat))
  }

  protected override store(): void {
    // The saved game and the history belong to real games.
  }
}
