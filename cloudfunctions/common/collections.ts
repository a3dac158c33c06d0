import { SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import { GAME_IDS } from '../../miniprogram/utils/core/game'

export type Direction = 'asc' | 'desc'

export interface Index {
  name: string
  keys: readonly (readonly [field: string, direction: Direction])[]
  unique?: boolean
}

/** The forms of CloudBase security rule that the local cloud can enforce. */
export type AccessRule = boolean | `doc.${string} == auth.openid` | `auth.openid in doc.${string}`

export interface CollectionDeclaration {
  indexes: readonly Index[]
  /** What a client may do directly. Cloud functions are not bound by it. */
  access: { read: AccessRule; write: AccessRule }
}

export type CollectionDeclarations = Readonly<Record<string, CollectionDeclaration>>

/** A leading minus sorts a field downwards. */
function index(...fields: string[]): Index {
  const keys = fields.map(
    (field) => [field.replace('-', ''), field.startsWith('-') ? 'desc' : 'asc'] as const,
  )
  return { name: keys.map(([field]) => field).join('_'), keys }
}

function forFunctionsOnly(...indexes: Index[]): CollectionDeclaration {
  return { indexes, access: { read: false, write: false } }
}

/** Every collection that exists. The local cloud refuses any other. */
export const COLLECTIONS = {
  results: forFunctionsOnly(
    index('owner', '-finishedAt', '-_id'),
    index('owner', 'isCounted'),
    index('named'),
    index('owner', '-receivedAt'),
  ),
  statistics: forFunctionsOnly(),
  players: forFunctionsOnly(
    index('listed', '-totalExp'),
    index('isLeaving'),
    index('listed', 'week', '-weekExp'),
    ...SUBJECTS.map((subject) => index('listed', 'grade', `-${subject}Ability`)),
    ...GAME_IDS.map((game) => index('listed', `-${game}Rating`)),
  ),
  weeks: forFunctionsOnly(
    index('listed', 'week', 'rank', '-exp'),
    index('listed', 'week', '-exp'),
    index('owner', 'week'),
  ),
  settlement: forFunctionsOnly(),
  classes: forFunctionsOnly(
    { ...index('code'), unique: true },
    index('people'),
    index('group'),
    index('nextExpiry'),
  ),
  matches: forFunctionsOnly(
    index('people'),
    index('code'),
    index('classId', 'stage'),
    index('dueAt'),
  ),
  /** Each holds a version number and a day, under an id that does not lead to its match. */
  pulses: { indexes: [index('day')], access: { read: true, write: false } },
  deals: forFunctionsOnly(index('day')),
  scoringRooms: forFunctionsOnly(
    { ...index('code'), unique: true },
    index('people'),
    index('expiresAt'),
  ),
  sets: forFunctionsOnly(index('classId'), index('owner'), index('isGone')),
  setQuestions: forFunctionsOnly(index('setId', 'order', '_id'), index('keys')),
  drafts: forFunctionsOnly(index('owner'), index('classId'), index('expiresAt')),
  importRates: forFunctionsOnly(),
  draftPages: forFunctionsOnly(index('draftId')),
  assignments: forFunctionsOnly(index('classId'), index('author')),
  homework: forFunctionsOnly(index('classId'), index('owner')),
  departures: forFunctionsOnly(index('at')),
  misses: forFunctionsOnly(),
  reports: forFunctionsOnly(index('owner', '_id')),
} as const satisfies CollectionDeclarations

export type CollectionName = keyof typeof COLLECTIONS

/** Our assumption of CloudBase's limit on a field's name. WeChat's documentation gives none. */
export const MAX_FIELD_NAME = 32
