// Every code that a call or a stored value can be refused with. `text/hans/failures.ts` words each.

import { keysOf } from './lists'

/** What a caller may conclude from each kind of refusal. */
const KINDS = {
  /** No reply came, so the call may or may not have run. */
  unanswered: { mayPass: true, stopsOthers: true },
  /** The call lost a race, and is worth sending again at once. */
  busy: { mayPass: true, stopsOthers: true },
  /** Nothing is wrong with the call, but now is not its time. */
  early: { mayPass: true, stopsOthers: true },
  /** Something that the call relies on has failed. */
  fault: { mayPass: true, stopsOthers: false },
  /** The cloud serves this caller nothing until they have updated or enrolled. */
  shutOut: { mayPass: false, stopsOthers: true },
  /** What the call names is not there, or not for this caller. */
  absent: { mayPass: false, stopsOthers: false },
  /** The rules do not allow it as things stand. */
  barred: { mayPass: false, stopsOthers: false },
  /** What was sent, or what is stored, is itself wrong. */
  invalid: { mayPass: false, stopsOthers: false },
}

export type ErrorKind = keyof typeof KINDS

const CODES = {
  unanswered: ['UNREACHABLE', 'READ_CUT_SHORT'],
  busy: ['BUSY'],
  early: ['RATE_LIMITED', 'SERVER_OUTDATED', 'QUIET_HOURS'],
  fault: [
    'INTERNAL',
    'CHECK_UNAVAILABLE',
    'NEWER_VERSION',
    'NO_UPLOAD',
    'DEVICE_FULL',
    'CANNOT_CHOOSE',
    'CANNOT_DRAW',
  ],
  shutOut: ['CLIENT_OUTDATED', 'NO_CONSENT', 'UNAUTHENTICATED'],
  absent: [
    'NOT_FOUND',
    'NO_SUCH_STAGE',
    'NO_SUCH_SKILL',
    'NO_SUCH_QUESTION',
    'NO_SUCH_CLASS',
    'NOT_IN_CLASS',
    'NO_SUCH_MEMBER',
    'NO_SUCH_ASSIGNMENT',
    'NO_SUCH_SET',
    'NO_QUESTIONS',
    'QUESTION_GONE',
    'NO_SUCH_DRAFT',
    'NO_SUCH_ROW',
    'NO_SUCH_MATCH',
    'NO_SEAT',
    'NO_SUCH_SCORING_ROOM',
  ],
  barred: [
    'TIMER_ONLY',
    'NOT_ALLOWED',
    'TEXT_REFUSED',
    // The guardian
    'GUARDED',
    'WRONG_PIN',
    'PIN_LOCKED',
    // The adventure
    'STAGE_LOCKED',
    'ENOUGH_FOR_TODAY',
    'NOT_FOR_SALE',
    'LEVEL_TOO_LOW',
    'NOT_ENOUGH_GOLD',
    'NOT_OWNED',
    // Classes
    'BANNED',
    'DECLINED',
    'CLASS_FULL',
    'TOO_MANY_CLASSES',
    'TOO_MANY_BANS',
    'OWNER_CANNOT_LEAVE',
    'BOARD_OFF',
    'BAD_DUE_DAY',
    'TOO_MANY_ASSIGNMENTS',
    // Imports
    'EDITED_ELSEWHERE',
    'DUPLICATE',
    'NOT_CONFIRMED',
    'PROBLEMS_LEFT',
    'NOTHING_TO_IMPORT',
    'TOO_MANY_DRAFTS',
    'TOO_MANY_SETS',
    'SET_FULL',
    // Matches
    'GAMES_HIDDEN',
    'TOO_MANY_MATCHES',
    'ALREADY_STARTED',
    'NOT_PLAYING',
    'NOT_OVER',
    'RESIGNED',
    'STALE',
    'NOT_YOUR_TURN',
    'ILLEGAL_MOVE',
    'DAILY_PLAYED',
    'DAILY_HIDDEN',
    // The scorer
    'SCORING_ROOM_FULL',
    'NOT_YOUR_FOREST',
    'NONE_LEFT',
    'ROOM_IS_SET',
    'FOREST_IN_USE',
  ],
  invalid: [
    'UNKNOWN_ACTION',
    'INVALID_INPUT',
    'TOO_LARGE',
    'TOO_DEEP',
    'BAD_FORMAT',
    // Answers and assignments
    'NOT_A_NUMBER',
    'BAD_RESPONSE',
    'ASSIGNMENT_TOO_LARGE',
    // Game records
    'NOT_JSON',
    'BAD_RECORD',
    'BAD_OPTIONS',
    'BAD_MOVE',
    'UNFINISHED_GAME',
    'RULES_VERSION',
    // Scored tables
    'BAD_TABLE',
    'BAD_FOREST',
    'BAD_CAVE',
    'UNKNOWN_CARD',
    'WRONG_SIDE',
    'ILLEGAL_STACK',
    'DOES_NOT_FIT',
    // A file of questions
    'FILE_TOO_LARGE',
    'UNPACKED_TOO_LARGE',
    'SHEET_TOO_LARGE',
    'TEXT_TOO_LONG',
    'TOO_MANY_QUESTIONS',
    'EMPTY_FILE',
    'DAMAGED_FILE',
    'ENCRYPTED_FILE',
    'WRONG_FILE_KIND',
    'UNKNOWN_ENCODING',
    // One question
    'NO_STEM',
    'TOO_LONG',
    'HAS_PICTURE',
    'GARBLED_TEXT',
    'TOO_FEW_OPTIONS',
    'TOO_MANY_OPTIONS',
    'EMPTY_OPTION',
    'REPEATED_OPTION',
    'NO_ANSWER',
    'ANSWER_OUT_OF_RANGE',
    'TOO_MANY_ANSWERS',
    'BLANK_COUNT',
  ],
} as const

export type ErrorCode = (typeof CODES)[ErrorKind][number]

const KIND_OF_CODE = new Map<unknown, ErrorKind>(
  keysOf(KINDS).flatMap((kind) => CODES[kind].map((code) => [code, kind] as const)),
)

export function isErrorCode(value: unknown): value is ErrorCode {
  return KIND_OF_CODE.has(value)
}

export function kindOf(code: ErrorCode): ErrorKind {
  return KIND_OF_CODE.get(code) as ErrorKind
}

/** Whether the same call, sent again later, may succeed. */
export function mayPass(code: ErrorCode): boolean {
  return KINDS[kindOf(code)].mayPass
}

/** Whether the next call in a queue would fare no better. */
export function stopsOthers(code: ErrorCode): boolean {
  return KINDS[kindOf(code)].stopsOthers
}
