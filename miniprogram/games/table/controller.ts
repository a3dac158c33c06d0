import { appText } from '../../text/index'
import { toast } from '../../ui/chrome'
import type { GameEvent } from '../../utils/core/game'
import { tableText } from '../text/index'
import { idleDock, type ButtonId, type Dock } from './dock'
import { isAmong, type Proposal } from './plays'
import type { TableScreen } from './screen'
import { NOBODY, withBots, type LogLine } from './seats'
import type { Session } from './session'
import { latestTurns, type Turn } from './turns'

/** More turns than a run of one seat's turns lasts. */
const RIVAL_LOOKBACK = 6

export type Show<Screen> = (changes: Partial<Screen> | Partial<TableScreen>) => void

/** Turns a person's taps into moves, and each new position into the page's data. */
export abstract class Table<View, Move, Event extends GameEvent, Screen> {
  readonly session: Session<View, Move, Event>
  /** The seat whose side of the table is on screen. */
  shown: number
  /** When the position on screen appeared. */
  shownAt = 0
  /** Called once each new position is on the page. */
  afterPosition?: () => void
  protected readonly show: Show<Screen>
  protected proposal: Proposal<Move> | null = null

  constructor(session: Session<View, Move, Event>, show: Show<Screen>, summary: string) {
    this.session = session
    this.show = show
    this.shown = session.viewer ?? 0
    session.listen((fresh) => {
      this.shownAt = Date.now()
      this.proposal = null
      this.showPosition(fresh)
      this.afterPosition?.()
    })
    const { rules, seats } = session.setup
    show({ rules, ruleSetName: appText().ruleSetNames[rules], summary: withBots(summary, seats) })
  }

  get isDeciding(): boolean {
    return this.session.phase === 'deciding'
  }

  press(id: ButtonId): void {
    if (id === 'undo') this.session.controls?.undo()
    else if (id === 'end-turn' && !this.isDeciding) this.session.controls?.endTurn()
    else this.answer(id)
  }

  /** Brings a legal play into view, and leads the dock to it. */
  propose(proposal: Proposal<Move>): void {
    this.proposal = proposal
    this.shown = this.session.viewer ?? this.shown
    this.pointAt(proposal.plays[0], proposal.selects)
  }

  /** The latest turns, latest first. */
  log(turns: number): LogLine[] {
    return latestTurns(this.story(), turns).map((turn, key) => ({
      ...this.session.identities[turn.seat],
      key,
      text: this.wordTurn(turn),
    }))
  }

  /** The last `count` events of the history, in words. */
  tellLatest(count: number): string {
    const history = this.session.history()
    const told = this.story(history.slice(0, history.length - count)).length
    return latestTurns(this.story(history).slice(told), Infinity)
      .reverse()
      .map((turn) => this.quote(turn))
      .join('；')
  }

  abstract lookAt(seat: number): void
  /** Scrolls to a batch's card. If it `selects` the batch, one tap in the dock plays it. */
  protected abstract pointAt(batch: readonly Move[], selects: boolean): void
  /** What a button of the dock would play now, if anything. */
  protected abstract batchFor(id: ButtonId): Move[]
  protected abstract answer(id: ButtonId): void
  protected abstract showPosition(fresh: readonly Event[]): void
  protected abstract wordTurn(turn: Turn<Event>): string
  protected abstract wordRefusal(code: string): string

  /** The events that the log tells of. */
  protected story(history = this.session.history()): Event[] {
    return history
  }

  private quote(turn: Turn<Event>): string {
    return `${this.session.identities[turn.seat].name}：${this.wordTurn(turn)}`
  }

  protected send(batch: readonly Move[], final: boolean): void {
    const refusal = this.session.play(batch, final)
    if (refusal) toast(this.wordRefusal(refusal.code))
  }

  /** A scroll-view ignores the id that it was last given, even if a finger has moved it since. */
  protected scrollIntoView(ids: Partial<Screen>): void {
    this.show(Object.fromEntries(Object.keys(ids).map((key) => [key, ''])))
    this.show(ids)
  }

  /** The dock, with its highlight on the button that plays what is proposed. */
  protected led(dock: Dock): Dock {
    const { proposal } = this
    if (!proposal) return dock
    const right = dock.buttons
      .filter(({ id, disabled }) => !disabled && isAmong(proposal.plays, this.batchFor(id)))
      .pop()
    if (!right && !proposal.insists) return dock
    return { ...dock, buttons: dock.buttons.map((each) => ({ ...each, primary: each === right })) }
  }

  /** Null while the viewer is deciding. */
  protected idleDock(): Dock | null {
    const { phase, identities, holder, canUndo } = this.session
    if (phase === 'deciding') return null
    const isOnlooker = phase === 'over' && !this.session.controls && !this.session.resultId
    const dock = {
      ...idleDock(phase, identities[holder ?? 0].name, canUndo),
      ...this.session.idlePrompt,
    }
    return isOnlooker ? { ...dock, hint: '', buttons: [] } : dock
  }

  /** Whose turn it is, and what the last rival did. */
  protected turnScreen(): Partial<TableScreen> {
    const { phase, identities, holder, viewer, resultId } = this.session
    const { avatar, name } = identities[holder ?? 0]
    const turn = latestTurns(this.story(), RIVAL_LOOKBACK).find(({ seat }) => seat !== viewer)
    return {
      active: holder ?? -1,
      hasHand: viewer !== null,
      canAbandon: resultId === null,
      lastTurn: turn ? this.quote(turn) : '',
      handOver: phase === 'handOver' ? { avatar, ...tableText().handOver(name) } : NOBODY,
    }
  }
}
