// Ways into the pages of online play.

import { newRequest } from '../../services/cloud'
import { callAsPlayer } from '../../services/player'
import { toast, wordFailure } from '../../ui/chrome'
import { open, replaceWith } from '../../ui/routes'
import type { ClassSummary } from '../../utils/api/club'
import type { Room } from '../../utils/api/matches'
import type { GameId } from '../../utils/core/game'
import { SHIPS } from '../../utils/core/parts'
import { success, type Reply } from '../../utils/core/reply'
import { titleOf } from '../catalogue'
import { unlessLeft } from './sending'

let roomRequest: string | null = null

/** The same until the player has reached a room, so that no second try opens a second room. */
export function requestForRoom(): string {
  return (roomRequest = roomRequest ?? newRequest())
}

export function noteRoomReached(): void {
  roomRequest = null
}

export function openRoomSetup(game: GameId): void {
  open('roomSetup', { game })
}

export function openMatchTable({ game, id }: Room): void {
  replaceWith(`${game}Table`, { match: id })
}

/** A room that has been cleared away cannot be repeated, so a new one is set up. */
export async function openRematch(id: string, game: GameId): Promise<void> {
  const reply = await unlessLeft(callAsPlayer('matches', 'rematch', { id }))
  if (!reply) return
  if (reply.ok) replaceWith('room', { id: reply.data.room.id })
  else if (reply.code === 'NO_SUCH_MATCH') replaceWith('roomSetup', { game })
  else toast(wordFailure(reply))
}

export function roomSummary({ game, rules, boxes }: Room): string {
  return titleOf(game).summary({ rules, boxes, seats: [] })
}

/** The player's classes that allow card games. */
export async function playingClasses(): Promise<Reply<ClassSummary[]>> {
  if (!SHIPS.adventure) return success([])
  const reply = await callAsPlayer('club', 'mine', {})
  return reply.ok
    ? success(reply.data.classes.filter(({ settings }) => !settings.hidesGames))
    : reply
}
