import { openResult, type HistoryEntry } from '../services/history'
import { callCloud } from '../../services/cloud'
import { isRuleError } from '../../utils/core/errors'
import { visibleTo, type GameEvent } from '../../utils/core/game'
import { unpack } from '../../utils/core/packed'
import type { GameRecord } from '../../utils/core/record'
import { replay } from '../../utils/core/replay'
import type { Reply } from '../../utils/core/reply'
import { titleOf } from '../catalogue'

/** A finished table, and the events that account for its points. */
export interface End<View = unknown, Event = GameEvent> {
  view: View
  events: Event[]
}

export interface Ending extends HistoryEntry {
  /** Null for a game that today's rules cannot replay, which has only its scores to show. */
  end: End | null
  /** Null for a match, whose deck stays in the cloud. */
  record: GameRecord | null
  /** The day of a daily deal, or 0. */
  day: number
  /** False for a classmate's daily game. */
  isOwn: boolean
}

/** It all goes through `setData`, and a whole game's events are some 20 KB. */
function reviewed(game: string, view: unknown, events: GameEvent[]): End {
  const { reviewedEvents } = titleOf(game)
  return { view, events: events.filter(({ type }) => reviewedEvents.includes(type)) }
}

function endOf(record: GameRecord): End | null {
  const { game } = titleOf(record.game)
  const events: GameEvent[] = []
  try {
    const view = game.view(replay(game, record, events), null)
    return reviewed(game.id, view, visibleTo(null, events))
  } catch (error) {
    if (isRuleError(error)) return null
    throw error
  }
}

export async function openEnding(id: string, isMatch: boolean): Promise<Reply<Ending>> {
  if (!isMatch) {
    const opened = await openResult(id)
    return opened.ok
      ? { ok: true, data: { ...opened.data, end: endOf(opened.data.record), day: 0, isOwn: true } }
      : opened
  }
  const reply = await callCloud('matches', 'result', { id })
  if (!reply.ok) return reply
  const { result, table, day, isOwn } = reply.data
  const end = table && reviewed(result.game, table.view, unpack<GameEvent>(table.events))
  return { ok: true, data: { result, status: 'stored', end, record: null, day, isOwn } }
}
