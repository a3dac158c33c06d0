// Asking and answering, as changes to a player. The database is not touched here.

import { isDeepStrictEqual } from 'node:util'
import type { AdventureEvent } from '../../miniprogram/utils/adventure/events'
import { subjectOf, type Activity } from '../../miniprogram/utils/adventure/vocabulary'
import type { Response, Verdict } from '../../miniprogram/utils/api/adventure'
import { RuleError } from '../../miniprogram/utils/core/errors'
import type { Random } from '../../miniprogram/utils/core/random'
import type { Player } from '../common/player'
import { withCommand } from '../common/players'
import { openQuestions, type Asked, type Mistake } from '../common/quiz'
import { chooseQuestion, type History } from './choose'
import { deal, hasKeyOf, isRight, markBlanks, posed } from './deal'
import { fromBank, nextReview, withAnswer, type Finder, type Offer } from './mistakes'
import { kindOf, openIn, openWith, withOpen, withoutOpen } from './open'
import { recencyIn, withSeen } from './seen'

/** Hours of play, and as many again of set work. It also bounds the record of the week's questions. */
const MAX_ANSWERS_A_DAY = 600

/** What has been fetched of teachers' questions. */
export interface Supply {
  /** The assignment's next question, unless it is finished. */
  assigned?: Offer
  find?: Finder
}

/** The questions that the stage under way has asked. */
function askedInRun({ profile: { run }, inRun }: Player): string[] {
  return run && run.right + run.wrong > 0 ? inRun : []
}

function historyOf(player: Player): History {
  return {
    recency: recencyIn(player.seen, player.profile.today.key),
    inRun: askedInRun(player),
    open: openQuestions(player).map(({ fingerprint }) => fingerprint),
  }
}

function offerFor(
  player: Player,
  activity: Activity,
  { assigned, find = fromBank }: Supply,
  now: number,
  random: Random,
): { offer: Offer | undefined; book: Mistake[] } {
  const { profile, mistakes: book } = player
  if (activity.kind === 'review') return nextReview(player, now, find)
  if (activity.kind === 'assignment') return { offer: assigned, book }
  const found = chooseQuestion(profile, activity, historyOf(player), random)
  return { offer: { problem: posed(found) }, book }
}

/** False once the question has been withdrawn or reworded, or its key has been mended. */
function stillStands(open: Asked, { assigned, find = fromBank }: Supply): boolean {
  if (open.filing) return isDeepStrictEqual(open.filing, assigned?.filing)
  const problem = find(open)?.problem
  return problem !== undefined && hasKeyOf(open, problem)
}

function issue(
  player: Player,
  { problem, task, ...setting }: Offer,
  activity: Activity,
  now: number,
  random: Random,
): Asked {
  const { grade, today } = player.profile
  if ((setting.terms ? today.assigned : today.answered) >= MAX_ANSWERS_A_DAY) {
    throw new RuleError('ENOUGH_FOR_TODAY', `The limit is ${MAX_ANSWERS_A_DAY} answers a day`)
  }
  const { ref, fingerprint } = problem
  const { question, ...key } = deal(problem, activity, grade, random)
  // The mistake book shows its answers, so a question in it is never new.
  const wasSeen =
    recencyIn(player.seen, today.key)(fingerprint) < Infinity ||
    player.mistakes.some((mistake) => mistake.fingerprint === fingerprint)
  return {
    question: task ? { ...question, task } : question,
    ...key,
    ...setting,
    ref,
    fingerprint,
    wasSeen,
    issuedAt: now,
  }
}

function facing(player: Player, asked: Asked, now: number): Player {
  const { fingerprint } = asked
  const { last, inRun } = player
  return {
    ...withOpen(player, asked, now),
    // Or a repeat of the last answer would fetch the open question's key.
    last: last?.asked.fingerprint === fingerprint ? null : last,
    inRun: kindOf(asked) === 'stage' ? [...new Set([...askedInRun(player), fingerprint])] : inRun,
  }
}

/**
 * Makes the activity's open question, or else a new one, the player's `asked`. That is left null only for
 * a review with nothing due, or an assignment that is finished.
 */
export function ask(
  before: Player,
  activity: Activity,
  now: number,
  random: Random,
  supply: Supply = {},
): { player: Player; result: AdventureEvent[] } {
  const { player: visitor, result } = withCommand(
    before,
    activity.kind === 'stage' ? { type: 'begin', stage: activity.stage } : { type: 'visit' },
    now,
  )
  const open = openIn(visitor, activity)
  if (open && stillStands(open, supply)) return { player: facing(visitor, open, now), result }

  const cleared = withoutOpen(visitor, open)
  const { offer, book } = offerFor(cleared, activity, supply, now, random)
  const player = { ...cleared, mistakes: book }
  if (!offer) return { player: { ...player, asked: null, aside: openQuestions(player) }, result }
  return { player: facing(player, issue(player, offer, activity, now, random), now), result }
}

export function answer(
  before: Player,
  ticket: string,
  response: Response,
  now: number,
): { player: Player; result: Verdict } {
  const { last } = before
  if (last?.asked.question.ticket === ticket) return { player: before, result: last.verdict }
  const asked = openWith(before, ticket)
  if (!asked) throw new RuleError('NO_SUCH_QUESTION', 'That ticket is none of your open questions')

  const { question, ref, fingerprint, wasSeen, issuedAt, terms } = asked
  const isCorrect = isRight(asked, response)
  const attempt = {
    activity: question.activity,
    subject: subjectOf(ref.skill),
    grade: ref.grade,
    difficulty: ref.difficulty,
    wasSeen,
    isCorrect,
    seconds: (now - issuedAt) / 1000,
    terms,
  }
  const { player, result: events } = withCommand(before, { type: 'answer', attempt }, now)
  const verdict = {
    isCorrect,
    response,
    answer: asked.answer,
    ...(asked.blanks && { filled: markBlanks(asked.blanks, question.stem, response) }),
    explanation: asked.explanation,
    events,
  }
  return {
    player: {
      ...withoutOpen(player, asked),
      last: { asked, verdict },
      // Set work must not cheapen the pupil's own questions. One whose key was news is in the book.
      seen: terms ? player.seen : withSeen(player.seen, fingerprint, player.profile.today.key),
      mistakes: withAnswer(player.mistakes, asked, isCorrect, now),
    },
    result: verdict,
  }
}
