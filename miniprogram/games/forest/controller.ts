import { playSound } from '../../services/sound'
import { toast } from '../../ui/chrome'
import type { CardId } from '../../utils/forest/cards/index'
import { cardOf, type FaceId } from '../../utils/forest/faces'
import type { RefusalCode } from '../../utils/forest/moves'
import { NEW_TREE } from '../../utils/forest/tree'
import type { ForestEvent, ForestMove, ForestView } from '../../utils/forestGame/index'
import { draftFor } from '../hint/forest'
import { Table, type Show } from '../table/controller'
import type { ButtonId } from '../table/dock'
import { flightsOf } from '../table/flights'
import { Pacer } from '../table/pacer'
import type { Session } from '../table/session'
import type { Turn } from '../table/turns'
import { forestText } from '../text/index'
import {
  batchOf,
  draftPlay,
  NO_DRAFT,
  selectedFace,
  tapClearing,
  tapHand,
  tapTree,
  type Draft,
} from './draft'
import { offsetOf } from './grove'
import { journeysOf } from './journeys'
import { wordTurn } from './log'
import { chipsOf, markClearing, markHand, paymentOf, targetsOf } from './marks'
import { allows, positionOf, type Position } from './position'
import { decidingDock } from './prompt'
import { boardOf, type Screen } from './screen'
import { setupSummary } from './summary'

export class ForestTable extends Table<ForestView, ForestMove, ForestEvent, Screen> {
  position: Position
  private draft = NO_DRAFT
  private scrolls = 0
  private readonly pacer = new Pacer()

  constructor(session: Session<ForestView, ForestMove, ForestEvent>, show: Show<Screen>) {
    super(session, show, setupSummary(session.setup))
    this.position = this.readPosition()
  }

  /** False if the tap chose nothing, because the card has no part in what is being decided. */
  tapHand(face: FaceId): boolean {
    if (!this.isDeciding) return false
    const next = tapHand(this.position, this.draft, face)
    return this.redraft(typeof next === 'string' ? next : this.asProposed(next))
  }

  tapClearing(card: CardId): boolean {
    return this.isDeciding && this.redraft(tapClearing(this.position, this.draft, card))
  }

  /** Draws, unless a card is picked: a draw cannot be undone. */
  tapDeck(): void {
    const { view, frame } = this.position
    const isTurn = frame?.mode === 'TURN' || frame?.mode === 'SECOND_DRAW'
    if (isTurn && this.draft.kind === 'none') this.press('draw')
    else toast(forestText().deckLabel(view.deckSize, view.winters))
  }

  tapTree(tree: number): boolean {
    const { draft } = this
    if (draft.kind !== 'play' || draft.tree === NEW_TREE || this.shown !== this.session.viewer)
      return false
    return this.redraft(tapTree(draft, tree), false)
  }

  tapChip(id: string): void {
    const { draft } = this
    if (id !== 'payment') this.redraft(this.asProposed(draftPlay(this.position, Number(id))))
    else if (draft.kind === 'play')
      this.redraft({ ...draft, isChoosingPayment: !draft.isChoosingPayment }, false)
  }

  lookAt(seat: number): void {
    this.shown = seat
    this.show({ ...this.selection(), ...this.scrollTo(0), ...this.scrollToTarget() })
  }

  protected pointAt(batch: readonly ForestMove[], selects: boolean): void {
    if (selects) this.redraft(draftFor(this.position, batch))
    else this.show(this.selection())
    const [move] = batch
    const id = `card-${'face' in move ? cardOf(move.face) : 'card' in move ? move.card : ''}`
    this.scrollIntoView(move.type === 'take' ? { clearingFocus: id } : { handFocus: id })
  }

  protected batchFor(id: ButtonId): ForestMove[] {
    if (id === 'cancel' || id === 'undo') return []
    if (id === 'draw') return [{ type: 'draw' }]
    return id === 'skip' ? [{ type: 'pass' }] : batchOf(this.position, this.draft)
  }

  protected answer(id: ButtonId): void {
    if (id === 'cancel') this.redraft(NO_DRAFT)
    else this.send(this.batchFor(id), this.position.frame?.mode === 'MULLIGAN')
  }

  protected wordTurn(turn: Turn<ForestEvent>): string {
    return wordTurn(this.position.rules, turn)
  }

  protected wordRefusal(code: string): string {
    return forestText().refusals[code as RefusalCode]
  }

  /** The proposed face, when newly picked, starts with the proposed slot and payment. */
  private asProposed(next: Draft): Draft {
    const [play] = this.proposal?.plays ?? []
    const face = selectedFace(next)
    const isProposed = play?.[0].type === 'choose' && play[0].face === face
    return isProposed && face !== selectedFace(this.draft) ? draftFor(this.position, play) : next
  }

  private redraft(next: Draft | RefusalCode, scrolls = true): boolean {
    if (next === 'NOT_NOW') return false
    if (typeof next === 'string') {
      toast(forestText().refusals[next])
      return true
    }
    this.draft = next
    playSound('select')
    if (next.kind === 'play') this.shown = this.position.view.turn
    this.show({ ...this.selection(), ...(scrolls && this.scrollToTarget()) })
    return true
  }

  private scrollToTarget(): Partial<Screen> {
    const { draft, shown, session } = this
    return draft.kind === 'play' && shown === session.viewer ? this.scrollTo(draft.tree) : {}
  }

  private scrollTo(tree: number): Partial<Screen> {
    const trees = this.position.view.players[this.shown].forest.length
    // A scroll-view ignores the offset it was last given, even if a finger has moved it since.
    const nudge = ++this.scrolls % 2
    return { groveOffset: offsetOf(tree === NEW_TREE ? trees : tree, trees) + nudge }
  }

  private readPosition(): Position {
    return positionOf(this.session.view(), this.isDeciding, this.session.previewRandom())
  }

  /** The parts of the screen that a tap can change. */
  private selection(): Partial<Screen> {
    const { position, draft, shown } = this
    const { identities, canUndo } = this.session
    const { hand, cave } = position.view.players[shown]
    return {
      shown,
      caption: forestText().forestOf(identities[shown].name, hand.length, cave.length),
      hand: markHand(position, draft),
      clearing: markClearing(position, draft),
      targets: targetsOf(position, draft),
      chips: chipsOf(position, draft),
      payment: paymentOf(draft),
      dock: this.idleDock() ?? this.led(decidingDock(position, draft, canUndo)),
    }
  }

  protected showPosition(fresh: readonly ForestEvent[]): void {
    const { viewer, identities } = this.session
    const isNewViewer = viewer !== this.position.view.seat
    this.position = this.readPosition()
    this.draft = NO_DRAFT
    const plays = fresh.flatMap((event) => (event.type === 'played' ? [event] : []))
    if (viewer === null) this.shown = fresh[0]?.seat ?? this.shown
    else if (isNewViewer || plays.some(({ seat }) => seat === viewer)) this.shown = viewer
    const placed = plays.filter(({ seat }) => seat === this.shown).pop()

    const viewpoint = { viewer, shown: this.shown, seats: identities.length }
    const journeys = fresh.flatMap((event) => journeysOf(this.position.rules, event, viewpoint))
    this.show({
      ...boardOf(this.position, identities),
      ...this.turnScreen(),
      ...this.selection(),
      ...(placed && this.scrollTo(placed.tree)),
      landed: placed
        ? `${placed.seat}-${placed.tree}-${this.position.rules.faces[placed.face].position}`
        : '',
      flights: flightsOf(journeys),
    })
    this.announce(fresh)
    this.prepareForPlay()
  }

  /** While the person looks at the table, so that a tap on a card has little left to do. */
  private prepareForPlay(): void {
    const { pacer, position } = this
    pacer.stop()
    if (!allows(position, 'choose')) return
    pacer.after(0, () => {
      pacer.think(position.groundwork, () => undefined)
    })
  }

  private announce(fresh: readonly ForestEvent[]): void {
    const has = (type: ForestEvent['type']): boolean => fresh.some((event) => event.type === type)
    if (has('winter')) {
      toast(forestText().happenings.winter(this.position.view.winters))
      playSound(this.session.phase === 'over' ? 'win' : 'winter')
    } else if (has('turn') && this.isDeciding) {
      playSound('turn')
    } else if (has('played')) {
      playSound('play')
    }
  }
}
