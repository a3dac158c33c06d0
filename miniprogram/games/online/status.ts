// What the `match-bar` component says, and what a match has the dock say.

import type { MatchLink } from '../services/matchLink'
import { isAway, seatName } from './rows'
import type { Room } from '../../utils/api/matches'
import type { Prompt } from '../table/dock'
import { roomText } from '../text/index'

export type MatchAction = 'comeBack' | 'remind' | 'rematch'

export const NO_STATUS = {
  note: '',
  /** By the phone's clock; 0 while no turn is being timed. */
  deadline: 0,
  action: '' as MatchAction | '',
  label: '',
  isUrgent: false,
  canResign: false,
}
export type MatchStatus = typeof NO_STATUS

function absences({ seats, seat }: Room): string {
  const { presences } = roomText()
  return seats
    .flatMap((each, index) =>
      each.presence !== 'present' && index !== seat
        ? `${seatName(each)}${presences[each.presence]}`
        : [],
    )
    .join(' · ')
}

function situation(room: Room): Partial<MatchStatus> {
  const { table, paces, list, abandoned } = roomText()
  const { seat, stage, pace, isDaily } = room
  const note = room.isAbandoned
    ? abandoned.title
    : absences(room) || (isDaily ? list.daily : paces[pace].label)
  if (seat === null) return { note: `${table.watching} · ${note}` }
  const { presence } = room.seats[seat]
  if (room.hasRematch) return { note: table.rematchOffered, action: 'rematch', isUrgent: true }
  if (stage !== 'playing')
    return {
      note: presence === 'resigned' ? table.ownResignation : note,
      action: isDaily ? '' : 'rematch',
    }
  if (presence === 'resigned') return { note: table.resigned }
  if (presence === 'away') return { note: table.away, action: 'comeBack', isUrgent: true }
  const warning = room.missed > 0 && { note: table.missed }
  if (pace === 'live' || isDaily || !room.reminderTemplate) return { note, ...warning }
  return {
    ...(room.reminders > 0 ? { note: table.reminded } : { note, action: 'remind' }),
    ...warning,
  }
}

/** Null where the dock's own words are true. */
export function promptOf(room: Room, isInDoubt: boolean): Prompt | null {
  const { table, abandoned } = roomText()
  if (isInDoubt) return { title: table.unconfirmed, hint: table.unconfirmedHint }
  if (room.hasRematch && room.seat !== null)
    return { title: table.rematchOffered, hint: table.rematchAbove }
  if (room.isAbandoned) return abandoned
  return isAway(room) ? { title: table.away, hint: table.awayHint } : null
}

/** While a move is unanswered, the phone does not know whose time is running. */
export function statusOf(link: MatchLink, isInDoubt: boolean): MatchStatus {
  const room = link.room as Room
  const { table } = roomText()
  const mover = room.actor === null ? undefined : room.seats[room.actor]
  // Beside the way back, a rival's clock would read as the viewer's own.
  const isTimed =
    mover?.kind === 'person' && mover.presence === 'present' && !isInDoubt && !isAway(room)
  const trouble = link.isOffline ? table.offline : table.troubled
  const status = {
    ...NO_STATUS,
    ...situation(room),
    ...(link.setback && { note: trouble, isUrgent: true, action: '' as const }),
  }
  const canResign =
    room.stage === 'playing' && room.seat !== null && room.seats[room.seat].presence !== 'resigned'
  return {
    ...status,
    canResign,
    label: status.action && table[room.hasRematch ? 'joinRematch' : status.action],
    deadline: isTimed ? Date.now() + link.msLeft : 0,
  }
}
