// Which cards are still in the box. Playing one half of a card uses up the other, and an entry
// without a symbol could be any of several cards, so entries are matched to physical cards.

import { UNSEEN, type CardId } from '../forest/cards/index'
import type { TreeSymbol } from '../forest/vocabulary'
import { catalogueOf, copiesOf, type Catalogue, type Copy } from './catalogue'
import { OWN_SEAT, POSITIONS, spliced, type Entry, type Sheet, type Spot } from './sheet'

/** An entered card. */
export interface Laid extends Spot {
  entry: Entry
  copies: readonly Copy[]
  /** The copy that it is taken to be. All the entries' copies can be so at once. */
  copy: Copy
}

export function symbolsOf(copies: readonly Copy[]): TreeSymbol[] {
  return [...new Set(copies.flatMap(({ symbol }) => symbol ?? []))]
}

/** The seats in their room's order. Matching in it gives every phone the same guesses. */
export function seatsInOrder({ forests, ownPlace = 0 }: Sheet): number[] {
  const others = forests.map((_, seat) => seat).filter((seat) => seat !== OWN_SEAT)
  return spliced(others, ownPlace, 0, OWN_SEAT)
}

export class Stock {
  readonly catalogue: Catalogue
  readonly laid: Laid[] = []
  /** Entries for which no card is left, as when two phones both claim the last one. */
  readonly surplus: Laid[] = []
  private readonly holders = new Map<CardId, Laid>()

  constructor(readonly sheet: Sheet) {
    this.catalogue = catalogueOf(sheet)
    seatsInOrder(sheet).forEach((seat) =>
      sheet.forests[seat].trees.forEach((slots, tree) => {
        for (const position of POSITIONS) {
          slots[position].forEach((entry, layer) => {
            const copies = copiesOf(this.catalogue, position, entry)
            const card = { seat, tree, position, layer, entry, copies, copy: copies[0] }
            this.laid.push(card)
            if (!this.match(card)) this.surplus.push(card)
          })
        }
      }),
    )
  }

  at({ seat, tree, position, layer }: Spot): Laid | undefined {
    return this.laid.find(
      (card) =>
        card.seat === seat &&
        card.tree === tree &&
        card.position === position &&
        card.layer === layer,
    )
  }

  /** Whether the table can do without this copy, once `returned` has gone back in the box. */
  isLeft({ card }: Copy, returned?: Laid, tried = new Set<Laid>()): boolean {
    const holder = this.holders.get(card)
    if (!holder || holder === returned) return true
    if (tried.has(holder)) return false
    tried.add(holder)
    return holder.copies.some((other) => this.isLeft(other, returned, tried))
  }

  /** The symbols that a card may have, given everything else on the table. */
  symbolsFor(card: Laid, among: readonly Copy[] = card.copies): TreeSymbol[] {
    const left = among.filter((copy) => this.isLeft(copy, card))
    return symbolsOf(left.length > 0 ? left : among)
  }

  /** Of the entries that between them claim more cards than there are, each forest's last. */
  claimantsWith(surplus: Laid): Laid[] {
    const rivals = new Set([surplus])
    for (const { copies } of rivals) {
      for (const { card } of copies) rivals.add(this.holders.get(card) ?? surplus)
    }
    const claims = this.laid.filter((card) => rivals.has(card))
    return [...new Map(claims.map((card) => [card.seat, card])).values()]
  }

  /** Finds the entry a card, moving other entries to other copies if it must. */
  private match(card: Laid, tried?: Set<CardId>): boolean {
    const copy = card.copies.find((each) => !this.holders.has(each.card)) ?? this.freed(card, tried)
    if (!copy) return false
    card.copy = copy
    if (copy.card !== UNSEEN) this.holders.set(copy.card, card)
    return true
  }

  private freed({ copies }: Laid, tried = new Set<CardId>()): Copy | undefined {
    return copies.find(
      ({ card }) => !tried.has(card) && this.match(this.holders.get(card) as Laid, tried.add(card)),
    )
  }
}
