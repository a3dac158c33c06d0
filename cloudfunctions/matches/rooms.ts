// Making rooms, getting into them, and finding them.

import {
  MAX_UNFINISHED_MATCHES,
  type Room,
  type RoomSetup,
} from '../../miniprogram/utils/api/matches'
import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { classesMentioning, memberOf } from '../common/classes'
import { is } from '../common/database'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import { matches, seatOf, type Match } from '../common/matches'
import type { Player } from '../common/player'
import { changePlayer } from '../common/players'
import { firstBeat } from '../common/pulses'
import { refuseInQuietHours } from '../common/quietHours'
import { spend, type RateLimit } from '../common/rate'
import { requireClass, requireGamesShown, requireOnlooker } from './access'
import { freeSeat, newRoom, seated, setUpAgain } from './lobby'
import { noSuchMatch, catchUpAll, runRequest } from './run'
import { ROOM_FIELDS, roomOf } from './views'

const ROOMS: RateLimit = { max: 60, ms: HOUR_MS, of: 'rooms made or joined an hour' }
const MAX_LISTED = 50
/** Each may have bots to run, and a call has 3 s. */
const CAUGHT_UP_AT_ONCE = 2

async function unfinishedRooms(openid: string): Promise<Room[]> {
  const where = { people: is().in([openid]), stage: is().neq('over') }
  return (await matches.find({ where, limit: MAX_LISTED, fields: ROOM_FIELDS })).map((match) =>
    roomOf(match, openid),
  )
}

/** Those that the caller is still playing or waiting in, after seeing to any that are overdue. */
export async function myRooms(caller: Caller): Promise<Room[]> {
  let rooms = await unfinishedRooms(caller.openid)
  const overdue = rooms.filter(({ dueAt }) => dueAt <= caller.now).slice(0, CAUGHT_UP_AT_ONCE)
  if (overdue.length > 0) {
    await catchUpAll(
      overdue.map(({ id }) => id),
      caller,
    )
    rooms = await unfinishedRooms(caller.openid)
  }
  return rooms.filter(({ seats, seat }) => seats[seat as number].presence !== 'resigned')
}

/** Those waiting or under way, in all the caller's classes that allow card games. */
export async function classRooms({ openid, now }: Caller): Promise<Room[]> {
  const classIds = (await classesMentioning(openid, now))
    .filter((each) => memberOf(each, openid) && !each.settings.hidesGames)
    .map(({ _id }) => _id)
  if (classIds.length === 0) return []
  const found = await matches.find({
    where: { classId: is().in(classIds), stage: is().in(['open', 'playing']) },
    limit: MAX_LISTED,
    fields: ROOM_FIELDS,
  })
  return found
    .filter(({ stage, dueAt }) => stage === 'playing' || dueAt > now)
    .map((match) => roomOf(match, openid))
}

/** The caller, if they may sit down in one more room than they have. */
export async function admitted(id: string, caller: Caller): Promise<Player> {
  const others = (await myRooms(caller)).filter((room) => room.id !== id)
  if (others.length >= MAX_UNFINISHED_MATCHES)
    throw new RuleError(
      'TOO_MANY_MATCHES',
      `A player may have ${MAX_UNFINISHED_MATCHES} unfinished matches`,
    )
  return changePlayer(caller, (player) => {
    refuseInQuietHours(player, caller.now)
    return { ...player, rooms: spend(player.rooms, ROOMS, caller.now) }
  })
}

/** Stores a new match, or gives the one that already has its id, after `change`. */
export async function insertMatch(
  match: Match,
  caller: Caller,
  change = (earlier: Match): Match => earlier,
): Promise<Match> {
  const isNew = await matches.insertOnce(match)
  if (isNew) await firstBeat(match, caller.now)
  await eraseIfGone(caller)
  const stored = isNew ? match : await runRequest(match._id, caller, change)
  if (!stored) throw noSuchMatch()
  return stored
}

/** A room that the caller may host. It is not stored yet. */
export async function roomFor(id: string, setup: RoomSetup, caller: Caller): Promise<Match> {
  if (setup.classId) await requireClass(setup.classId, caller)
  await requireGamesShown(caller)
  return newRoom(id, setup, await admitted(id, caller), caller.now)
}

export async function createRoom(id: string, setup: RoomSetup, caller: Caller): Promise<Match> {
  const room = await roomFor(id, setup, caller)
  return insertMatch(room, caller, (earlier) => setUpAgain(earlier, room))
}

export async function joinRoom(id: string, caller: Caller): Promise<Match> {
  let player: Player | undefined
  const match = await runRequest(id, caller, async (before) => {
    if (seatOf(before, caller.openid) !== null) return before
    await requireOnlooker(before, caller)
    return freeSeat(before) >= 0 ? seated(before, (player ??= await admitted(id, caller))) : before
  })
  if (player) await eraseIfGone(caller)
  if (!match) throw noSuchMatch()
  return match
}
