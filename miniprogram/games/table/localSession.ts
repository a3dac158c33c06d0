import { queueFinishedGame, uploadFinishedGames } from '../../services/outbox'
import { tellSaveWasSetAside, tellStorageIsFull } from '../saveNotices'
import { forgetGame, loadGame, saveGame } from '../services/savedGames'
import { settings } from '../../services/settings'
import { thinkAbout, type Thought } from '../../utils/bots/index'
import type { Refusal } from '../../utils/core/errors'
import { visibleTo, type Game, type GameEvent } from '../../utils/core/game'
import type { LocalGame } from '../utils/localGame'
import type { Random } from '../../utils/core/random'
import {
  peopleIn,
  solePerson,
  type BotLevel,
  type GameRecord,
  type TableSetup,
} from '../../utils/core/record'
import { shareOf } from '../../utils/statistics/share'
import { Pacer } from './pacer'
import { identitiesOf, type SeatIdentity } from './seats'
import type { Foregone, LocalControls, Phase, Session } from './session'

const BOT_PAUSE_MS = { normal: 800, fast: 200 }

/** Runs a game on this phone: who holds it, when the bots move, and saving after every move. */
export class LocalSession<State, View, Move, Event extends GameEvent>
  implements Session<View, Move, Event>, LocalControls
{
  readonly controls: LocalControls = this
  readonly setup: TableSetup
  readonly identities: SeatIdentity[]
  viewer: number | null
  resultId: string | null = null
  protected readonly local: LocalGame<State, View, Move, Event>
  private readonly foregone: Foregone<State, Move>
  private readonly pacer = new Pacer()
  private changed?: (fresh: Event[]) => void
  private eventsShown: number
  /** Whether the viewer, who shares the phone, has yet to say that they have seen what they drew. */
  private isLingering = false
  private hasOpened = false
  private warnedOfStorage = false

  constructor(local: LocalGame<State, View, Move, Event>, foregone: Foregone<State, Move>) {
    const { rules, boxes, seats } = local.record
    this.local = local
    this.foregone = foregone
    this.setup = { rules, boxes, seats }
    this.identities = identitiesOf(seats)
    this.viewer = solePerson(seats)
    this.eventsShown = local.events.length
  }

  get holder(): number | null {
    return this.local.undoer ?? (this.isLingering ? this.viewer : this.local.actor)
  }

  get phase(): Phase {
    const { holder, local } = this
    if (holder === null) return 'over'
    if (local.record.seats[holder] !== 'person') return 'waiting'
    if (holder !== this.viewer) return 'handOver'
    return holder === local.actor ? 'deciding' : 'confirming'
  }

  get canUndo(): boolean {
    return this.viewer !== null && this.local.undoer === this.viewer
  }

  view(): View {
    return this.local.game.view(this.local.state, this.viewer)
  }

  history(): Event[] {
    return visibleTo(this.viewer, this.local.events)
  }

  previewRandom(): Random {
    return this.local.random('preview')
  }

  listen(changed: (fresh: Event[]) => void): void {
    this.changed = changed
  }

  /** A table that waits for a person is left as it is, with whatever they had picked. */
  resume(): void {
    if (!this.hasOpened || this.phase === 'waiting' || this.phase === 'over') this.proceed()
    this.hasOpened = true
  }

  pause(): void {
    this.pacer.stop()
  }

  play(batch: readonly Move[], final = false): Refusal | null {
    if (this.phase !== 'deciding') return { code: 'NOT_NOW' }
    const refusal = this.local.play(batch)
    if (refusal) return refusal
    if (final) this.local.commit()
    this.playForegoneMoves()
    const { actor, record } = this.local
    this.isLingering =
      !final && actor !== null && actor !== this.viewer && peopleIn(record.seats).length > 1
    this.proceed()
    return null
  }

  undo(): void {
    if (!this.canUndo) return
    this.isLingering = false
    this.local.undo()
    this.proceed()
  }

  endTurn(): void {
    if (this.phase !== 'confirming') return
    this.isLingering = false
    this.local.commit()
    this.proceed()
  }

  takePhone(): void {
    if (this.phase !== 'handOver') return
    this.viewer = this.holder
    this.proceed()
  }

  exported(): GameRecord {
    return this.local.record
  }

  abandon(): void {
    this.pause()
    forgetGame(this.local.game.id)
  }

  private proceed(): void {
    this.playForegoneMoves()
    if (this.phase === 'handOver') this.viewer = null
    this.store()
    const fresh = visibleTo(this.viewer, this.local.events.slice(this.eventsShown))
    this.eventsShown = this.local.events.length
    this.changed?.(fresh)
    if (this.phase === 'waiting')
      this.moveBotAfter(BOT_PAUSE_MS[settings().fastBots ? 'fast' : 'normal'])
  }

  private playForegoneMoves(): void {
    const { local } = this
    while (local.actor !== null && local.actor === this.holder && this.phase !== 'waiting') {
      const move = this.foregone(local.state)
      if (move === null || local.follow([move])) return
    }
  }

  private moveBotAfter(ms: number): void {
    this.pacer.after(ms, () => {
      const { local } = this
      this.pacer.think(this.botMove(local.actor as number), (move) => {
        const refusal = local.follow([move])
        if (refusal) throw new Error(`A bot's move was refused: ${refusal.code}`)
        if (local.events.length > this.eventsShown || this.phase !== 'waiting') {
          this.proceed()
        } else {
          this.store()
          this.moveBotAfter(0)
        }
      })
    })
  }

  protected botMove(seat: number): Thought<Move> {
    const { local } = this
    const level = local.record.seats[seat] as BotLevel
    return thinkAbout(local.game, local.game.view(local.state, seat), level, local.random('bot'))
  }

  protected store(): void {
    const stored = this.phase === 'over' ? this.finish() : saveGame(this.local.save())
    if (stored || this.warnedOfStorage) return
    this.warnedOfStorage = true
    tellStorageIsFull()
  }

  /** The save goes only once the finished game has taken its place. */
  private finish(): boolean {
    if (this.resultId !== null) return true
    const { game, state, record } = this.local
    const seat = solePerson(record.seats)
    const share = seat === null ? undefined : shareOf(game.id, this.local, seat)
    const outcome = { scores: game.scores(state), ranks: game.ranks(state) }
    this.resultId = queueFinishedGame(record, outcome, share)
    if (this.resultId === null) return false
    forgetGame(game.id)
    void uploadFinishedGames()
    return true
  }
}

/** The game that is saved on this phone, or null if there is none that opens. */
export function openLocalSession<State, View, Move, Event extends GameEvent>(
  game: Game<State, View, Move, Event>,
  foregone: Foregone<State, Move>,
): Session<View, Move, Event> | null {
  const { value: local, problem } = loadGame(game)
  if (problem) tellSaveWasSetAside(problem)
  return local && new LocalSession(local, foregone)
}
