// A room before its start. Each change is pure, and changes nothing when it is repeated.

import { FIRST_RATING } from '../../miniprogram/utils/adventure/matches'
import type { Pace, RoomSetup } from '../../miniprogram/utils/api/matches'
import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { seededRandom, shuffle } from '../../miniprogram/utils/core/random'
import type { BotLevel } from '../../miniprogram/utils/core/record'
import { gameById } from '../../miniprogram/utils/games'
import { newCode } from '../common/codes'
import { deal, newSeed } from '../common/dealer'
import { EMPTY_SEAT, isPerson, withSeat, type Match, type Seat } from '../common/matches'
import type { Player } from '../common/player'
import { idFrom, secretRandom } from '../common/randomness'
import { UNUSED } from '../common/rate'
import { resumed, STAND_IN } from './play'

/** How long a room waits for its start. */
const OPEN_MS: Readonly<Record<Pace, number>> = { live: HOUR_MS, slow: 3 * DAY_MS }

const MARK_LENGTH = 12

/** A chosen name is for classmates only. */
function seatFor(
  { _id, alias, name, profile }: Player,
  { game, classId }: Pick<RoomSetup, 'game' | 'classId'>,
): Seat {
  const rating = profile.games[game].rating ?? FIRST_RATING
  return { ...EMPTY_SEAT, kind: 'person', player: _id, alias, name: classId ? name : '', rating }
}

/** Throws for a table that the game does not have. */
export function newRoom(_id: string, setup: RoomSetup, host: Player, now: number): Match {
  const { game, rules, boxes, pace, classId = '' } = setup
  const seats = [seatFor(host, setup), ...setup.seats.map((kind) => ({ ...EMPTY_SEAT, kind }))]
  gameById(game).setup({ players: seats.length, rules, boxes }, seededRandom(0))
  return {
    _id,
    version: 1,
    game,
    rules,
    boxes,
    pace,
    day: 0,
    classId,
    code: newCode(),
    stage: 'open',
    seats,
    people: [host._id],
    dealt: null,
    actor: null,
    isLate: false,
    dueAt: now + OPEN_MS[pace],
    activeAt: now,
    outcome: null,
    hasRematch: false,
    writes: UNUSED,
  }
}

/** -1 for a room that is full or has started. */
export function freeSeat({ stage, seats }: Pick<Match, 'stage' | 'seats'>): number {
  return stage === 'open' ? seats.findIndex(({ kind }) => kind === 'empty') : -1
}

export function seated(match: Match, player: Player): Match {
  return withSeat(match, freeSeat(match), seatFor(player, match))
}

function choicesOf({ game, rules, boxes, pace, classId, seats }: Match): string {
  const kinds = seats.map((seat) => (isPerson(seat) ? 'empty' : seat.kind))
  return JSON.stringify([game, rules, boxes, pace, classId, kinds])
}

/**
 * A host who never heard that their room was open may ask for it with other choices. These hold until the
 * host has used the room. Anyone who has sat down stays, if it is still for them and has a seat.
 */
export function setUpAgain(earlier: Match, wanted: Match): Match {
  const [host, ...others] = earlier.seats
  const isUnused = earlier.writes.count === 0 && host.player === wanted.seats[0].player
  if (!isUnused || earlier.stage !== 'open' || choicesOf(earlier) === choicesOf(wanted))
    return earlier
  const isForThem = earlier.game === wanted.game && earlier.classId === wanted.classId
  return (isForThem ? others.filter(isPerson) : []).reduce(
    (room, guest) => withSeat(room, freeSeat(room), guest),
    { ...wanted, version: earlier.version, code: earlier.code },
  )
}

function requireHost(seat: number): void {
  if (seat !== 0) throw new RuleError('NOT_ALLOWED', "Only the room's host may do that")
}

export function withSeatKind(
  match: Match,
  by: number,
  {
    seat: index,
    kind,
    keepsPerson,
  }: { seat: number; kind: BotLevel | 'empty'; keepsPerson?: boolean },
): Match {
  if (match.stage !== 'open') throw new RuleError('ALREADY_STARTED', 'The match has started')
  requireHost(by)
  if (index < 1 || index >= match.seats.length) {
    throw new RuleError('INVALID_INPUT', 'seat: must be one of the other seats', { field: 'seat' })
  }
  if (keepsPerson && isPerson(match.seats[index]))
    throw new RuleError('STALE', 'Someone has just sat down there')
  return withSeat(match, index, { ...EMPTY_SEAT, kind })
}

/** Deals to the seats in the order that they have. */
export function dealtWith(match: Match, seed: string, now: number): Match {
  const { game, rules, boxes, seats } = match
  const dealt = deal(gameById(game), { players: seats.length, rules, boxes }, seed)
  return resumed({ ...match, stage: 'playing', code: '', dealt, activeAt: now, dueAt: now }, now)
}

function withMarks(seats: readonly Seat[]): Seat[] {
  const markOf = (one: string, other: string): string =>
    one && other && one !== other ? idFrom('pair', [one, other].sort()).slice(0, MARK_LENGTH) : ''
  return seats.map((seat) => ({
    ...seat,
    marks: seats.map(({ player }) => markOf(seat.player, player)),
  }))
}

export function started(match: Match, by: number, now: number): Match {
  if (match.stage !== 'open') return match
  requireHost(by)
  const filled = match.seats.map((seat): Seat =>
    seat.kind === 'empty' ? { ...seat, kind: STAND_IN } : seat,
  )
  return dealtWith({ ...match, seats: withMarks(shuffle(filled, secretRandom)) }, newSeed(), now)
}
