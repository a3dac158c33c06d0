import { playSound } from '../../services/sound'
import { appText } from '../../text/index'
import { toast } from '../../ui/chrome'
import {
  actionMode,
  type CardIndex,
  type RefusalCode,
  type ValeEvent,
  type ValeMove,
  type ValeView,
} from '../../utils/vale/index'
import { draftFor } from '../hint/vale'
import { Table, type Show } from '../table/controller'
import { button, dock, EMPTY_DOCK, primary, type ButtonId, type Dock } from '../table/dock'
import { flightsOf } from '../table/flights'
import type { Session } from '../table/session'
import type { Turn } from '../table/turns'
import { valeText } from '../text/index'
import {
  batchFor,
  cardIn,
  draftOf,
  firstDraft,
  NO_DRAFT,
  suggestedDraft,
  tapCard,
  tapStone,
  type Draft,
} from './draft'
import { journeysOf } from './journeys'
import { storyOf, wordEvent } from './log'
import { isQuestion, positionOf, whyNot, type Position, type Question } from './position'
import { decidingDock } from './prompt'
import { boardOf, cardsOf, optionMove, optionsOf, poolOf, ROW, sideOf, type Screen } from './screen'

/** A payment, the card and the stones that it earns. */
const MOST_FLIGHTS = 7

export class ValeTable extends Table<ValeView, ValeMove, ValeEvent, Screen> {
  position: Position
  private draft = NO_DRAFT

  constructor(session: Session<ValeView, ValeMove, ValeEvent>, show: Show<Screen>) {
    super(session, show, appText().ruleSetNames[session.setup.rules])
    this.position = this.readPosition()
  }

  /** False if the tap chose nothing, because the card has no part in what is being decided. */
  tapCard(card: CardIndex): boolean {
    const { position, draft } = this
    if (!isQuestion(position)) return false
    const next = tapCard(position, draft, card)
    const proposed = this.proposedDraft()
    return this.redraft(
      next && proposed && cardIn(next) === card && cardIn(proposed) === card ? proposed : next,
    )
  }

  tapStone(place: number): void {
    const { position, draft } = this
    if (isQuestion(position)) this.redraft(tapStone(position, draft, place))
  }

  tapOption(id: number): void {
    const { position } = this
    const move = optionMove(position, id)
    const code = whyNot(position, move)
    if (code) toast(this.wordRefusal(code))
    if (code || !isQuestion(position)) return
    if (move.type === 'target') this.shown = move.seat
    this.redraft(draftOf(position, move))
  }

  lookAt(seat: number): void {
    this.shown = seat
    this.show(this.selection())
    this.scrollIntoView({ focus: 'field' })
  }

  protected pointAt(batch: readonly ValeMove[], selects: boolean): void {
    const draft = draftFor(this.position as Question, batch)
    if (selects) this.redraft(draft)
    else this.show(this.selection())
    this.scrollIntoView(this.focus(draft))
  }

  protected batchFor(id: ButtonId): ValeMove[] {
    return isQuestion(this.position) ? batchFor(this.position, this.draft, id) : []
  }

  protected answer(id: ButtonId): void {
    const { position } = this
    if (!isQuestion(position)) return
    if (id === 'cancel') this.redraft(NO_DRAFT)
    else if (id === 'suggest') this.suggest(this.proposedDraft() ?? suggestedDraft(position))
    else this.send(this.batchFor(id), id === 'end-turn' || id === 'claim')
  }

  protected override story(history = this.session.history()): ValeEvent[] {
    return storyOf(this.position.view, history)
  }

  protected wordTurn({ events }: Turn<ValeEvent>): string {
    return events
      .map((event) => wordEvent(this.position.view, this.session.identities, event))
      .join('，')
  }

  protected wordRefusal(code: string): string {
    return valeText().refusals[code as RefusalCode]
  }

  protected showPosition(fresh: readonly ValeEvent[]): void {
    const { viewer, holder, identities } = this.session
    const isNewViewer = viewer !== this.position.view.seat
    const position = (this.position = this.readPosition())
    this.draft = isQuestion(position) ? firstDraft(position) : NO_DRAFT
    if (viewer === null) this.shown = fresh[0]?.seat ?? holder ?? this.shown
    else if (isNewViewer || holder === viewer) this.shown = viewer

    const viewpoint = { viewer, shown: this.shown, seats: identities.length }
    const journeys = fresh.flatMap((event) => journeysOf(position.rules, event, viewpoint))
    this.show({
      ...boardOf(position, identities),
      ...this.turnScreen(),
      ...this.selection(),
      ...this.focus(this.draft),
      flights: flightsOf(journeys, MOST_FLIGHTS),
    })
    this.announce(fresh)
  }

  private suggest(draft: Draft): void {
    this.shown = this.session.viewer ?? this.shown
    this.redraft(draft)
    this.scrollIntoView(this.focus(draft))
  }

  private proposedDraft(): Draft | null {
    return this.proposal && draftFor(this.position as Question, this.proposal.plays[0])
  }

  private redraft(next: Draft | null): boolean {
    if (!next) return false
    this.draft = next
    playSound('select')
    this.show(this.selection())
    return true
  }

  private readPosition(): Position {
    return positionOf(this.session.view(), this.isDeciding, this.session.previewRandom())
  }

  /** Scrolls to the card that was chosen for the player, or else to where their choices are. */
  private focus(draft: Draft): Partial<Screen> {
    const { view, frame } = this.position
    if (this.session.isReplay) return { focus: view.phase === 'HUNTING' ? 'market' : 'field' }
    if (!frame) return {}
    const { field, claims } = view.players[frame.seat]
    const card = cardIn(draft)
    const id = `card-${card}`
    if (card !== null && field.includes(card)) return { focus: id, handFocus: '' }
    const place = card === null ? -1 : view.market.indexOf(card)
    if (place >= ROW && frame.mode === 'CLAIM') return { focus: id, handFocus: '' }
    const wantsMarket = frame.mode === 'CLAIM' || claims.length > 0
    return {
      focus: wantsMarket ? 'market' : 'field',
      marketFocus: place >= 0 ? id : '',
      handFocus: card !== null && place < 0 ? id : '',
    }
  }

  /** The parts of the screen that a tap can change. */
  private selection(): Partial<Screen> {
    const { position, draft, shown } = this
    const { identities, viewer } = this.session
    return {
      ...cardsOf(position, draft, identities, shown),
      ...sideOf(position, identities, shown),
      ...poolOf(position, draft, viewer ?? shown),
      options: optionsOf(position, draft, identities),
      dock: this.dock(),
    }
  }

  private dock(): Dock {
    const { position, draft } = this
    const { phase, canUndo, identities } = this.session
    if (isQuestion(position)) return this.led(decidingDock(position, draft, canUndo))
    const next = actionMode(position.view)
    if (phase !== 'confirming' || next?.mode !== 'PICK' || next.action.type !== 'SACRIFICE')
      return this.idleDock() ?? EMPTY_DOCK
    // The victim of a dragon answers in the middle of the viewer's turn, which is not over.
    const { rivalChooses, canUndo: hint, carryOn } = valeText().prompts
    return dock(
      { title: rivalChooses(identities[next.seat].name), hint: canUndo ? hint : '' },
      ...(canUndo ? [button('undo')] : []),
      primary('end-turn', { label: carryOn }),
    )
  }

  private announce(fresh: readonly ValeEvent[]): void {
    const has = (type: ValeEvent['type']): boolean => fresh.some((event) => event.type === type)
    if (has('ended')) playSound('win')
    else if (this.isDeciding && (has('turn') || has('claimed'))) playSound('turn')
    else if (has('moved') || has('gained')) playSound('play')
  }
}
