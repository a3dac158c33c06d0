import { dayKey, weekKey } from '../core/calendar'
import { GAME_IDS, type GameId } from '../core/game'
import { tableOf } from '../core/lists'
import { bonusOf, type ItemId, type Outfit } from './items'
import { startingRating } from './rating'
import { BASE_STAT } from './stats'
import { SUBJECTS, type Grade, type Subject } from './vocabulary'

export interface SubjectRecord {
  stat: number
  rating: number
  answered: number
}

/** What starts afresh at midnight. */
export interface Today {
  key: number
  answered: number
  /** Answers to teachers' questions, which count for no quest. */
  assigned: number
  /** How many of the day's paid places those hold, by what each paid. */
  held: { right: number; wrong: number }
  correct: number
  bySubject: Record<Subject, number>
  streak: number
  bestStreak: number
  shieldsUsed: number
  questsDone: string[]
  /** Cloud-run matches played out. */
  matches: number
  /** A mark for each rival of each rated match. */
  ratedAgainst: string[]
}

export interface GameStanding {
  played: number
  won: number
  /** Null before the first rated match. */
  rating: number | null
}

/** A stage under way. */
export interface Run {
  stage: string
  right: number
  wrong: number
}

export type First =
  'hard' | 'lightning' | 'stage' | 'perfect' | 'boss' | 'review' | 'finale' | 'dailyDeal'

/** Plain JSON. Every list in it is bounded by a catalogue, so it stops growing. */
export interface Profile {
  grade: Grade
  /** In total: the level is derived from it. */
  exp: number
  gold: number
  answered: number
  /** Right answers in a row. */
  streak: number
  bestStreak: number
  /** The streak that bonuses use, which a shield keeps through a wrong answer. */
  bonusStreak: number
  /** Whether each of the latest answers was right, oldest first. */
  recent: boolean[]
  subjects: Record<Subject, SubjectRecord>
  games: Record<GameId, GameStanding>
  owned: ItemId[]
  worn: Outfit
  achievements: string[]
  firsts: First[]
  /** The best result of each cleared stage. */
  stars: Record<string, number>
  /** Stages whose stat has been reached. They stay open if it falls again. */
  unlocked: string[]
  run: Run | null
  /** The subject of the latest stage, where the home page carries on. */
  subject: Subject
  today: Today
  week: { key: number; exp: number }
}

export function newDay(key: number): Today {
  const bySubject = tableOf(SUBJECTS, () => 0)
  return {
    key,
    answered: 0,
    assigned: 0,
    held: { right: 0, wrong: 0 },
    correct: 0,
    bySubject,
    streak: 0,
    bestStreak: 0,
    shieldsUsed: 0,
    questsDone: [],
    matches: 0,
    ratedAgainst: [],
  }
}

export function newProfile(grade: Grade, now: number): Profile {
  return {
    grade,
    exp: 0,
    gold: 0,
    answered: 0,
    streak: 0,
    bestStreak: 0,
    bonusStreak: 0,
    recent: [],
    subjects: tableOf(SUBJECTS, () => ({
      stat: BASE_STAT,
      rating: startingRating(grade),
      answered: 0,
    })),
    games: tableOf(GAME_IDS, () => ({ played: 0, won: 0, rating: null })),
    owned: [],
    worn: {},
    achievements: [],
    firsts: [],
    stars: {},
    unlocked: [],
    run: null,
    subject: 'math',
    today: newDay(dayKey(now)),
    week: { key: weekKey(now), exp: 0 },
  }
}

export function shieldsLeft({ worn, today }: Profile): number {
  return Math.max(0, bonusOf(worn).streakProtect - today.shieldsUsed)
}

export function noteFirst({ firsts }: Profile, first: First): void {
  if (!firsts.includes(first)) firsts.push(first)
}
