// A player's one document. Everything that an answer changes is in it, so one write settles it all.

import type { AdventureEvent } from '../../miniprogram/utils/adventure/events'
import type { Profile } from '../../miniprogram/utils/adventure/profile'
import { SUBJECTS, type Grade, type Subject } from '../../miniprogram/utils/adventure/vocabulary'
import type { Me } from '../../miniprogram/utils/api/adventure'
import type { GameId } from '../../miniprogram/utils/core/game'
import type { PinRefusal } from '../../miniprogram/utils/guardian/orders'
import type { LastAnswer, Mistake, OpenQuestions, SeenDay } from './quiz'
import type { RateWindow } from './rate'
import type { Versioned } from './revise'

/** A subject board needs this many answers in its subject. */
const ABILITY_ANSWERS = 30
const NO_ABILITY = 0

export type AbilityField = `${Subject}Ability`
/** 0 before the first rated match. */
export type RatingField = `${GameId}Rating`

/** Copies of what the boards sort by, where an index can reach them. */
export interface Standing extends Record<AbilityField | RatingField, number> {
  grade: Grade
  totalExp: number
  week: number
  weekExp: number
}

/** Its `_id` is the player's openid. */
export interface Player extends Versioned, Standing, OpenQuestions, Omit<Me, 'mistakes' | 'now'> {
  consent: { version: number; at: number }
  /** Set while the account is being deleted, after which nothing more is written for it. */
  isLeaving: boolean
  last: LastAnswer | null
  seen: SeenDay[]
  /** The fingerprints asked in the latest run of a stage. */
  inRun: string[]
  mistakes: Mistake[]
  /** The latest week whose prize has been paid. Weeks are settled in order. */
  paidWeek: number
  /** Classes being joined right now, which count towards the limit. */
  joining: { classId: string; until: number }[]
  /** The latest matches that have paid, with what each paid. */
  paidMatches: { id: string; events: AdventureEvent[] }[]
  /** The latest call, other than an answer, that earned something. A repeat of it is told the same. */
  receipt: { callId: string; events: AdventureEvent[] } | null
  /** While there is a `guard`: its PIN's hash, and the latest order with how it ended. */
  pin?: { hash: string; request: string; refusal: PinRefusal | null } | null
  writes: RateWindow
  rooms: RateWindow
  codeTries: RateWindow
  textChecks: RateWindow
}

export function standingOf(
  { grade, exp, week, subjects, games }: Profile,
  showsAbility: boolean,
): Standing {
  const abilities = SUBJECTS.map((subject) => {
    const { stat, answered } = subjects[subject]
    // Rounded as it is shown, so that scores that look equal share a rank.
    const ability =
      showsAbility && answered >= ABILITY_ANSWERS ? Math.round(stat * 10) / 10 : NO_ABILITY
    return [`${subject}Ability`, ability]
  })
  return {
    ...(Object.fromEntries(abilities) as Record<AbilityField, number>),
    forestRating: games.forest.rating ?? 0,
    valeRating: games.vale.rating ?? 0,
    grade,
    totalExp: exp,
    week: week.key,
    weekExp: week.exp,
  }
}

/** Built field by field, so that no answer key can slip into a reply. */
export function meOf(player: Player, now: number): Me {
  const { profile, alias, name, listed, showsAbility, championUntil, prizes, version } = player
  const due = player.mistakes.filter(({ card }) => card.due <= now).length
  const mistakes = { total: player.mistakes.length, due }
  return {
    profile,
    alias,
    name,
    listed,
    showsAbility,
    championUntil,
    prizes,
    mistakes,
    ...(player.guard && { guard: player.guard, use: player.use ?? null }),
    version,
    now,
  }
}
