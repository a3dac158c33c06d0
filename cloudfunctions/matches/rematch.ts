// The same table again. Whoever asks gets a seat: in the room that is waiting, or else in a new one.

import type { RoomSetup } from '../../miniprogram/utils/api/matches'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { range } from '../../miniprogram/utils/core/lists'
import { is } from '../common/database'
import type { Caller } from '../common/handler'
import { matches, seatOf, type Match } from '../common/matches'
import { idFrom } from '../common/randomness'
import { CONFLICT, retrying } from '../common/revise'
import { freeSeat } from './lobby'
import { insertMatch, joinRoom, roomFor } from './rooms'
import { noSuchMatch } from './run'

const MAX_REMATCHES = 10

type Rematch = Pick<Match, '_id' | 'stage' | 'seats' | 'dueAt'>

/** Two who ask at once choose the same id, and so meet in one room. */
function rematchIds({ _id }: Match): string[] {
  return range(MAX_REMATCHES).map((nth) =>
    nth === 0 ? idFrom('rematch', _id) : idFrom('rematch', _id, nth),
  )
}

function rematchesOf(finished: Match): Promise<Rematch[]> {
  const where = { _id: is().in(rematchIds(finished)) }
  return matches.find({ where, limit: MAX_REMATCHES, fields: ['stage', 'seats', 'dueAt'] })
}

function isWaiting(room: Rematch, now: number): boolean {
  return freeSeat(room) >= 0 && room.dueAt > now
}

function isPlayedIn(room: Rematch, { openid, now }: Caller): boolean {
  const seat = seatOf(room, openid)
  const goesOn = room.stage === 'playing' || (room.stage === 'open' && room.dueAt > now)
  return goesOn && seat !== null && room.seats[seat].presence !== 'resigned'
}

/** Bots keep their seats, and people's are open to those who come. */
function setupOf({ game, rules, boxes, pace, classId, seats }: Match, openid: string): RoomSetup {
  const others = seats
    .filter(({ player }) => player !== openid)
    .map(({ kind }) => (kind === 'person' ? 'empty' : kind))
  return { game, rules, boxes, pace, classId, seats: others }
}

export function sitAtRematch(finished: Match, caller: Caller): Promise<Match> {
  if (finished.stage !== 'over' || finished.day > 0)
    throw new RuleError('NOT_OVER', 'Only a finished room can have a rematch')
  return retrying(async () => {
    const rooms = await rematchesOf(finished)
    const known =
      rooms.find((room) => isPlayedIn(room, caller)) ??
      rooms.find((room) => isWaiting(room, caller.now))
    const id =
      known?._id ?? rematchIds(finished).find((each) => !rooms.some(({ _id }) => _id === each))
    if (!id) throw noSuchMatch()
    if (!known)
      await insertMatch(await roomFor(id, setupOf(finished, caller.openid), caller), caller)
    const room = await joinRoom(id, caller)
    return seatOf(room, caller.openid) === null ? CONFLICT : room
  })
}

/** Withdraws the offer of a rematch that has filled, begun or closed. */
export async function withOfferChecked(match: Match, now: number): Promise<Match> {
  if (!match.hasRematch) return match
  return { ...match, hasRematch: (await rematchesOf(match)).some((room) => isWaiting(room, now)) }
}
