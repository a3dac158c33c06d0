// Bringing a scored table and its room into step, whether or not the table is on screen.

import type { Alias } from '../utils/adventure/alias'
import type { ScoringRoom } from '../utils/api/scorer'
import { isList, isObject } from '../utils/core/json'
import { success, type Reply } from '../utils/core/reply'
import { isEmpty, OWN_SEAT } from '../utils/scorer/sheet'
import { callCloud } from './cloud'
import { inRounds } from './inRounds'
import { readCopy } from './storage'
import {
  bookmarks,
  hasUnsent,
  markUnsent,
  saveTable,
  TABLE_PREFIX,
  type ScoredTable,
} from './tableStore'

export type News = Reply<ScoringRoom | null>

/** Sends the own forest if the cloud lacks it, and otherwise asks for news. */
export async function exchange(table: ScoredTable): Promise<News> {
  if (!table.room) return success(null)
  const { id: room, revision, version } = table.room
  if (!hasUnsent(table)) return callCloud('games', 'scorerRead', { room, version })
  const forest = table.sheet.forests[OWN_SEAT]
  const isEntering = table.unfinished.includes(OWN_SEAT)
  return callCloud('games', 'scorerWrite', { room, revision, forest, isEntering })
}

/** The table with a room's state in it. An own forest that the cloud has yet to see is kept. */
export function withRoom(table: ScoredTable, news: ScoringRoom): ScoredTable {
  const { id, code, version, rules, boxes, ownPlace, seats } = news
  const revision = Math.max(table.room?.revision ?? 0, news.revision)
  const forests = seats.map(({ forest }) => forest)
  const entering = seats.map(({ isEntering }) => isEntering)
  if (revision > news.revision) {
    forests[OWN_SEAT] = table.sheet.forests[OWN_SEAT]
    entering[OWN_SEAT] = table.unfinished.includes(OWN_SEAT)
  }
  return {
    ...table,
    sheet: { rules, boxes, forests, ownPlace },
    totals: seats.map(({ total }) => total),
    aliases: seats.map(({ alias }) => alias),
    unfinished: entering.flatMap((isEntering, seat) => (isEntering ? [seat] : [])),
    room: { id, code, version, revision, sent: news.revision },
  }
}

/** The table as it was last seen, for this phone alone. */
export function withoutRoom(table: ScoredTable): ScoredTable {
  return { ...table, room: null, unfinished: table.unfinished.filter((seat) => seat !== OWN_SEAT) }
}

/** Whether a forest with cards in it has gone, as it does when its owner's account is deleted. */
function losesForest({ sheet, aliases }: ScoredTable, { seats }: ScoringRoom): boolean {
  const countOf = ({ trait, animal }: Alias, all: Alias[]): number =>
    all.filter((other) => other.trait === trait && other.animal === animal).length
  const left = seats.map(({ alias }) => alias)
  return aliases.some(
    (alias, seat) =>
      !isEmpty(sheet.forests[seat]) && countOf(alias, left) < countOf(alias, aliases),
  )
}

/** The same table if there is nothing new. A counted one leaves its room sooner than lose a forest. */
export function withNews(table: ScoredTable, news: News): ScoredTable {
  if (!table.room) return table
  if (!news.ok) return news.code === 'NO_SUCH_SCORING_ROOM' ? withoutRoom(table) : table
  if (!news.data || news.data.version < table.room.version) return table
  const isCounted = !table.unfinished.includes(OWN_SEAT)
  return isCounted && losesForest(table, news.data)
    ? withoutRoom(table)
    : withRoom(table, news.data)
}

/** The scorer checks a table when it opens one, and the cloud checks what it is sent. */
function tableInRoom(id: string): ScoredTable | null {
  const stored = readCopy(`${TABLE_PREFIX}${id}`)
  const isUsable =
    isObject(stored?.room) &&
    isObject(stored.sheet) &&
    [stored.sheet.forests, stored.aliases, stored.unfinished].every(isList)
  return isUsable ? (stored as unknown as ScoredTable) : null
}

/** For a table that is off screen. Only the scorer can total one that has changed meanwhile. */
export async function syncTable(table: ScoredTable): Promise<void> {
  const news = await exchange(table)
  const stored = tableInRoom(table.id)
  const synced = stored && withNews(stored, news)
  if (synced && synced !== stored && !hasUnsent(synced)) saveTable(synced)
}

/** Sends the cards that were entered with no network. */
export const sendUnsentForests = inRounds(async () => {
  for (const id of bookmarks().unsent) {
    const table = tableInRoom(id)
    if (table && hasUnsent(table)) await syncTable(table)
    else markUnsent(id, false)
  }
})
