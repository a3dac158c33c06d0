// Checking a sheet that comes from storage, from a client or from an edit.

import { RuleError } from '../core/errors'
import { RULE_SET_NAMES } from '../core/game'
import { isIntegerIn, isList, isObject } from '../core/json'
import { isOneOf, keysOf, tableOf } from '../core/lists'
import { CAVES } from '../forest/caves'
import { MAX_FORESTS, slotError } from '../score/notation'
import { catalogueOf, faultIn } from './catalogue'
import { EXTRA_BOXES, MAX_CAVE, MAX_TREES, POSITIONS } from './sheet'
import type { Entry, Sheet, SheetForest, SheetOptions, SheetTree } from './sheet'

/** More than all the hares, which make the tallest stack. */
const MAX_STACK = 16

function readTree(value: unknown, options: SheetOptions, seat: number, tree: number): SheetTree {
  const slots = tableOf(POSITIONS, (position) => {
    const slot = isObject(value) ? value[position] : undefined
    if (isList(slot) && slot.length <= MAX_STACK) return slot as Entry[]
    const problem = `a slot is a list of up to ${MAX_STACK} cards`
    throw slotError('BAD_TABLE', { seat, tree, position }, problem)
  })
  const position = faultIn(catalogueOf(options), slots)
  if (!position) return slots
  const problem = 'these boxes and rules have no cards that lie so'
  throw slotError('DOES_NOT_FIT', { seat, tree, position }, problem)
}

export function readForest(value: unknown, options: SheetOptions, seat: number): SheetForest {
  const player = `Player ${seat + 1}`
  if (!isObject(value) || !isList(value.trees) || value.trees.length > MAX_TREES) {
    throw new RuleError('BAD_FOREST', `${player}: a forest has up to ${MAX_TREES} trees`, { seat })
  }
  const { cave, caveType } = value
  if (!isIntegerIn(cave, 0, MAX_CAVE) || !isOneOf(keysOf(CAVES), caveType)) {
    const message = `${player}, cave: it has a known type and 0 to ${MAX_CAVE} cards`
    throw new RuleError('BAD_CAVE', message, { seat })
  }
  const trees = value.trees.map((tree, index) => readTree(tree, options, seat, index))
  return { trees, cave, caveType }
}

/** Gives a copy with nothing else in it, or throws a `RuleError` that names the player and the slot. */
export function readSheet(value: unknown): Sheet {
  const { rules, boxes, forests, ownPlace }: Record<string, unknown> = isObject(value) ? value : {}
  if (
    !isOneOf(RULE_SET_NAMES, rules) ||
    !isList(boxes) ||
    !boxes.every((box) => isOneOf(EXTRA_BOXES, box))
  ) {
    throw new RuleError('BAD_TABLE', 'The rules or the boxes are unknown')
  }
  if (!isList(forests) || !isIntegerIn(forests.length, 1, MAX_FORESTS)) {
    throw new RuleError('BAD_TABLE', `A table has 1 to ${MAX_FORESTS} forests`)
  }
  const options = { rules, boxes: EXTRA_BOXES.filter((box) => boxes.includes(box)) }
  return {
    ...options,
    forests: forests.map((forest, seat) => readForest(forest, options, seat)),
    ...(isIntegerIn(ownPlace, 1, forests.length - 1) && { ownPlace }),
  }
}
