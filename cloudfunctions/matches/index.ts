import * as v from 'valibot'
import {
  MAX_BATCH,
  PACES,
  type MatchesApi,
  type Snapshot,
} from '../../miniprogram/utils/api/matches'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { GAME_IDS, RULE_SET_NAMES } from '../../miniprogram/utils/core/game'
import { SHIPS } from '../../miniprogram/utils/core/parts'
import { BOT_LEVELS } from '../../miniprogram/utils/core/record'
import { Code, tryCode } from '../common/codes'
import { action, serve, type Actions, type Caller } from '../common/handler'
import { Id, wholeNumber } from '../common/input'
import { matches, seatOf, vacate, withSeat, type Match } from '../common/matches'
import { idFrom } from '../common/randomness'
import { spend, type RateLimit } from '../common/rate'
import { changedFields } from '../common/revise'
import { requireOnlooker } from './access'
import { dailyBoard, playDaily } from './daily'
import { dayOf, openResult } from './history'
import { freeSeat, started, withSeatKind } from './lobby'
import { afterDeadline, afterMove, afterResigning, afterReturn } from './play'
import { sitAtRematch, withOfferChecked } from './rematch'
import { reelOf } from './replay'
import { classRooms, createRoom, joinRoom, myRooms } from './rooms'
import { noSuchMatch, runMatch, runRequest } from './run'
import { endingOf, snapshotOf } from './views'

const MAX_SEATS = 8
const MAX_REMINDERS = 20
/** For each match. Five quick players make about a hundred. */
const WRITES: RateLimit = { max: 600, ms: MINUTE_MS, of: 'changes to a match a minute' }

const Game = v.picklist(GAME_IDS)
const OtherSeat = v.picklist([...BOT_LEVELS, 'empty'])
const about = { id: Id, step: v.optional(wholeNumber()) }

/** Changes a match on behalf of someone who has a seat in it. */
async function asSeat(
  id: string,
  caller: Caller,
  change: (match: Match, seat: number) => Match,
): Promise<Match> {
  const match = await runRequest(id, caller, (before) => {
    const seat = seatOf(before, caller.openid)
    if (seat === null) throw new RuleError('NO_SEAT', 'You have no seat in this match')
    const after = change(before, seat)
    return Object.keys(changedFields(before, after)).length === 0
      ? before
      : { ...after, writes: spend(before.writes, WRITES, caller.now) }
  })
  if (!match) throw noSuchMatch()
  return match
}

/** An action on the caller's own seat, which answers with the match as it then stands. */
function seatAction<Entries extends v.ObjectEntries>(
  entries: Entries,
  change: (
    match: Match,
    seat: number,
    now: number,
    input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
  ) => Match,
): Actions<MatchesApi>['start'] {
  return action(
    v.strictObject({ ...about, ...entries }),
    async (parsed, caller): Promise<Snapshot> => {
      const input = parsed as Parameters<typeof change>[3] & { id: string; step?: number }
      return snapshotOf(
        await asSeat(input.id, caller, (match, seat) => change(match, seat, caller.now, input)),
        caller,
        input.step,
      )
    },
  )
}

const actions: Actions<MatchesApi> = {
  create: action(
    v.strictObject({
      request: Id,
      game: Game,
      rules: v.picklist(RULE_SET_NAMES),
      boxes: v.pipe(v.array(Id), v.maxLength(MAX_SEATS)),
      pace: v.picklist(PACES),
      seats: v.pipe(v.array(OtherSeat), v.maxLength(MAX_SEATS)),
      classId: v.optional(Id),
    }),
    async ({ request, ...setup }, caller) =>
      snapshotOf(await createRoom(idFrom('room', caller.openid, request), setup, caller), caller),
  ),

  join: action(
    v.strictObject({ id: v.optional(Id), code: v.optional(Code) }),
    async ({ id, code = '' }, caller) => {
      const found = id ?? (await tryCode(matches, code, caller))
      if (!found) throw noSuchMatch()
      return snapshotOf(await joinRoom(found, caller), caller)
    },
  ),

  leave: action(v.strictObject(about), async ({ id }, caller) => {
    await runRequest(id, caller, (match) => {
      const seat = seatOf(match, caller.openid)
      if (seat === null) return match
      if (match.stage === 'open') return vacate(match, seat)
      throw new RuleError('ALREADY_STARTED', 'The match has started. Resign instead')
    })
    return null
  }),

  setSeat: seatAction(
    { seat: wholeNumber(MAX_SEATS), kind: OtherSeat, keepsPerson: v.optional(v.boolean()) },
    (match, by, _now, choice) => withSeatKind(match, by, choice),
  ),

  start: seatAction({}, started),

  sync: action(
    v.strictObject({ ...about, version: v.optional(wholeNumber()) }),
    async ({ id, step, version }, caller) => {
      const match = await runMatch(id, caller, async (before) => {
        const isIdle = before.version === version && before.dueAt > caller.now
        if (!isIdle && seatOf(before, caller.openid) === null) await requireOnlooker(before, caller)
        return withOfferChecked(afterDeadline(before, caller.now), caller.now)
      })
      if (!match) throw noSuchMatch()
      return match.version === version ? null : snapshotOf(match, caller, step)
    },
  ),

  move: seatAction(
    {
      step: wholeNumber(),
      moves: v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(MAX_BATCH)),
    },
    (match, seat, now, { step, moves }) => afterMove(match, seat, step, moves, now),
  ),

  comeBack: seatAction({}, afterReturn),

  resign: seatAction({}, afterResigning),

  remind: seatAction({ had: wholeNumber(MAX_REMINDERS) }, (match, seat, _now, { had }) =>
    match.seats[seat].reminders === had ? withSeat(match, seat, { reminders: had + 1 }) : match,
  ),

  rematch: action(v.strictObject(about), async ({ id }, caller) => {
    const room = await sitAtRematch(await asSeat(id, caller, (match) => match), caller)
    if (freeSeat(room) >= 0) await asSeat(id, caller, (match) => ({ ...match, hasRematch: true }))
    return snapshotOf(room, caller)
  }),

  result: action(v.strictObject({ id: Id }), async ({ id }, caller) => {
    const stored = await openResult(id, caller)
    return { ...endingOf(stored), day: dayOf(stored), isOwn: stored.owner === caller.openid }
  }),

  replay: action(v.strictObject({ id: Id, from: wholeNumber() }), async ({ id, from }, caller) =>
    reelOf(await openResult(id, caller), from),
  ),

  mine: action(v.strictObject({}), async (_, caller) => ({
    rooms: await myRooms(caller),
    now: caller.now,
  })),

  ...(SHIPS.adventure && {
    classRooms: action(v.strictObject({}), async (_, caller) => ({
      rooms: await classRooms(caller),
    })),
  }),

  playDaily: action(v.strictObject({ game: Game }), async ({ game }, caller) =>
    snapshotOf(await playDaily(game, caller), caller),
  ),

  daily: action(
    v.strictObject({ game: Game, classId: v.optional(Id), day: v.optional(wholeNumber()) }),
    dailyBoard,
  ),
}

export const main = serve(actions, { runsGames: true })
