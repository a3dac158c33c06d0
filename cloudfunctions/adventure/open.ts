// The open questions: one for each activity, and none in two activities.

import { isDeepStrictEqual } from 'node:util'
import type { Activity } from '../../miniprogram/utils/adventure/vocabulary'
import { DAY_MS, WEEK_DAYS } from '../../miniprogram/utils/core/calendar'
import type { Player } from '../common/player'
import { openQuestions, type Asked } from '../common/quiz'
import { withSeen } from './seen'

/**
 * How many of each kind wait aside. Practice and review have six in all, and lose none. An assignment
 * asks the same again and is not timed, so it loses nothing when its question goes.
 */
const KEPT: Readonly<Record<Activity['kind'], number>> = {
  practice: Infinity,
  review: Infinity,
  stage: 16,
  assignment: 5,
}

export function kindOf({ question }: Asked): Activity['kind'] {
  return question.activity.kind
}

export function openIn(player: Player, activity: Activity): Asked | undefined {
  return openQuestions(player).find(({ question }) =>
    isDeepStrictEqual(question.activity, activity),
  )
}

export function openWith(player: Player, ticket: string): Asked | undefined {
  return openQuestions(player).find(({ question }) => question.ticket === ticket)
}

export function withoutOpen(player: Player, gone: Asked | undefined): Player {
  const { asked, aside } = player
  return {
    ...player,
    asked: asked === gone ? null : asked,
    aside: aside.filter((each) => each !== gone),
  }
}

/** No copy of a teacher's question waits long, since its assignment may have been withdrawn. */
function hasLapsed(asked: Asked, now: number): boolean {
  return kindOf(asked) === 'assignment' && now - asked.issuedAt > WEEK_DAYS * DAY_MS
}

/**
 * Makes this the latest question, and sets the others aside. If it is open in another activity, it moves
 * from there with its first time, or one verdict would give the other's key.
 */
export function withOpen(player: Player, asked: Asked, now: number): Player {
  const twin = openQuestions(player).find(({ fingerprint }) => fingerprint === asked.fingerprint)
  const others = openQuestions(player).filter((each) => each !== twin && !hasLapsed(each, now))
  const isKept = (each: Asked): boolean =>
    others.filter((other) => kindOf(other) === kindOf(each)).indexOf(each) < KEPT[kindOf(each)]
  // A stage's question that makes room has been seen, and so pays as easy if it is met again.
  const seen = others
    .filter((each) => kindOf(each) === 'stage' && !isKept(each))
    .reduce(
      (sofar, { fingerprint }) => withSeen(sofar, fingerprint, player.profile.today.key),
      player.seen,
    )
  const { issuedAt } = twin ?? asked
  return { ...player, asked: { ...asked, issuedAt }, aside: others.filter(isKept), seen }
}
