import type { InputOf } from '../../utils/api/index'
import type { MatchesApi, Pace, Progress, Room, Snapshot } from '../../utils/api/matches'
import { kindOf, mayPass, type ErrorCode } from '../../utils/core/codes'
import type { GameEvent } from '../../utils/core/game'
import { unpack } from '../../utils/core/packed'
import { patched } from '../../utils/core/patch'
import type { Failure, Reply } from '../../utils/core/reply'
import { callCloud } from '../../services/cloud'
import { hold } from '../../services/heldCalls'
import { watchPulse } from './pulse'

/** Each quiet poll doubles the wait, and any news resets it. */
const FIRST_POLL_MS = { watched: 8000, unwatched: 1500 }
const LONGEST_POLL_MS: Readonly<Record<Pace, number>> = { live: 20_000, slow: 120_000 }
/** A call that does not get through costs nothing, and a turn may be running out. */
const LONGEST_OFFLINE_MS = 6000
/** So that the server's clock has passed the deadline too. */
const PAST_DEADLINE_MS = 400

type SeatAction = 'setSeat' | 'start' | 'move' | 'comeBack' | 'resign' | 'remind'

export interface KnownTable {
  step: number
  view: object
  events: GameEvent[]
}

export interface MatchListener {
  changed(): void
  /** The match cannot be shown: it is gone, or closed to this player, or has never been reached. */
  failed(failure: Failure): void
}

/** Keeps one match up to date: by a watch, by polling behind it, and at each deadline. */
export class MatchLink {
  room: Room | null = null
  table: KnownTable | null = null
  /** Why the latest call failed, if it is for a reason that may pass. */
  setback: ErrorCode | null = null
  private readonly id: string
  private readonly listener: MatchListener
  private version = 0
  /** The highest version that the watch has announced during the calls of `send` under way. */
  private announced = 0
  private sending = 0
  private clockSkew = 0
  private quietPolls = 0
  private timer = 0
  private isRunning = false
  /** Sends a move that got no answer again. It takes the next poll's place. */
  private resend: (() => void) | null = null
  private watch: { close(): unknown } | null = null

  constructor(id: string, listener: MatchListener) {
    this.id = id
    this.listener = listener
  }

  /** By the server's clock. */
  get msLeft(): number {
    return (this.room?.dueAt ?? 0) - Date.now() - this.clockSkew
  }

  /** Whether the latest call got no answer. */
  get isOffline(): boolean {
    return this.setback !== null && kindOf(this.setback) === 'unanswered'
  }

  /** Call it again on returning from the background, where watches and timers die. `known` saves a call. */
  start(known?: Snapshot): void {
    this.isRunning = true
    this.quietPolls = 0
    void (known ? this.absorb(known) : this.sync())
  }

  stop(): void {
    this.isRunning = false
    clearTimeout(this.timer)
    this.watch?.close()
    this.watch = null
  }

  async sync(): Promise<void> {
    if (this.resend) return this.resend()
    const reply = await callCloud('matches', 'sync', {
      id: this.id,
      step: this.table?.step,
      version: this.version,
    })
    const isNews = this.note(reply)
    if (!reply.ok && (!this.room || !mayPass(reply.code))) {
      this.stop()
      return this.listener.failed(reply)
    }
    if (reply.ok && reply.data) return this.absorb(reply.data)
    this.quietPolls++
    this.planPoll()
    if (isNews) this.listener.changed()
  }

  /**
   * Null once the action has been done. `onDone` runs before the listener hears of the result. A move that
   * gets no answer is sent again until it has one, since the cloud knows a repeat and so says what became of it.
   */
  async send<Action extends SeatAction>(
    action: Action,
    input: Omit<InputOf<MatchesApi[Action]>, 'id'>,
    onDone?: () => void,
  ): Promise<Failure | null> {
    const event = { step: this.table?.step, ...input, id: this.id } as InputOf<
      MatchesApi[SeatAction]
    >
    this.sending++
    let reply = await this.attempt(action, event)
    while (action === 'move' && !reply.ok && kindOf(reply.code) === 'unanswered') {
      // If the player leaves the table first, the app sends the move when it can.
      hold({ name: 'matches', action, input: event })
      await new Promise<void>((resolve) => (this.resend = resolve))
      this.resend = null
      reply = await this.attempt(action, event)
    }
    this.sending--
    if (reply.ok) {
      onDone?.()
      await this.absorb(reply.data)
    }
    this.hear(this.announced)
    return reply.ok ? null : reply
  }

  /** After a failure, the listener hears of it and the next poll comes soon. */
  private async attempt(
    action: SeatAction,
    event: InputOf<MatchesApi[SeatAction]>,
  ): Promise<Reply<Snapshot>> {
    const reply = await callCloud<'matches', SeatAction>('matches', action, event)
    const isNews = this.note(reply)
    if (reply.ok) return reply
    this.quietPolls = isNews ? 0 : this.quietPolls + 1
    this.planPoll()
    if (isNews) this.listener.changed()
    return reply
  }

  /** Says whether `setback` has changed. */
  private note(reply: Reply<unknown>): boolean {
    const before = this.setback
    this.setback = !reply.ok && mayPass(reply.code) ? reply.code : null
    return this.setback !== before
  }

  /** The watch may announce the player's own change before its reply comes, so news waits for that. */
  private hear(version: number): void {
    const isWaiting = this.sending > 0
    this.announced = isWaiting ? Math.max(this.announced, version) : 0
    if (!isWaiting && this.isRunning && version > this.version) void this.sync()
  }

  private async absorb({ version, now, room, table }: Snapshot): Promise<void> {
    if (version > this.version) {
      // Another reply has moved the table on since this one was asked for.
      if (table && !this.advance(table)) return this.sync()
      this.version = version
      this.room = room
      this.clockSkew = now - Date.now()
      this.quietPolls = 0
    }
    this.listener.changed()
    this.planPoll()
  }

  private advance({ since, step, view, events: packed }: Progress): boolean {
    const events = unpack<GameEvent>(packed)
    const known = this.table
    if (since === null) this.table = { step, view, events }
    else if (since === known?.step)
      this.table = { step, view: patched(known.view, view), events: [...known.events, ...events] }
    return this.table?.step === step
  }

  private planPoll(): void {
    const { room } = this
    clearTimeout(this.timer)
    if (!this.isRunning || !room) return
    // Nobody else can change a daily deal, and all that can follow a match's end is a rematch.
    if (!this.watch && !room.isDaily && !this.isOffline) this.openWatch(room.pulse)
    // No pulse tells that an offered rematch has begun or closed.
    if (room.stage === 'over' && !room.hasRematch && !this.setback) return

    const isWatched = (this.watch || room.isDaily) && !this.setback
    const first = FIRST_POLL_MS[isWatched ? 'watched' : 'unwatched']
    // Until the player has moved, the only news can be a rival's leaving or return.
    const isOwnTurn = room.seat !== null && room.actor === room.seat && !this.setback
    const wait = isOwnTurn ? Infinity : first * 2 ** this.quietPolls
    const backedOff = Math.min(
      wait,
      this.isOffline ? LONGEST_OFFLINE_MS : LONGEST_POLL_MS[room.pace],
    )
    const untilDue = this.msLeft + PAST_DEADLINE_MS
    const isDueNext = untilDue < backedOff && (untilDue > 0 || this.quietPolls === 0)
    this.timer = setTimeout(() => void this.sync(), isDueNext ? Math.max(0, untilDue) : backedOff)
  }

  private openWatch(pulse: string): void {
    const onVersion = (version: number): void => this.hear(version)
    this.watch = watchPulse(pulse, onVersion, () => {
      this.watch = null
      clearTimeout(this.timer)
      this.timer = setTimeout(
        () => void this.sync(),
        FIRST_POLL_MS.unwatched * 2 ** Math.min(this.quietPolls, 4),
      )
    })
  }
}
