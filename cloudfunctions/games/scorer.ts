// Several phones scoring one physical table. Nothing here pays a reward.

import * as v from 'valibot'
import { ROOM_HOURS, type ScorerApi, type ScoringRoom } from '../../miniprogram/utils/api/scorer'
import { HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { RULE_SET_NAMES } from '../../miniprogram/utils/core/game'
import { MAX_FORESTS } from '../../miniprogram/utils/score/notation'
import { readForest } from '../../miniprogram/utils/scorer/read'
import { scoreSheet } from '../../miniprogram/utils/scorer/score'
import { EMPTY_FOREST, EXTRA_BOXES, spliced } from '../../miniprogram/utils/scorer/sheet'
import { Stock } from '../../miniprogram/utils/scorer/stock'
import { Code, newCode, tryCode } from '../common/codes'
import { eraseIfGone } from '../common/erase'
import { action, type Actions, type Caller } from '../common/handler'
import { Id, wholeNumber } from '../common/input'
import { readPlayer } from '../common/players'
import { idFrom } from '../common/randomness'
import { spend, UNUSED, type RateLimit } from '../common/rate'
import { CONFLICT, retrying } from '../common/revise'
import { leaveRoom, reviseSeats, rooms, type Room, type Seat } from '../common/scoringRooms'

const WRITES: RateLimit = { max: 90, ms: MINUTE_MS, of: 'changes to a forest a minute' }

function noSuchRoom(): RuleError {
  return new RuleError('NO_SUCH_SCORING_ROOM', 'There is no such room. It may have expired')
}

/** To anyone without a seat, a room does not exist. */
function seatIn(room: Room | null, { openid, now }: Caller): { room: Room; seat: number } {
  const seat = room?.seats.findIndex(({ player, hasLeft }) => player === openid && !hasLeft) ?? -1
  if (!room || room.expiresAt <= now || seat < 0) throw noSuchRoom()
  return { room, seat }
}

/** Built field by field, so that no openid leaves. */
function viewOf(found: Room | null, caller: Caller): ScoringRoom {
  const { room, seat } = seatIn(found, caller)
  const { _id: id, code, version, rules, boxes } = room
  const seats = [room.seats[seat], ...spliced(room.seats, seat, 1)]
  const forests = seats.map(({ forest }) => forest)
  const scores = scoreSheet(new Stock({ rules, boxes, forests, ownPlace: seat }))
  return {
    ...{ id, code, version, rules, boxes },
    revision: seats[0].revision,
    ownPlace: seat,
    seats: seats.map(({ alias, forest, revision, isEntering = revision === 0 }, index) => ({
      alias,
      forest,
      total: scores[index].total,
      isEntering,
    })),
  }
}

async function newSeat({ openid }: Caller): Promise<Seat> {
  const { alias } = await readPlayer(openid)
  return { player: openid, alias, forest: EMPTY_FOREST, revision: 0, writes: UNUSED }
}

async function create(
  { request, rules, boxes }: ScorerApi['scorerCreate']['input'],
  caller: Caller,
): Promise<ScoringRoom> {
  // Opening a room costs a try, which bounds the rooms that one player can be in.
  await tryCode(rooms, '', caller)
  const seats = [await newSeat(caller)]
  const room = await retrying(async () => {
    const fresh: Room = {
      _id: idFrom('scoringRoom', caller.openid, request),
      version: 1,
      code: newCode(),
      expiresAt: caller.now + ROOM_HOURS * HOUR_MS,
      rules,
      boxes: EXTRA_BOXES.filter((box) => boxes.includes(box)),
      seats,
      people: [caller.openid],
    }
    // Refused for a repeat of this request, or for a code that another room has.
    return (await rooms.insertOnce(fresh)) ? fresh : ((await rooms.get(fresh._id)) ?? CONFLICT)
  })
  await eraseIfGone(caller)
  return viewOf(room, caller)
}

async function join(code: string, caller: Caller): Promise<ScoringRoom> {
  const id = await tryCode(rooms, code, caller)
  if (!id) throw noSuchRoom()
  const seat = await newSeat(caller)
  const room = await reviseSeats(id, ({ seats, people, expiresAt }) => {
    const at = people.indexOf(caller.openid)
    if (expiresAt <= caller.now) return seats
    if (at >= 0)
      return seats[at].hasLeft ? spliced(seats, at, 1, { ...seats[at], hasLeft: false }) : seats
    if (seats.length < MAX_FORESTS) return [...seats, seat]
    throw new RuleError('SCORING_ROOM_FULL', `A table has at most ${MAX_FORESTS} forests`)
  })
  await eraseIfGone(caller)
  return viewOf(room, caller)
}

type Write = Omit<ScorerApi['scorerWrite']['input'], 'forest'> & { forest: unknown }

/** The forest written is always the caller's own: the input names no seat. */
function write(
  { room: id, revision, forest: sent, isEntering }: Write,
  caller: Caller,
): Promise<Room | null> {
  return reviseSeats(id, (room) => {
    const { seat } = seatIn(room, caller)
    const before = room.seats[seat]
    if (revision <= before.revision) return room.seats
    const forest = readForest(sent, room, seat)
    const writes = spend(before.writes, WRITES, caller.now)
    return spliced(room.seats, seat, 1, { ...before, forest, revision, writes, isEntering })
  })
}

export const SCORER_ACTIONS: Actions<ScorerApi> = {
  scorerCreate: action(
    v.object({
      request: Id,
      rules: v.picklist(RULE_SET_NAMES),
      boxes: v.array(v.picklist(EXTRA_BOXES)),
    }),
    create,
  ),
  scorerJoin: action(v.object({ code: Code }), ({ code }, caller) => join(code, caller)),
  scorerRead: action(v.object({ room: Id, version: wholeNumber() }), async (input, caller) => {
    const { room } = seatIn(await rooms.get(input.room), caller)
    return room.version === input.version ? null : viewOf(room, caller)
  }),
  scorerWrite: action(
    v.object({
      room: Id,
      revision: wholeNumber(),
      forest: v.unknown(),
      isEntering: v.optional(v.boolean()),
    }),
    async (input, caller) => viewOf(await write(input, caller), caller),
  ),
  scorerLeave: action(v.object({ room: Id }), ({ room }, { openid }) => leaveRoom(room, openid)),
}
