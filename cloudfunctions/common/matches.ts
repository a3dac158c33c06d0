// A room, and the match that it becomes, is one document.

import type { Pace, RoomSeat, Stage } from '../../miniprogram/utils/api/matches'
import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import type { GameId } from '../../miniprogram/utils/core/game'
import type { TableSetup } from '../../miniprogram/utils/core/record'
import type { Outcome } from '../../miniprogram/utils/core/replay'
import { collection, is } from './database'
import type { Dealt } from './dealer'
import { beat, removePulses } from './pulses'
import type { RateWindow } from './rate'
import { changedFields, compareAndSet, CONFLICT, retrying, type Versioned } from './revise'

export interface Seat extends RoomSeat {
  /** An openid, or empty. */
  player: string
  rating: number
  /** By seat, from the start: a mark for each pair, which outlasts the rival's account. */
  marks: string[]
  /** The moves that a person has made, and that a bot has made for them. */
  ownMoves: number
  botMoves: number
  /** How often their time has run out since they last moved. */
  missed: number
  /** 1 for the first to resign, and so on. Otherwise 0. */
  resignedAs: number
  reminders: number
  /** Names their latest batch, so that a repeat of it is known. */
  lastBatch: string
}

export interface Match extends Versioned, Omit<TableSetup, 'seats'> {
  game: GameId
  pace: Pace
  /** The day whose deal it is, or 0. */
  day: number
  classId: string
  code: string
  stage: Stage
  seats: Seat[]
  /** For an index: the openids in `seats`. */
  people: string[]
  dealt: Dealt | null
  actor: number | null
  /** The actor's time has run out, and a bot has yet to end their turn. */
  isLate: boolean
  /** When something is next due: a turn's end, a payout, or clearing the document away. */
  dueAt: number
  /** When a person last did anything. */
  activeAt: number
  /** Set as play ends. `isComplete` is false if it was abandoned, or resignations ended it. */
  outcome: (Outcome & { isComplete: boolean; at: number }) | null
  hasRematch: boolean
  writes: RateWindow
}

export const matches = collection<Match>('matches')

export const EMPTY_SEAT: Seat = {
  kind: 'empty',
  player: '',
  alias: null,
  name: '',
  presence: 'present',
  rating: 0,
  marks: [],
  ownMoves: 0,
  botMoves: 0,
  missed: 0,
  resignedAs: 0,
  reminders: 0,
  lastBatch: '',
}

export function seatOf({ seats }: Pick<Match, 'seats'>, openid: string): number | null {
  const seat = seats.findIndex(({ player }) => player === openid)
  return seat < 0 ? null : seat
}

function peopleIn(seats: readonly Seat[]): string[] {
  return seats.map(({ player }) => player).filter(Boolean)
}

export function withSeat(match: Match, index: number, changes: Partial<Seat>): Match {
  return {
    ...match,
    seats: match.seats.map((seat, at) => (at === index ? { ...seat, ...changes } : seat)),
  }
}

/** Before the start, seat 0 is the host's, so the next person moves up to it. */
export function vacate(match: Match, index: number): Match {
  const seats = withSeat(match, index, EMPTY_SEAT).seats
  const host = seats.find(({ player }) => player !== '')
  return { ...match, seats: host ? [host, ...seats.filter((seat) => seat !== host)] : seats }
}

export const isPerson = ({ kind }: Seat): boolean => kind === 'person'
export const isPresent = (seat: Seat): boolean => isPerson(seat) && seat.presence === 'present'
export const isStillIn = ({ presence }: Seat): boolean => presence !== 'resigned'

/** Whether a person still has someone to play against. */
export function isContested({ seats }: Pick<Match, 'seats'>): boolean {
  const remaining = seats.filter(isStillIn)
  return remaining.length > 1 && remaining.some(isPerson)
}

/** Whether it ended early with nobody beaten, which only everyone's absence brings about. */
export function isAbandoned(match: Pick<Match, 'seats' | 'outcome'>): boolean {
  return match.outcome?.isComplete === false && isContested(match)
}

export function withResigned(match: Match, seat: number): Match {
  if (!isStillIn(match.seats[seat])) return match
  const resignedAs = 1 + Math.max(...match.seats.map((each) => each.resignedAs))
  return withSeat(match, seat, { presence: 'resigned', resignedAs })
}

/** Every match in which a player has a seat. */
export function matchesOf<Field extends keyof Match>(
  openid: string,
  fields: readonly Field[],
): Promise<Pick<Match, Field | '_id'>[]> {
  return matches.findAll({ people: is().in([openid]) }, fields)
}

/** False if someone has written to it since. */
export async function removeMatch({ _id, version }: Versioned): Promise<boolean> {
  const isRemoved = await matches.remove({ _id, version })
  if (isRemoved) await removePulses([_id])
  return isRemoved
}

/** Clears the match away if `changed` is null, or a room with nobody in it. It tells no watcher. */
export async function storeChange(
  stored: Match,
  changed: Match | null,
): Promise<Match | null | typeof CONFLICT> {
  const people = peopleIn(changed?.seats ?? [])
  if (!changed || (people.length === 0 && changed.day === 0))
    return (await removeMatch(stored)) ? null : CONFLICT
  return compareAndSet(matches, stored, changedFields(stored, { ...changed, people }))
}

/** Changes a match atomically, and tells its watchers: three requests, or one if nothing changes. Null if it is gone. */
export function reviseMatch(
  id: string,
  now: number,
  change: (match: Match) => Match | null | Promise<Match | null>,
): Promise<Match | null> {
  return retrying(async () => {
    const stored = await matches.get(id)
    if (!stored) return null
    const after = await storeChange(stored, await change(stored))
    if (after && after !== CONFLICT && after.version > stored.version) await beat(after, now)
    return after
  })
}

/** Only its id still says anything, which keeps a new account from replaying a deal that it knows. */
function blankDaily(match: Match, now: number): Match {
  const outcome = { scores: [], ranks: [], isComplete: false, at: now }
  const seats = match.seats.map(() => EMPTY_SEAT)
  return { ...match, stage: 'over', seats, dealt: null, actor: null, outcome, dueAt: now + DAY_MS }
}

/** A deleted account resigns, and its seat keeps only the generated nickname. */
export function withoutPlayer(match: Match, openid: string, now: number): Match {
  const seat = seatOf(match, openid)
  if (seat === null) return match
  if (match.day > 0) return blankDaily(match, now)
  if (match.stage === 'open') return vacate(match, seat)
  const gone = withSeat(match, seat, { player: '', name: '', marks: [] })
  if (match.stage !== 'playing') return gone
  const resigned = withResigned(gone, seat)
  return match.actor === seat || !isContested(resigned) ? { ...resigned, dueAt: now } : resigned
}
