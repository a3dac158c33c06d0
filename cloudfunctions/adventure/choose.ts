// Which question comes next.

import { stageById, type Stage } from '../../miniprogram/utils/adventure/maps'
import type { Profile } from '../../miniprogram/utils/adventure/profile'
import { questionRating, targetFor } from '../../miniprogram/utils/adventure/rating'
import { STAGE_QUESTIONS } from '../../miniprogram/utils/adventure/stages'
import { bandOf, type Activity, type Subject } from '../../miniprogram/utils/adventure/vocabulary'
import type { Random } from '../../miniprogram/utils/core/random'
import { shelvesOf, type Found, type Shelf } from './questions/bank'

// Costs are in rating points: a question's distance from the target, plus these.
const VARIETY = 130
const SEEN_THIS_WEEK = 120
/** More than any distance. */
const JUST_SEEN = 10_000
const OPEN_ELSEWHERE = 2 * JUST_SEEN
/** Keeps practice near the syllabus of the pupil's own grade while that grade has anything that fits. */
const PER_GRADE_AWAY = 40
const BOSS_EDGE = 60

/** What the pupil has met, by fingerprint. */
export interface History {
  /** How many questions ago, or Infinity. */
  recency: (fingerprint: string) => number
  /** The questions of the stage under way, which it never repeats, however long it is put aside. */
  inRun: readonly string[]
  /** The questions that are open in other activities. */
  open: readonly string[]
}

interface Brief {
  shelves: readonly Shelf[]
  target: number
}

function practiceBrief({ subjects }: Profile, subject: Subject): Brief {
  return { shelves: shelvesOf(subject), target: targetFor(subjects[subject].rating) }
}

/** A stage asks nothing from above the pupil's grade, unless its whole map is. */
function stageBrief({ grade, subjects }: Profile, { skills, band, subject, isBoss }: Stage): Brief {
  const isWithinReach = (shelf: Shelf): boolean => shelf.grade <= grade || band > bandOf(grade)
  return {
    shelves: shelvesOf(subject).filter(
      (shelf) => skills.includes(shelf.skill) && isWithinReach(shelf),
    ),
    target: targetFor(subjects[subject].rating) + (isBoss ? BOSS_EDGE : 0),
  }
}

function staleness(fingerprint: string, { recency, inRun, open }: History): number {
  if (inRun.includes(fingerprint)) return Infinity
  if (open.includes(fingerprint)) return OPEN_ELSEWHERE
  const ago = recency(fingerprint)
  if (ago === Infinity) return 0
  return ago <= STAGE_QUESTIONS ? JUST_SEEN : SEEN_THIS_WEEK + SEEN_THIS_WEEK / ago
}

export function chooseQuestion(
  profile: Profile,
  activity: Extract<Activity, { kind: 'stage' | 'practice' }>,
  history: History,
  random: Random,
): Found {
  const { shelves, target } =
    activity.kind === 'practice'
      ? practiceBrief(profile, activity.subject)
      : stageBrief(profile, stageById(activity.stage) as Stage)
  const ranked = shelves
    .map((shelf) => ({
      shelf,
      cost:
        Math.abs(questionRating(shelf.grade, shelf.difficulty) - target) +
        PER_GRADE_AWAY * Math.abs(shelf.grade - profile.grade) +
        VARIETY * random(),
    }))
    .sort((one, other) => one.cost - other.cost)

  let best: { found: Found; cost: number } | undefined
  for (const { shelf, cost: shelfCost } of ranked) {
    if (best && best.cost <= shelfCost) break
    for (const found of shelf.sample(random)) {
      const cost = shelfCost + staleness(found.fingerprint, history)
      if (!best || cost < best.cost) best = { found, cost }
    }
  }
  return (best as { found: Found }).found
}
