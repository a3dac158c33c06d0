// The top of the quiz page: how far the pupil has got, and whom they face.

import { adventureText } from '../../text/index'
import { lookOf, NO_LOOK, percentDone } from '../../ui/looks'
import { EMBLEMS } from '../../ui/pictures'
import { stageById, type Stage } from '../../utils/adventure/maps'
import { PAID_ANSWERS_A_DAY } from '../../utils/adventure/places'
import { shieldsLeft, type Run } from '../../utils/adventure/profile'
import { BOSS_HEALTH, BOSS_LIVES, STAGE_QUESTIONS } from '../../utils/adventure/stages'
import { subjectOf, type Activity } from '../../utils/adventure/vocabulary'
import type { Me, Question, Verdict } from '../../utils/api/adventure'
import type { Task } from '../../utils/api/assignments'
import { range } from '../../utils/core/lists'
import { mapText, quizText } from '../text/index'
import { THEMES } from '../themes'
import { eventOf } from './card'

export const NO_ARENA = {
  theme: '',
  percent: 0,
  progress: '',
  streak: '',
  shields: 0,
  look: NO_LOOK,
  rival: '',
  /** For a boss: its health in percent, and the pupil's lives. */
  health: 0,
  lives: [] as { key: number; isLost: boolean }[],
  blow: '' as '' | 'hit' | 'hurt',
}

function stageOf(activity: Activity): Stage | undefined {
  return activity.kind === 'stage' ? stageById(activity.stage) : undefined
}

export function titleOf(activity: Activity): string {
  const { stagePlace } = mapText()
  const { subjectNames } = adventureText()
  const stage = stageOf(activity)
  if (stage) return stagePlace(stage)
  if (activity.kind === 'assignment') return quizText().page.homework
  return activity.kind === 'practice'
    ? quizText().practiceOf(subjectNames[activity.subject])
    : quizText().page.review
}

function stageArena(
  stage: Stage,
  { right, wrong }: Omit<Run, 'stage'>,
  isAnswered: boolean,
): Partial<typeof NO_ARENA> {
  const { bosses, scenery } = THEMES[stage.subject]
  if (stage.isBoss) {
    return {
      percent: percentDone(right, BOSS_HEALTH),
      progress: `${right} / ${BOSS_HEALTH}`,
      rival: bosses[stage.zone - 1],
      health: percentDone(BOSS_HEALTH - right, BOSS_HEALTH),
      lives: range(BOSS_LIVES).map((key) => ({ key, isLost: key >= BOSS_LIVES - wrong })),
    }
  }
  const sights = scenery[stage.band - 1]
  return {
    percent: percentDone(right + wrong, STAGE_QUESTIONS),
    progress: `${right + wrong + Number(!isAnswered)} / ${STAGE_QUESTIONS}`,
    rival: sights[stage.place % sights.length],
  }
}

/** An assignment moves no streak, so it shows none. */
function taskArena({ answered, size }: Task, isAnswered: boolean): Partial<typeof NO_ARENA> {
  const percent = percentDone(answered + Number(isAnswered), size)
  return { percent, progress: `${answered + 1} / ${size}`, streak: '', shields: 0 }
}

function reviewArena(answered: number, due: number): Partial<typeof NO_ARENA> {
  return { percent: percentDone(answered, answered + due), progress: quizText().dueCount(due) }
}

/** `answered` counts the answers since the page was opened. */
export function arenaOf(
  me: Me,
  { activity, skill, task }: Question,
  verdict: Verdict | null,
  answered: number,
): typeof NO_ARENA {
  const { profile } = me
  const subject = subjectOf(skill)
  const stage = stageOf(activity)
  const run = eventOf(verdict?.events ?? [], 'stage') ?? profile.run
  return {
    ...NO_ARENA,
    theme: subject,
    percent: percentDone(profile.today.answered, PAID_ANSWERS_A_DAY),
    progress: quizText().paidToday(profile.today.answered),
    streak: profile.bonusStreak > 0 ? adventureText().streakOf(profile.bonusStreak) : '',
    shields: shieldsLeft(profile),
    look: lookOf(me),
    rival: EMBLEMS[subject],
    blow: !verdict ? '' : verdict.isCorrect ? 'hit' : 'hurt',
    ...(activity.kind === 'review' && reviewArena(answered, me.mistakes.due)),
    ...(stage && run?.stage === stage.id && stageArena(stage, run, verdict !== null)),
    ...(task && taskArena(task, verdict !== null)),
  }
}

export const NO_ENDING = { title: '', stars: 0, tally: '', note: '', isHomework: false }

function homeworkEnding({ size, right: before }: Task, isCorrect: boolean): typeof NO_ENDING {
  const { ending, tally } = quizText()
  const right = before + Number(isCorrect)
  return {
    title: ending.homeworkDone,
    stars: 0,
    tally: tally(right, size - right),
    note: right < size ? ending.failedHint : '',
    isHomework: true,
  }
}

/** Null unless this verdict ended a stage or an assignment. */
export function endingOf(
  { events, isCorrect }: Verdict,
  { task }: Question,
): typeof NO_ENDING | null {
  if (task) return task.answered + 1 === task.size ? homeworkEnding(task, isCorrect) : null
  const end = eventOf(events, 'stage')
  if (!end) return null
  const { ending, tally, firstClear } = quizText()
  const prize = adventureText().payoutOf(end)
  const victory = stageById(end.stage)?.isBoss ? ending.bossDown : ending.cleared
  return {
    title: end.stars > 0 ? victory : ending.failed,
    stars: end.stars,
    tally: tally(end.right, end.wrong),
    note: end.stars === 0 ? ending.failedHint : prize && firstClear(prize),
    isHomework: false,
  }
}
