// What the `club` cloud function takes and gives: classes, boards and the account itself.

import type { Alias } from '../adventure/alias'
import type { Subject } from '../adventure/vocabulary'
import type { GameId } from '../core/game'
import { SHIPS } from '../core/parts'
import type { Update } from './adventure'

export const MAX_MEMBERS = 200
export const MAX_CLASSES = 5
export const MAX_NAME_LENGTH = 12
export const CODE_LENGTH = 6
export const BAN_DAYS = 180
/** How long a class keeps the marks of someone who has left it: more than a school term. */
export const KEPT_DAYS = 180

const GAME_BOARDS = SHIPS.games ? (['rating'] as const) : ([] as const)

export const OVERALL_BOARDS = ['weekly_exp', 'level', 'subject_rank', ...GAME_BOARDS] as const
/** Within a class, the order by level is `class_rank`. */
export const CLASS_BOARDS = ['weekly_exp', 'class_rank', 'subject_rank', ...GAME_BOARDS] as const
export type ClassBoard = (typeof CLASS_BOARDS)[number]
export type BoardType = ClassBoard | (typeof OVERALL_BOARDS)[number]

export const PAST_WEEKS = 12

export type Role = 'owner' | 'teacher' | 'pupil'

export interface ClassSettings extends Record<ClassBoard, boolean> {
  hidesGames: boolean
}

export interface ClassSummary {
  id: string
  name: string
  role: Role
  size: number
  settings: ClassSettings
  /** For teachers; empty and 0 for pupils. */
  code: string
  waiting: number
  hasGroup: boolean
}

export interface Joined extends ClassSummary {
  /** Whether the group that the card was opened in is the class's own. */
  isOwnGroup: boolean
  /** True if the roster name sent was not taken, because a teacher has written another. */
  isRosterFixed: boolean
}

/** How someone who is no member stands with a class. */
export const OUTSIDERS = ['applicant', 'declined'] as const
export type Outsider = (typeof OUTSIDERS)[number]

export interface MyClasses {
  classes: ClassSummary[]
  /** The ids of classes whose teachers have yet to answer. Nothing else of them is told. */
  awaiting: string[]
  /** The ids of those that have said no, until the player has read it. Absent when there are none. */
  declined?: string[]
}

/** Someone in a class, under an id that means nothing outside it. */
export interface Person {
  id: string
  alias: Alias | null
  name: string
  roster: string
}

/** For teachers only. */
export interface Roster {
  summary: ClassSummary
  members: (Person & { role: Role; isMe: boolean })[]
  /** `group` numbers the groups that they came from, from 1; 0 is none. */
  waiting: (Person & { group: number })[]
  removed: Person[]
}

export interface BoardQuery {
  type: BoardType
  /** Absent for an overall board. */
  classId?: string
  subject?: Subject
  /** For `rating`. */
  game?: GameId
  /** For `weekly_exp`. 0, the default, is this week. */
  weeksAgo?: number
}

export interface BoardRow {
  rank: number
  score: number
  alias: Alias
  /** Empty except within a class. */
  name: string
  level: number
  isChampion: boolean
  isMe: boolean
}

/** Why the viewer is not on a board. */
export type Absence =
  'unlisted' | 'noScore' | 'notChosen' | 'tooFewAnswers' | 'teacher' | 'noPrize' | 'unrated'

export interface Board {
  top: BoardRow[]
  /** The viewer between their neighbours. Empty if they are not on the board. */
  around: BoardRow[]
  absence: Absence | null
  /** The score that would move the viewer up; 0 at the top, and for a past week. */
  toMoveUp: number
  week: number
  /** True for an overall past week whose prizes are not all paid yet. */
  isSettling: boolean
  now: number
}

type InClass<Input = object> = { classId: string } & Input

export interface ClubApi {
  mine: { input: object; output: MyClasses }
  /** `request` is any text that the client keeps for its retries. */
  create: { input: { name: string; request: string }; output: ClassSummary | null }
  /**
   * `group` is the cloudID from `wx.getGroupEnterInfo`. Null means waiting for a teacher. `isFollowUp`
   * adds to an application, and does not renew one that has been declined.
   */
  join: {
    input: { code?: string; group?: string; roster?: string; isFollowUp?: boolean }
    output: Joined | null
  }
  /** With `as`, it drops only an application or the news of its refusal, and never a membership. */
  leave: { input: InClass<{ as?: Outsider }>; output: null }
  roster: { input: InClass; output: Roster }
  /** With `trustGroup`, the group that they came from becomes the class's own. */
  admit: { input: InClass<{ member: string; trustGroup?: boolean }>; output: Roster }
  decline: { input: InClass<{ member: string }>; output: Roster }
  remove: { input: InClass<{ member: string }>; output: Roster }
  pardon: { input: InClass<{ member: string }>; output: Roster }
  label: { input: InClass<{ member: string; roster: string }>; output: Roster }
  appoint: { input: InClass<{ member: string; role: Role }>; output: Roster }
  /** Renews only if `code` is still the class's, so a retry does not renew twice. */
  renewCode: { input: InClass<{ code: string }>; output: Roster }
  forgetGroup: { input: InClass; output: Roster }
  configure: { input: InClass<Partial<ClassSettings> & { name?: string }>; output: Roster }
  dissolve: { input: InClass; output: null }
  board: { input: BoardQuery; output: Board }
  /** An empty name goes back to the generated one. */
  rename: { input: { name: string }; output: Update }
  exportData: {
    input: { page: number }
    output: { data: Record<string, unknown[]>; more: boolean }
  }
  deleteAccount: { input: object; output: null }
}
