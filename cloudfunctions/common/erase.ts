import { assignments } from './assignments'
import { eraseAuthored } from './authored'
import { allBut, classesMentioning, type Class } from './classes'
import type { Caller } from './handler'
import { homework } from './homework'
import { matchesOf, reviseMatch, withoutPlayer } from './matches'
import { nullWithoutConsent, players, requireConsent } from './players'
import { reports } from './reports'
import { eraseName, results } from './results'
import { reviseClass } from './reviseClass'
import { leaveScoringRooms } from './scoringRooms'
import { statistics } from './statistics'
import { weeks } from './weeks'

/** An owner's class goes to a co-teacher, or ends. A ban keeps nothing but its hash and its date. */
function without(current: Class, openid: string): Class {
  const others = allBut(current.members, openid)
  const heir =
    others.find(({ role }) => role === 'owner') ?? others.find(({ role }) => role === 'teacher')
  return {
    ...current,
    members: heir
      ? others.map((member) => (member === heir ? { ...member, role: 'owner' } : member))
      : [],
    waiting: allBut(current.waiting, openid),
    former: allBut(current.former, openid),
    declined: allBut(current.declined, openid),
    removed: current.removed.map((ban) =>
      ban.player === openid ? { ...ban, player: '', roster: '' } : ban,
    ),
  }
}

/**
 * Removes everything of a player who `isLeaving`. Their own document goes last, so that an erasure
 * that is cut short can be found and carried on.
 */
export async function erase({ openid, now }: Caller): Promise<void> {
  const mentions = await classesMentioning(openid, now)
  const seated = await matchesOf(openid, ['version'])
  await Promise.all([
    ...seated.map(({ _id }) => reviseMatch(_id, now, (match) => withoutPlayer(match, openid, now))),
    eraseName(openid),
    leaveScoringRooms(openid),
    statistics.remove({ _id: openid }),
    ...mentions.map(({ _id }) => reviseClass(_id, now, (current) => without(current, openid))),
    assignments.update({ author: openid }, { author: '' }),
    ...[results, weeks, reports, homework].map((owned) => owned.remove({ owner: openid })),
  ])
  await eraseAuthored(openid)
  await players.remove({ _id: openid, isLeaving: true })
}

/** Carries on an erasure of this player's, if one was cut short. */
export async function finishLeaving(caller: Caller): Promise<void> {
  if ((await players.count({ _id: caller.openid, isLeaving: true })) > 0) await erase(caller)
}

/** For a call that has just stored something of a player's: a deletion may have passed it by. */
export async function eraseIfGone(caller: Caller): Promise<void> {
  await requireConsent(caller.openid).catch(async (error: unknown) => {
    nullWithoutConsent(error)
    await erase(caller)
    throw error
  })
}
