// The physical tables scored on this device. They are its history too, and are never uploaded.

import { ANIMALS, TRAITS } from '../../utils/adventure/alias'
import { RuleError } from '../../utils/core/errors'
import type { StoredDocument } from '../../utils/core/formats'
import { isIntegerIn, isList, isObject } from '../../utils/core/json'
import { isOneOf } from '../../utils/core/lists'
import { readSheet } from '../../utils/scorer/read'
import { isEmpty, type Sheet } from '../../utils/scorer/sheet'
import { openOrSetAside, type Opened } from '../../services/setAside'
import { erase, keysStartingWith } from '../../services/storage'
import {
  bookmarks,
  saveTable,
  setBookmarks,
  TABLE_PREFIX,
  type ScoredTable,
} from '../../services/tableStore'

export { saveTable, type ScoredTable } from '../../services/tableStore'

export const MAX_TABLES = 100

const isCount = (value: unknown): boolean => isIntegerIn(value, 0, Infinity)
const isText = (value: unknown): boolean => typeof value === 'string'
const isAlias = (value: unknown): boolean =>
  isObject(value) && isOneOf(ANIMALS, value.animal) && isOneOf(TRAITS, value.trait)
const isMembership = (value: unknown): boolean =>
  isObject(value) &&
  [value.id, value.code].every(isText) &&
  [value.version, value.revision, value.sent].every(isCount)

function readTable(stored: StoredDocument): ScoredTable {
  const { id, startedAt, sheet: written, totals, names, aliases, unfinished, room } = stored
  const sheet = readSheet(written)
  const isWhole =
    isText(id) &&
    isCount(startedAt) &&
    isList(totals) &&
    totals.length === sheet.forests.length &&
    totals.every(isCount) &&
    isList(names) &&
    names.every(isText) &&
    isList(aliases) &&
    aliases.every(isAlias) &&
    isList(unfinished) &&
    unfinished.every(isCount) &&
    (room === null || isMembership(room))
  if (!isWhole) throw new RuleError('BAD_TABLE', 'A part of the scored table is missing')
  return { id, startedAt, sheet, totals, names, aliases, unfinished, room } as ScoredTable
}

export function currentTableId(): string {
  return bookmarks().id
}

export function loadTable(id: string): Opened<ScoredTable> {
  return openOrSetAside(`${TABLE_PREFIX}${id}`, readTable)
}

export function forgetTable(id: string): void {
  erase(`${TABLE_PREFIX}${id}`)
}

/** Newest first. */
function allTables(): ScoredTable[] {
  return keysStartingWith(TABLE_PREFIX)
    .flatMap((key) => openOrSetAside(key, readTable).value ?? [])
    .sort((one, other) => other.startedAt - one.startedAt)
}

function isBlank({ sheet }: ScoredTable): boolean {
  return sheet.forests.every(isEmpty)
}

export function scoredTables(): ScoredTable[] {
  return allTables().filter((table) => !isBlank(table))
}

export function tableOfRoom(id: string): ScoredTable | undefined {
  return allTables().find(({ room }) => room?.id === id)
}

function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`
}

/** Makes it the table that the scorer opens on. Blank tables and the oldest make way. */
export function beginTable(table: ScoredTable): boolean {
  let kept = 1
  for (const other of allTables())
    if (other.id !== table.id && (isBlank(other) || ++kept > MAX_TABLES)) forgetTable(other.id)
  return saveTable(table) && setBookmarks({ id: table.id })
}

export function newTable(sheet: Sheet): ScoredTable {
  const totals = sheet.forests.map(() => 0)
  return {
    id: freshId(),
    startedAt: Date.now(),
    sheet,
    totals,
    names: [],
    aliases: [],
    unfinished: [],
    room: null,
  }
}
