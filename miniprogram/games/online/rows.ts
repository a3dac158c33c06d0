// Rooms as lists show them.

import { adventureText, appText } from '../../text/index'
import type { Room, RoomSeat } from '../../utils/api/matches'
import { roomText } from '../text/index'

export interface RoomRow {
  id: string
  emoji: string
  title: string
  about: string
  button: string
  needsMe: boolean
}

export const GAME_EMOJI = { forest: 'evergreen-tree', vale: 'dragon' }

export function seatName({ kind, alias, name }: RoomSeat): string {
  if (kind === 'empty') return roomText().lobby.empty
  return alias ? adventureText().nameOf({ alias, name }) : appText().seatKinds[kind]
}

/** Whether a bot is playing for the viewer, until they come back. */
export function isAway({ stage, seat, seats }: Room): boolean {
  return stage === 'playing' && seat !== null && seats[seat].presence === 'away'
}

export function needsMe(room: Room): boolean {
  return isAway(room) || (room.seat !== null && room.seat === room.actor)
}

function stateOf(room: Room): Pick<RoomRow, 'title' | 'button'> {
  const { list, abandoned } = roomText()
  const { stage, seat, seats } = room
  if (stage === 'open') {
    const canSit = seat !== null || seats.some(({ kind }) => kind === 'empty')
    return { title: list.open, button: canSit ? list.enter : list.watch }
  }
  if (stage !== 'playing')
    return { title: room.isAbandoned ? abandoned.title : list.ended, button: list.enter }
  if (seat === null) return { title: list.playing, button: list.watch }
  if (isAway(room)) return { title: list.away, button: list.comeBack }
  return needsMe(room)
    ? { title: list.yourTurn, button: list.resume }
    : { title: list.waiting, button: list.enter }
}

export function roomRow(room: Room, now: number): RoomRow {
  const { list, paces, timeLeft } = roomText()
  const { id, game, seat, seats } = room
  const people = seats
    .filter(({ kind }, index) => kind === 'person' && index !== seat)
    .map(seatName)
  const company = room.isDaily ? list.daily : people.join('、') || paces[room.pace].label
  const isTimed = needsMe(room) && !isAway(room)
  return {
    ...stateOf(room),
    id,
    emoji: GAME_EMOJI[game],
    about: [appText().gameNames[game], company, isTimed && timeLeft(room.dueAt - now)]
      .filter(Boolean)
      .join(' · '),
    needsMe: needsMe(room),
  }
}
