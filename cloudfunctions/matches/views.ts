// A match as one viewer may see it. No openid and nothing dealt gets past this file.

import type { MatchesApi, Room, Snapshot } from '../../miniprogram/utils/api/matches'
import { gameById } from '../../miniprogram/utils/games'
import { progressOf } from '../common/dealer'
import type { Caller } from '../common/handler'
import { isAbandoned, seatOf, type Match } from '../common/matches'
import { pulseOf } from '../common/pulses'
import { idFrom } from '../common/randomness'
import { summaryOf, type StoredResult } from '../common/results'
import { reminderTemplate } from './reminders'

export const ROOM_FIELDS = [
  'game',
  'rules',
  'boxes',
  'pace',
  'day',
  'stage',
  'seats',
  'actor',
  'dueAt',
  'code',
  'outcome',
  'hasRematch',
] as const

export function resultIdOf(matchId: string, openid: string): string {
  return idFrom('result', matchId, openid)
}

export function roomOf(
  match: Pick<Match, '_id' | (typeof ROOM_FIELDS)[number]>,
  openid: string,
): Room {
  const { _id: id, game, rules, boxes, pace, stage, actor, dueAt, hasRematch } = match
  const seat = seatOf(match, openid)
  return {
    id,
    game,
    rules,
    boxes,
    pace,
    isDaily: match.day > 0,
    stage,
    seats: match.seats.map(({ kind, alias, name, presence }) => ({ kind, alias, name, presence })),
    seat,
    actor,
    dueAt,
    code: seat === null ? '' : match.code,
    pulse: pulseOf(id),
    reminders: seat === null ? 0 : match.seats[seat].reminders,
    reminderTemplate: reminderTemplate(),
    missed: seat === null ? 0 : match.seats[seat].missed,
    isAbandoned: isAbandoned(match),
    hasRematch,
    resultId: seat !== null && stage === 'over' ? resultIdOf(id, openid) : '',
  }
}

export function snapshotOf(match: Match, { openid, now }: Caller, step?: number): Snapshot {
  const room = roomOf(match, openid)
  const table = match.dealt && progressOf(gameById(match.game), match.dealt, room.seat, step)
  return { version: match.version, now, room, table }
}

export function endingOf(
  stored: StoredResult,
): Pick<MatchesApi['result']['output'], 'result' | 'table'> {
  const { dealt, match } = stored
  const game = gameById(stored.game)
  const table =
    match && dealt?.rulesVersion === game.rulesVersion ? progressOf(game, dealt, match.seat) : null
  return { result: summaryOf(stored), table }
}
