// Stored data that cannot be opened is kept, so that a later version or a developer can recover it.

import type { RuleError } from '../utils/core/errors'
import { isRuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import {
  erase,
  keysStartingWith,
  read,
  readAsIs,
  readCopy,
  write,
  writeAsIs,
  type Key,
} from './storage'

const PREFIX = 'set-aside:'

export type Opened<T> =
  { value: T | null; problem?: undefined } | { value: null; problem: RuleError }

/** Opens what is under a key. If `open` refuses it, it is moved aside and the problem is returned. */
export function openOrSetAside<T>(key: Key, open: (stored: StoredDocument) => T): Opened<T> {
  try {
    const stored = read(key)
    return { value: stored && open(stored) }
  } catch (error) {
    if (!isRuleError(error)) throw error
    const stored = readAsIs(key)
    const place: Key = `${PREFIX}${keysStartingWith(PREFIX).length}`
    // Erased first, to make room on a full device; put back if even that is not enough.
    erase(key)
    if (!write(place, { key, problem: error.message, stored })) writeAsIs(key, stored)
    return { value: null, problem: error }
  }
}

export function countSetAside(): number {
  return keysStartingWith(PREFIX).length
}

export function everythingSetAside(): unknown[] {
  return keysStartingWith(PREFIX).map((key) => readCopy(key) ?? readAsIs(key))
}
