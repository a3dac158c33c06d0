// What one graded answer does to a profile.

import { pay, type Reduction, type Step } from './events'
import { bonusOf } from './items'
import { holdPlace, PAID_ANSWERS_A_DAY, reclaimPlace } from './places'
import { noteFirst, shieldsLeft, type Profile } from './profile'
import { isFarBelow, questionRating, ratingAfter } from './rating'
import { calculateRewards, LIGHTNING_LABEL } from './rewards'
import { advanceRun } from './stages'
import { updateSubjectStat } from './stats'
import type { Activity, Difficulty, Grade, Payout, Subject, Terms } from './vocabulary'

const RECENT_ANSWERS = 10

/** What the server knows about an answer. */
export interface Attempt {
  activity: Activity
  subject: Subject
  grade: Grade
  difficulty: Difficulty
  /** Whether the pupil met this question in the past week, or has it in the mistake book. */
  wasSeen: boolean
  isCorrect: boolean
  seconds: number
  /** Only for a question that a teacher set or wrote. */
  terms?: Terms
}

const NOTHING: Payout = { exp: 0, gold: 0 }

function reductionsFor({ today, recent, subjects }: Profile, attempt: Attempt): Reduction[] {
  const { subject, grade, difficulty, wasSeen } = attempt
  const applies: [Reduction, boolean][] = [
    ['dailyLimit', today.answered >= PAID_ANSWERS_A_DAY],
    ['noSpeed', recent.filter((wasRight) => !wasRight).length > RECENT_ANSWERS / 2],
    ['seen', difficulty !== 'easy' && wasSeen],
    [
      'farBelow',
      difficulty !== 'easy' &&
        isFarBelow(questionRating(grade, difficulty), subjects[subject].rating),
    ],
  ]
  return applies.filter(([, doesApply]) => doesApply).map(([reduction]) => reduction)
}

/** Says whether a shield was spent. */
function updateStreaks(profile: Profile, isCorrect: boolean): boolean {
  const { today } = profile
  for (const record of [profile, today]) {
    record.streak = isCorrect ? record.streak + 1 : 0
    record.bestStreak = Math.max(record.bestStreak, record.streak)
  }
  const shielded = !isCorrect && profile.bonusStreak > 0 && shieldsLeft(profile) > 0
  if (shielded) today.shieldsUsed++
  else profile.bonusStreak = isCorrect ? profile.bonusStreak + 1 : 0
  return shielded
}

function count(profile: Profile, attempt: Attempt, countsAs: Difficulty): void {
  const { subject, grade, difficulty, isCorrect } = attempt
  const { stat, rating, answered } = profile.subjects[subject]
  profile.subjects[subject] = {
    stat: updateSubjectStat(stat, isCorrect, countsAs),
    rating: ratingAfter(rating, answered, questionRating(grade, difficulty), isCorrect),
    answered: answered + 1,
  }
  profile.answered++
  profile.recent = [...profile.recent, isCorrect].slice(-RECENT_ANSWERS)
  profile.today.answered++
  profile.today.correct += Number(isCorrect)
  profile.today.bySubject[subject]++
}

/** Anyone can set themselves easy questions, so these earn no bonus and move nothing else. */
function recordAssigned(step: Step, terms: Terms, isCorrect: boolean): void {
  const { today } = step.profile
  const payout = terms === 'assigned' ? holdPlace(today, isCorrect) : NOTHING
  const reductions: Reduction[] = [payout ? terms : 'dailyLimit']
  today.assigned++
  pay(step, { type: 'answer', ...(payout ?? NOTHING), bonuses: [], reductions, shielded: false })
}

export function recordAnswer(step: Step, attempt: Attempt): void {
  if (attempt.terms) return recordAssigned(step, attempt.terms, attempt.isCorrect)
  const { profile } = step
  const { activity, isCorrect } = attempt
  const reductions = reductionsFor(profile, attempt)
  const countsAs =
    reductions.includes('seen') || reductions.includes('farBelow') ? 'easy' : attempt.difficulty
  const seconds = reductions.includes('noSpeed') ? Infinity : attempt.seconds
  const { bonuses, ...earned } = reductions.includes('dailyLimit')
    ? { ...NOTHING, bonuses: [] }
    : calculateRewards(isCorrect, countsAs, seconds, profile.bonusStreak, bonusOf(profile.worn))
  const ahead = reclaimPlace(profile.today)
  if (ahead) reductions.push('paidAhead')
  const exp = Math.max(0, earned.exp - (ahead?.exp ?? 0))
  const gold = Math.max(0, earned.gold - (ahead?.gold ?? 0))

  const shielded = updateStreaks(profile, isCorrect)
  count(profile, attempt, countsAs)
  pay(step, { type: 'answer', exp, gold, bonuses, reductions, shielded })

  if (isCorrect && countsAs === 'hard') noteFirst(profile, 'hard')
  if (isCorrect && activity.kind === 'review') noteFirst(profile, 'review')
  if (bonuses.some(({ label }) => label === LIGHTNING_LABEL)) noteFirst(profile, 'lightning')
  if (activity.kind === 'stage' && profile.run?.stage === activity.stage)
    advanceRun(step, profile.run, isCorrect)
}
