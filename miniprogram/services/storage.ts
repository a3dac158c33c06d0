// The device's storage. Every value is stamped with its kind's format here, and upgraded here.

import { withHeldPlaces } from '../utils/adventure/formats'
import { isRuleError } from '../utils/core/errors'
import {
  currentFormat,
  unchanged,
  upgrade,
  type Migration,
  type StoredDocument,
} from '../utils/core/formats'
import { isIntegerIn, isObject } from '../utils/core/json'
import { keysOf } from '../utils/core/lists'
import { orElse } from './orElse'

const migrateMe: Migration = (known) => ({
  ...known,
  me: withHeldPlaces(known.me as StoredDocument),
})

/** Every key, with its chain of migrations. One that ends in a colon stands for all that begin so. */
export const STORED_KINDS = {
  settings: [],
  me: [migrateMe],
  statistics: [(summary: StoredDocument) => ({ ...summary, holds: {} })],
  'save:': [],
  'setup:': [],
  'finished:': [unchanged],
  'dropped-games': [],
  'upload-pause': [],
  'scorer:table:': [(table: StoredDocument) => ({ ...table, unfinished: [] })],
  'scorer:current': [(current: StoredDocument) => ({ ...current, unsent: [current.id] })],
  'held-calls': [],
  'screen-time': [(time: StoredDocument) => ({ ...time, unsent: [] })],
  'set-aside:': [],
} as const

export type StoredKind = keyof typeof STORED_KINDS
type Prefix = Extract<StoredKind, `${string}:`>
export type Key = Exclude<StoredKind, Prefix> | `${Prefix}${string}`

/** Leaves half a megabyte of WeChat's ten, for saves and tables to grow into. */
const CROWDED = 0.95

/** The keys written since the launch, which cannot hold a newer format. */
const written = new Set<Key>()

export function kindOf(key: string): StoredKind {
  const kind = keysOf(STORED_KINDS).find((each) =>
    each.endsWith(':') ? key.startsWith(each) : key === each,
  )
  if (!kind) throw new Error(`STORED_KINDS has no entry for the key ${key}`)
  return kind
}

function migrationsOf(key: Key): readonly Migration[] {
  return STORED_KINDS[kindOf(key)]
}

/** Whatever is there, in any format. Undefined when nothing is, or it cannot be read. */
export function readAsIs(key: Key): unknown {
  const value = orElse('', () => wx.getStorageSync<unknown>(key))
  return value === '' ? undefined : value
}

export function writeAsIs(key: Key, value: unknown): boolean {
  return orElse(false, () => {
    wx.setStorageSync(key, value)
    return true
  })
}

/** In today's format, or null. Throws a `RuleError` for a value with a newer format, or none. */
export function read(key: Key): StoredDocument | null {
  const stored = readAsIs(key)
  return stored === undefined ? null : upgrade(stored, migrationsOf(key))
}

/** For a copy of what the cloud holds, which counts as absent if it cannot be opened. */
export function readCopy(key: Key): StoredDocument | null {
  try {
    return read(key)
  } catch (error) {
    if (isRuleError(error)) return null
    throw error
  }
}

/** False when the device refuses, which nearly always means that it is full, or holds a newer format. */
export function write(key: Key, value: object): boolean {
  const format = currentFormat(migrationsOf(key))
  const earlier = written.has(key) ? undefined : readAsIs(key)
  if (isObject(earlier) && isIntegerIn(earlier.format, format + 1, Infinity)) return false
  written.add(key)
  return writeAsIs(key, { ...value, format })
}

export function erase(key: Key): void {
  orElse(undefined, () => wx.removeStorageSync(key))
}

export function isNearlyFull(): boolean {
  return orElse(false, () => {
    const { currentSize, limitSize } = wx.getStorageInfoSync()
    return currentSize > limitSize * CROWDED
  })
}

export function keysStartingWith(prefix: Prefix): Key[] {
  const keys = orElse([], () => wx.getStorageInfoSync().keys)
  return keys.filter((key): key is Key => key.startsWith(prefix))
}
