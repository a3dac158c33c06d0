// A physical table, as far as it has been entered.

import type { RuleSetName } from '../core/game'
import type { CaveType } from '../forest/caves'
import type { SpeciesId } from '../forest/species/index'
import type { Position, TreeSymbol } from '../forest/vocabulary'

/** The base box is always on the table. */
export const EXTRA_BOXES = ['alpine', 'edge', 'exploration', 'promo'] as const
export type ExtraBox = (typeof EXTRA_BOXES)[number]

/** In the order in which a tree is entered. */
export const POSITIONS: readonly Position[] = ['center', 'top', 'left', 'right', 'bottom']
/** In a shared table a phone has its own forest first, and may change no other. */
export const OWN_SEAT = 0
export const MAX_TREES = 60
export const MAX_CAVE = 200

/** `species`, or `species:symbol` once the symbol has been asked for. */
export type Entry = string

/** Each slot is a list, lowest card first. The centre holds exactly one. */
export type SheetTree = Readonly<Record<Position, readonly Entry[]>>

export interface SheetForest {
  trees: readonly SheetTree[]
  cave: number
  caveType: CaveType
}

export interface SheetOptions {
  rules: RuleSetName
  boxes: readonly ExtraBox[]
}

export interface Sheet extends SheetOptions {
  forests: readonly SheetForest[]
  /** How many of the other forests come before the first in their room, whose order every phone shares. */
  ownPlace?: number
}

/** A slot. The centre of the tree after the last is where a new one is planted. */
export interface Place {
  seat: number
  tree: number
  position: Position
}

/** One card of a slot. */
export interface Spot extends Place {
  layer: number
}

export const EMPTY_FOREST: SheetForest = { trees: [], cave: 0, caveType: 'regular-cave' }
export const BARE_TREE: SheetTree = { center: [], top: [], left: [], right: [], bottom: [] }

export function speciesOf(entry: Entry): SpeciesId {
  return entry.split(':')[0] as SpeciesId
}

export function entryOf(species: SpeciesId, symbol: TreeSymbol | null): Entry {
  return symbol ? `${species}:${symbol}` : species
}

export function isEmpty({ trees, cave }: SheetForest): boolean {
  return trees.length === 0 && cave === 0
}

export function treeAt({ forests }: Sheet, { seat, tree }: Place): SheetTree {
  return forests[seat].trees[tree] ?? BARE_TREE
}

export function slotAt(sheet: Sheet, place: Place): readonly Entry[] {
  return treeAt(sheet, place)[place.position]
}

/** A copy in which `added` takes the place of `removed` items. */
export function spliced<T>(items: readonly T[], at: number, removed: number, ...added: T[]): T[] {
  return [...items.slice(0, at), ...added, ...items.slice(at + removed)]
}

export function withForest(sheet: Sheet, seat: number, change: Partial<SheetForest>): Sheet {
  const forest = { ...sheet.forests[seat], ...change }
  return { ...sheet, forests: spliced(sheet.forests, seat, 1, forest) }
}

/** Emptying a centre takes its whole tree away. */
export function withSlot(sheet: Sheet, place: Place, slot: readonly Entry[]): Sheet {
  const tree = { ...treeAt(sheet, place), [place.position]: slot }
  const kept = tree.center.length > 0 ? [tree] : []
  const trees = spliced(sheet.forests[place.seat].trees, place.tree, 1, ...kept)
  return withForest(sheet, place.seat, { trees })
}

/** A tucked card goes beneath its toad, and any other on top. */
export function stacked(slot: readonly Entry[], entry: Entry): Entry[] {
  return entry === 'tucked' ? [entry, ...slot] : [...slot, entry]
}
