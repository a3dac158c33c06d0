import type { Profile } from './profile'
import type { Bonus } from './rewards'
import type { Payout, Terms } from './vocabulary'

/** Why an answer paid less than it might have. */
export type Reduction = 'dailyLimit' | 'noSpeed' | 'seen' | 'farBelow' | 'paidAhead' | Terms

/** Each event with a payout has been paid. */
export type AdventureEvent =
  | ({ type: 'answer'; bonuses: Bonus[]; reductions: Reduction[]; shielded: boolean } & Payout)
  | ({ type: 'stage'; stage: string; right: number; wrong: number; stars: number } & Payout)
  | ({ type: 'quest' | 'achievement'; id: string } & Payout)
  | ({ type: 'match'; ratingChange: number | null } & Payout)
  | { type: 'level'; level: number }

/** One command being carried out, on a copy of the profile. */
export interface Step {
  profile: Profile
  events: AdventureEvent[]
}

/** The only way that EXP is earned, so the week's count and the events always add up. */
export function pay({ profile, events }: Step, event: AdventureEvent & Payout): void {
  profile.exp += event.exp
  profile.week.exp += event.exp
  profile.gold += event.gold
  events.push(event)
}
