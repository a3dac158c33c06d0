// Where scored tables are stored. It is in the main package so that any page can send their cards.

import type { Alias } from '../utils/adventure/alias'
import { isList } from '../utils/core/json'
import { SHIPS } from '../utils/core/parts'
import type { Sheet } from '../utils/scorer/sheet'
import { makingRoom } from './finishedGames'
import { openOrSetAside } from './setAside'
import { write } from './storage'

export interface Membership {
  id: string
  code: string
  /** Of the room, when last heard from. */
  version: number
  /** Of the own forest: here, and as far as the cloud is known to have it. */
  revision: number
  sent: number
}

export interface ScoredTable {
  id: string
  startedAt: number
  sheet: Sheet
  /** Kept, so that a list of tables scores none of them. */
  totals: number[]
  /** By seat, where one was typed. They stay on the device. */
  names: string[]
  /** By seat, for a table that was entered in a room. */
  aliases: Alias[]
  /** The seats of a room whose owners have not said that their forests are complete. */
  unfinished: number[]
  room: Membership | null
}

/** Tables by id: the one that the scorer opens on, and those whose rooms may lack some cards. */
interface Bookmarks {
  id: string
  unsent: string[]
}

export const TABLE_PREFIX = 'scorer:table:'
const BOOKMARKS = 'scorer:current'

export function bookmarks(): Bookmarks {
  const { id, unsent } = openOrSetAside(BOOKMARKS, (stored) => stored).value ?? {}
  return { id: typeof id === 'string' ? id : '', unsent: isList(unsent) ? unsent.map(String) : [] }
}

export function setBookmarks(change: Partial<Bookmarks>): boolean {
  return write(BOOKMARKS, { ...bookmarks(), ...change })
}

export function hasUnsent({ room }: ScoredTable): boolean {
  return room !== null && room.revision > room.sent
}

export function markUnsent(id: string, isUnsent: boolean): void {
  const { unsent } = bookmarks()
  if (unsent.includes(id) === isUnsent) return
  setBookmarks({ unsent: isUnsent ? [...unsent, id] : unsent.filter((other) => other !== id) })
}

/** False when the device has no room for it. */
export function saveTable(table: ScoredTable): boolean {
  const save = (): boolean => write(`${TABLE_PREFIX}${table.id}`, table)
  const isSaved = SHIPS.games ? makingRoom(save) : save()
  if (isSaved && table.room) markUnsent(table.id, hasUnsent(table))
  return isSaved
}
