// A table written down in words, as QA scripts and a scorer for the boxed game give it.

import type { ErrorCode } from '../core/codes'
import { RuleError } from '../core/errors'
import { RULE_SET_NAMES, type RuleSetName } from '../core/game'
import { isIntegerIn, isList, isObject } from '../core/json'
import { isOneOf, keysOf } from '../core/lists'
import { perRuleSet } from '../core/options'
import { UNSEEN } from '../forest/cards/index'
import { CAVES, type CaveType } from '../forest/caves'
import { faceOf, saplingOf, tuckedOf, type FaceId } from '../forest/faces'
import { ruleSet, type RuleSet } from '../forest/ruleSet'
import { fitsSlot, type Slot, type Tree } from '../forest/tree'
import { SIDES, type Position, type Side } from '../forest/vocabulary'
import { tallyForest, type Tally } from './tally'

/** A face is `species:symbol`. A tree may omit its symbol; `sapling` and `tucked` have none. */
export type WrittenTree = { center: string } & Partial<Record<Side, readonly string[]>>

export interface WrittenPlayer {
  forest: readonly WrittenTree[]
  /** The number of cards in the cave; 0 if absent. */
  cave?: number
  caveType?: CaveType
}

export interface WrittenTable {
  rules: RuleSetName
  players: readonly WrittenPlayer[]
}

export const MAX_FORESTS = 5
const CAVE_TYPES = keysOf(CAVES)
const NO_CARDS: Slot = []
const TUCKED = tuckedOf(UNSEEN)

type FaceNames = Map<unknown, FaceId>
type FacesByName = Record<Position, FaceNames>

const facesByName = perRuleSet((name): FacesByName => {
  const rules = ruleSet(name)
  const names: FacesByName = {
    center: new Map(),
    top: new Map(),
    bottom: new Map(),
    left: new Map(),
    right: new Map(),
  }
  names.center.set('sapling', saplingOf(UNSEEN))
  names.bottom.set('tucked', TUCKED)
  for (const card of rules.cards) {
    card.faces.forEach(({ position, species, symbol }, half) => {
      names[position].set(`${species}:${symbol}`, faceOf(card.id, half))
      if (rules.species[species].tags.includes('tree'))
        names.center.set(species, faceOf(card.id, half))
    })
  }
  return names
})

/** Where the reader is, so that a refusal can say so. */
interface Cursor {
  rules: RuleSet
  names: FacesByName
  seat: number
  tree: number
}

/** Names the player and the slot in its message, and in its details for a page to put into words. */
export function slotError(
  code: ErrorCode,
  slot: { seat: number; tree: number; position: Position },
  problem: string,
): RuleError {
  const { seat, tree, position } = slot
  return new RuleError(code, `Player ${seat + 1}, tree ${tree + 1}, ${position}: ${problem}`, slot)
}

function refuse(
  code: ErrorCode,
  { seat, tree }: Cursor,
  position: Position,
  problem: string,
): never {
  throw slotError(code, { seat, tree, position }, problem)
}

function refuseName(name: unknown, position: Position, at: Cursor): never {
  const quoted = typeof name === 'string' ? `"${name}"` : `a value of type ${typeof name}`
  return Object.values(at.names).some((faces) => faces.has(name))
    ? refuse('WRONG_SIDE', at, position, `${quoted} is not printed on that side`)
    : refuse('UNKNOWN_CARD', at, position, `${quoted} is not a card under these rules`)
}

function readSlot(names: unknown, side: Side, faces: FaceNames, at: Cursor): Slot {
  if (names === undefined) return NO_CARDS
  if (!isList(names)) refuse('BAD_TABLE', at, side, 'a slot must be a list of cards')
  if (names.length > at.rules.cards.length) refuse('ILLEGAL_STACK', at, side, 'too many cards')
  const slot = new Array<FaceId>(names.length)
  for (let layer = 0; layer < names.length; layer++) {
    slot[layer] = faces.get(names[layer]) ?? refuseName(names[layer], side, at)
  }
  return slot
}

/** Whether a tree's slot can hold these cards, in this order. */
function isLegalSlot(rules: RuleSet, tree: Tree, slot: Slot): boolean {
  for (let layer = 0; layer < slot.length; layer++) {
    if (slot[layer] === TUCKED) {
      const effects = slot.length === 2 ? rules.faces[slot[1]].species.effect : undefined
      return effects?.some((effect) => effect.type === 'ACTION_TUCK_HAND_CARD') === true
    }
    const beneath = layer > 0 ? slot.slice(0, layer) : NO_CARDS
    if (!fitsSlot(rules, tree, beneath, rules.faces[slot[layer]])) return false
  }
  return true
}

/** The first side whose cards cannot lie as they do. Sides are named, as `tree[side]` is slow. */
export function illegalSideOf(rules: RuleSet, tree: Tree): Side | undefined {
  if (!isLegalSlot(rules, tree, tree.top)) return 'top'
  if (!isLegalSlot(rules, tree, tree.bottom)) return 'bottom'
  if (!isLegalSlot(rules, tree, tree.left)) return 'left'
  return isLegalSlot(rules, tree, tree.right) ? undefined : 'right'
}

function readTree(written: unknown, at: Cursor): Tree {
  if (!isObject(written)) refuse('BAD_TABLE', at, 'center', 'a tree must be an object')
  for (const key in written) {
    if (key !== 'center' && !isOneOf(SIDES, key))
      refuse('BAD_TABLE', at, 'center', `a tree has no slot called "${key}"`)
  }
  const { names } = at
  const tree = {
    center: names.center.get(written.center) ?? refuseName(written.center, 'center', at),
    top: readSlot(written.top, 'top', names.top, at),
    bottom: readSlot(written.bottom, 'bottom', names.bottom, at),
    left: readSlot(written.left, 'left', names.left, at),
    right: readSlot(written.right, 'right', names.right, at),
  }
  const side = illegalSideOf(at.rules, tree)
  if (side)
    refuse('ILLEGAL_STACK', at, side, `${(written[side] as string[]).join(' + ')} cannot lie so`)
  return tree
}

function readPlayer(written: unknown, name: RuleSetName, seat: number): Tally {
  const at: Cursor = { rules: ruleSet(name), names: facesByName(name), seat, tree: 0 }
  const most = at.rules.cards.length
  if (!isObject(written) || !isList(written.forest) || written.forest.length > most) {
    throw new RuleError(
      'BAD_TABLE',
      `Player ${seat + 1}: a forest is a list of up to ${most} trees`,
    )
  }
  const { cave = 0, caveType = 'regular-cave' } = written
  if (!isIntegerIn(cave, 0, most)) {
    throw new RuleError(
      'BAD_CAVE',
      `Player ${seat + 1}, cave: the count must be a whole number from 0 to ${most}`,
    )
  }
  if (!isOneOf(CAVE_TYPES, caveType)) {
    throw new RuleError(
      'BAD_CAVE',
      `Player ${seat + 1}, cave: the types are ${CAVE_TYPES.join(', ')}`,
    )
  }
  const forest = written.forest.map((tree, index) => {
    at.tree = index
    return readTree(tree, at)
  })
  return tallyForest(name, forest, cave, caveType)
}

/** Throws a `RuleError` that names the player and the slot, if the table cannot exist. */
export function readTable(written: unknown): Tally[] {
  const { rules, players } = isObject(written) ? written : { rules: null, players: null }
  if (!isOneOf(RULE_SET_NAMES, rules)) {
    throw new RuleError('BAD_TABLE', `The rules must be ${RULE_SET_NAMES.join(' or ')}`)
  }
  if (!isList(players) || !isIntegerIn(players.length, 1, MAX_FORESTS)) {
    throw new RuleError('BAD_TABLE', `A table has a list of 1 to ${MAX_FORESTS} players`)
  }
  return players.map((player, seat) => readPlayer(player, rules, seat))
}
