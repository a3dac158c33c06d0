// Where entry has got to, and what the player is asked next.

import type { SpeciesId } from '../../../utils/forest/species/index'
import type { TreeSymbol } from '../../../utils/forest/vocabulary'
import { copiesOf } from '../../../utils/scorer/catalogue'
import { choicesFor } from './choices'
import { OWN_SEAT, speciesOf, type Sheet, type Spot } from '../../../utils/scorer/sheet'
import { Stock, type Laid } from '../../../utils/scorer/stock'
import { symbolQuestion } from './symbols'

/** Three rows of six. Where there are more, the last tile turns the page. */
const TILES = 18

export interface Snapshot {
  sheet: Sheet
  cursor: Spot
}

export interface Editor extends Snapshot {
  /** What is being done to the card under the cursor. */
  mode: 'enter' | 'replace' | 'symbol' | 'move'
  /** The forest on screen. It differs from the cursor's only while a card is being moved. */
  shown: number
  page: number
  isShared: boolean
  past: readonly Snapshot[]
}

export type Prompt =
  | { kind: 'pick'; spot: Spot; choices: SpeciesId[]; hasMore: boolean }
  | { kind: 'symbol'; spot: Laid; symbols: TreeSymbol[] }
  /** `choices` can be stacked with it. */
  | { kind: 'card'; spot: Laid; choices: SpeciesId[]; symbols: TreeSymbol[] }
  | { kind: 'move'; spot: Laid }
  | { kind: 'watch'; spot: Spot }

export function newTreeIn({ forests }: Sheet, seat: number): Spot {
  return { seat, tree: forests[seat].trees.length, position: 'center', layer: 0 }
}

export function editorOf(sheet: Sheet, isShared = false): Editor {
  const cursor = newTreeIn(sheet, 0)
  return { sheet, cursor, mode: 'enter', shown: 0, page: 0, isShared, past: [] }
}

export function mayEdit({ isShared }: Editor, seat: number): boolean {
  return !isShared || seat === OWN_SEAT
}

const stocks = new WeakMap<Sheet, Stock>()

export function stockOf(sheet: Sheet): Stock {
  if (!stocks.has(sheet)) stocks.set(sheet, new Stock(sheet))
  return stocks.get(sheet) as Stock
}

function pageOf(all: SpeciesId[], page: number): { choices: SpeciesId[]; hasMore: boolean } {
  if (all.length <= TILES) return { choices: all, hasMore: false }
  const size = TILES - 1
  const start = (page % Math.ceil(all.length / size)) * size
  return { choices: all.slice(start, start + size), hasMore: true }
}

export function promptOf(
  editor: Editor,
  isSought: (species: SpeciesId) => boolean = () => true,
): Prompt {
  const { sheet, cursor, mode, page } = editor
  const stock = stockOf(sheet)
  const card = stock.at(cursor)
  if (!mayEdit(editor, cursor.seat)) return { kind: 'watch', spot: cursor }
  if (card && mode !== 'replace') {
    if (mode === 'move') return { kind: 'move', spot: card }
    const printed = copiesOf(stock.catalogue, card.position, speciesOf(card.entry))
    const symbols = stock.symbolsFor(card, printed)
    return mode === 'symbol'
      ? { kind: 'symbol', spot: card, symbols }
      : { kind: 'card', spot: card, symbols, choices: choicesFor(stock, cursor) }
  }
  const open = card ? undefined : symbolQuestion(stock, cursor.seat)
  if (open) return { kind: 'symbol', spot: open, symbols: stock.symbolsFor(open) }
  const sought = choicesFor(stock, cursor, card).filter(isSought)
  return { kind: 'pick', spot: cursor, ...pageOf(sought, page) }
}

/** Takes in other phones' forests. Undoing then changes the player's own forest alone. */
export function withRivals(editor: Editor, rivals: Sheet['forests'], ownPlace?: number): Editor {
  const joined = (sheet: Sheet): Sheet => ({
    ...sheet,
    forests: [sheet.forests[OWN_SEAT], ...rivals],
    ownPlace,
  })
  const sheet = joined(editor.sheet)
  const past = editor.past.map((snapshot) => ({ ...snapshot, sheet: joined(snapshot.sheet) }))
  const { seat, tree } = editor.cursor
  if (seat === OWN_SEAT || sheet.forests[seat]?.trees[tree]) return { ...editor, sheet, past }
  const shown = sheet.forests[seat] ? seat : OWN_SEAT
  return { ...editor, sheet, past, shown, cursor: newTreeIn(sheet, shown) }
}
