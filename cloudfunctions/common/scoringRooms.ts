// Scoring rooms as they are stored. A room is one document, changed by compare-and-set.

import type { Alias } from '../../miniprogram/utils/adventure/alias'
import { isEmpty, type SheetForest, type SheetOptions } from '../../miniprogram/utils/scorer/sheet'
import { collection, is } from './database'
import type { RateWindow } from './rate'
import { compareAndSet, CONFLICT, retrying, type Versioned } from './revise'

export interface Seat {
  player: string
  alias: Alias
  forest: SheetForest
  revision: number
  writes: RateWindow
  /** As its last write said, if it did. False once the player has asked for the count. */
  isEntering?: boolean
  /** The player has gone, and left a forest that is part of the count as it stands. */
  hasLeft?: boolean
}

export interface Room extends Versioned, SheetOptions {
  code: string
  expiresAt: number
  seats: Seat[]
  /** The seats' players, where an index can reach them. */
  people: string[]
}

export const rooms = collection<Room>('scoringRooms')

/** Null for a room that is not there, or that ends because everyone has left. `change` may run again. */
export function reviseSeats(id: string, change: (room: Room) => Seat[]): Promise<Room | null> {
  return retrying(async () => {
    const room = await rooms.get(id)
    if (!room) return null
    const seats = change(room)
    if (seats === room.seats) return room
    if (seats.every(({ hasLeft }) => hasLeft))
      return (await rooms.remove({ _id: id, version: room.version })) ? null : CONFLICT
    return compareAndSet(rooms, room, { seats, people: seats.map(({ player }) => player) })
  })
}

function without({ seats, people }: Room, openid: string): Seat[] {
  return people.includes(openid) ? seats.filter(({ player }) => player !== openid) : seats
}

/** Forests score against each other, so none is taken from a table that someone has counted. */
export async function leaveRoom(id: string, openid: string): Promise<null> {
  await reviseSeats(id, (room) => {
    const { seats } = room
    const own = seats.find(({ player }) => player === openid)
    if (!own || own.hasLeft) return seats
    const stays = !isEmpty(own.forest) && seats.some(({ isEntering }) => isEntering === false)
    if (!stays) return without(room, openid)
    return seats.map((seat) => (seat === own ? { ...own, hasLeft: true, isEntering: false } : seat))
  })
  return null
}

function roomsOf(openid: string): Promise<Room[]> {
  return rooms.findAll({ people: is().in([openid]) })
}

/** For a deleted account, whose forests go even from a counted table. */
export async function leaveScoringRooms(openid: string): Promise<void> {
  const joined = await roomsOf(openid)
  await Promise.all(joined.map(({ _id }) => reviseSeats(_id, (room) => without(room, openid))))
}

/** For an export: the player's own forests, and nothing of anyone else's. */
export async function scoredForestsOf(openid: string): Promise<object[]> {
  return (await roomsOf(openid)).flatMap(({ rules, boxes, expiresAt, seats }) =>
    seats
      .filter(({ player }) => player === openid)
      .map(({ forest }) => ({ rules, boxes, expiresAt, forest })),
  )
}

export async function removeExpiredRooms(now: number): Promise<void> {
  await rooms.remove({ expiresAt: is().lte(now) })
}
