import type { KnownTable, MatchLink } from '../services/matchLink'
import { doubtMe } from '../../services/player'
import { toast, wordFailure } from '../../ui/chrome'
import type { Room } from '../../utils/api/matches'
import { playBatch } from '../../utils/core/batch'
import { mayPass } from '../../utils/core/codes'
import type { Refusal } from '../../utils/core/errors'
import type { Game, GameEvent } from '../../utils/core/game'
import { last } from '../../utils/core/lists'
import { seededRandom, type Random } from '../../utils/core/random'
import type { SeatKind, TableSetup } from '../../utils/core/record'
import type { Prompt } from '../table/dock'
import type { SeatIdentity } from '../table/seats'
import type { Foregone, Phase, Session } from '../table/session'
import { matchIdentities } from './identities'
import { promptOf } from './status'

/** A batch that the cloud has not confirmed yet. */
interface Unconfirmed<Move> {
  step: number
  moves: Move[]
  /** Where it leads. Null if that depends on a hidden card, so that nothing can be shown yet. */
  after: (KnownTable & { actor: number | null }) | null
}

/** A match whose deck is in the cloud. The viewer's own moves show at once, and go back if refused. */
export class CloudSession<State, View, Move, Event extends GameEvent> implements Session<
  View,
  Move,
  Event
> {
  readonly setup: TableSetup
  readonly identities: SeatIdentity[]
  readonly canUndo = false
  readonly controls = null
  private readonly game: Game<State, View, Move, Event>
  private readonly link: MatchLink
  private readonly foregone: Foregone<State, Move>
  private changed?: (fresh: Event[]) => void
  private queue: Unconfirmed<Move>[] = []
  private shown = { key: '', events: 0 }
  /** The step at which a foregone answer failed, which is then left to the player. */
  private failedAt = -1

  /** The link must already hold the table. */
  constructor(
    game: Game<State, View, Move, Event>,
    link: MatchLink,
    foregone: Foregone<State, Move>,
  ) {
    this.game = game
    this.link = link
    this.foregone = foregone
    const { rules, boxes, seats, seat } = this.room
    this.setup = { rules, boxes, seats: seats.map(({ kind }) => kind as SeatKind) }
    this.identities = matchIdentities(seats, seat)
    this.shown.events = this.table.events.length
  }

  get viewer(): number | null {
    return this.room.seat
  }

  get holder(): number | null {
    return this.ahead ? (this.ahead.actor ?? this.viewer) : this.room.actor
  }

  get phase(): Phase {
    const { stage, seats, seat } = this.room
    if (stage === 'over') return 'over'
    const isWaitingForCloud =
      stage === 'paying' || this.queue.some(({ after }) => after === null || after.actor === null)
    if (isWaitingForCloud) return 'sending'
    return seat !== null && this.holder === seat && seats[seat].presence === 'present'
      ? 'deciding'
      : 'waiting'
  }

  get idlePrompt(): Prompt | null {
    return promptOf(this.room, this.isInDoubt)
  }

  /** Whether a move has gone unanswered, so that the phone does not know whose turn it is. */
  get isInDoubt(): boolean {
    return this.link.isOffline && this.queue.length > 0
  }

  get resultId(): string | null {
    return this.room.resultId || null
  }

  view(): View {
    return this.table.view as View
  }

  history(): Event[] {
    return this.table.events as Event[]
  }

  previewRandom(): Random {
    return seededRandom(this.table.step)
  }

  listen(changed: (fresh: Event[]) => void): void {
    this.changed = changed
  }

  play(batch: readonly Move[]): Refusal | null {
    if (this.phase !== 'deciding') return { code: 'NOT_NOW' }
    const refusal = this.enqueue(batch)
    if (!refusal) this.refresh()
    return refusal
  }

  /** Shows whatever is new. News of other kinds leaves the player's half-made choice alone. */
  refresh(): void {
    while (this.phase === 'deciding' && this.table.step !== this.failedAt) {
      const move = this.foregone(this.sample())
      if (move === null || this.enqueue([move])) break
    }
    const { step, events } = this.table
    const key = [step, this.phase, this.holder, this.idlePrompt?.title].join()
    if (key === this.shown.key) return
    const fresh = events.slice(this.shown.events) as Event[]
    this.shown = { key, events: events.length }
    // The match has paid, so the profile on the phone is out of date.
    if (this.phase === 'over') doubtMe()
    this.changed?.(fresh)
  }

  private get room(): Room {
    return this.link.room as Room
  }

  /** The furthest that the viewer's unconfirmed moves are known to lead, if the cloud is not there yet. */
  private get ahead(): Unconfirmed<Move>['after'] {
    const known = this.queue.flatMap(({ after }) => after ?? [])
    return known.length > 0 && last(known).step > (this.link.table as KnownTable).step
      ? last(known)
      : null
  }

  private get table(): KnownTable {
    return this.ahead ?? (this.link.table as KnownTable)
  }

  private sample(): State {
    return this.game.sample(this.view(), this.previewRandom())
  }

  private enqueue(batch: readonly Move[]): Refusal | null {
    const { game, table } = this
    const played = playBatch(game, this.sample(), batch, () => this.previewRandom())
    if ('code' in played) return played
    const { state, moves, events, revealed } = played
    const after = revealed
      ? null
      : {
          step: table.step + moves.length,
          view: game.view(state, this.viewer) as object,
          events: [...table.events, ...events],
          actor: game.actor(state),
        }
    if (this.queue.push({ step: table.step, moves, after }) === 1) void this.sendFirst()
    return null
  }

  private async sendFirst(): Promise<void> {
    const { step, moves } = this.queue[0]
    const failure = await this.link.send('move', { step, moves }, () => {
      this.queue.shift()
      if (this.queue.length > 0) void this.sendFirst()
    })
    if (!failure) return
    this.queue = []
    this.failedAt = step
    this.refresh()
    await this.link.sync()
    // A function can fail after it has stored the move.
    const mayHaveLanded = mayPass(failure.code) && (this.table.step > step || this.link.isOffline)
    if (!mayHaveLanded) toast(wordFailure(failure))
  }
}
