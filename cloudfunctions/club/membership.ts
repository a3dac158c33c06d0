// Who may do what to a class. Each change is pure, and changes nothing when it is repeated.

import {
  BAN_DAYS,
  KEPT_DAYS,
  MAX_MEMBERS,
  type Outsider,
  type Role,
} from '../../miniprogram/utils/api/club'
import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import { RuleError } from '../../miniprogram/utils/core/errors'
import {
  allBut,
  memberOf,
  type Applicant,
  type Class,
  type FormerMember,
  type Member,
} from '../common/classes'
import { idFrom, randomId } from '../common/randomness'
import { requireRole, SENIORITY } from '../common/roles'

const APPLICATION_DAYS = 14
export const MAX_WAITING = MAX_MEMBERS
const MAX_BANS = 500
const MAX_FORMER = 500

export type Arrival = Pick<Applicant, 'player' | 'group' | 'roster'>

export function banHash({ _id }: Class, openid: string): string {
  return idFrom('ban', _id, openid)
}

export function isOwnGroup(current: Class, group: string): boolean {
  return group !== '' && group === current.group
}

function formerOf({ former }: Class, openid: string): FormerMember | undefined {
  return former.find(({ player }) => player === openid)
}

/** Someone who comes back and gives no roster name has their old one. */
function seat(current: Class, { id, player, roster }: Applicant): Class {
  const named = roster ? { roster, isSelfNamed: true } : formerOf(current, player)
  const entry = { id, player, roster: named?.roster ?? '', isSelfNamed: named?.isSelfNamed }
  return {
    ...current,
    members: [...current.members, { ...entry, role: 'pupil' }],
    waiting: allBut(current.waiting, player),
    former: allBut(current.former, player),
    declined: allBut(current.declined, player),
  }
}

function unseat(current: Class, { role, ...entry }: Member, now: number): Class {
  return {
    ...current,
    members: allBut(current.members, entry.player),
    former: [...current.former, { ...entry, until: now + KEPT_DAYS * DAY_MS }].slice(-MAX_FORMER),
  }
}

function seatOne(current: Class, applicant: Applicant): Class {
  if (current.members.length >= MAX_MEMBERS)
    throw new RuleError('CLASS_FULL', `A class holds ${MAX_MEMBERS} members`)
  return seat(current, applicant)
}

/** Makes a group the class's own, which lets in those who are waiting from it. */
function withGroup(current: Class, group: string): Class {
  const room = MAX_MEMBERS - current.members.length
  return current.waiting
    .filter((applicant) => applicant.group === group)
    .slice(0, room)
    .reduce(seat, { ...current, group })
}

/** Only a teacher can say which group is the class's: they do so by opening its card there. */
export function join(current: Class, { player, group, roster }: Arrival, now: number): Class {
  const member = memberOf(current, player)
  if (member) {
    const mayName = roster && (!member.roster || member.isSelfNamed)
    const named = mayName ? label(current, member.id, roster, { isSelfNamed: true }) : current
    return member.role !== 'pupil' && group && !current.group ? withGroup(named, group) : named
  }
  if (current.removed.some(({ hash }) => hash === banHash(current, player))) {
    throw new RuleError('BANNED', 'A teacher has barred you, and only they can undo it', {
      wasMember: formerOf(current, player) !== undefined,
    })
  }

  const earlier = current.waiting.find((applicant) => applicant.player === player)
  const applicant = {
    id: earlier?.id ?? formerOf(current, player)?.id ?? randomId(),
    player,
    group: group || (earlier?.group ?? ''),
    roster: roster || (earlier?.roster ?? ''),
    until: earlier?.until ?? now + APPLICATION_DAYS * DAY_MS,
  }
  if (isOwnGroup(current, group)) return seatOne(current, applicant)
  if (earlier)
    return {
      ...current,
      waiting: current.waiting.map((each) => (each === earlier ? applicant : each)),
    }
  if (current.waiting.length >= MAX_WAITING)
    throw new RuleError('CLASS_FULL', `${MAX_WAITING} people are already waiting`)
  return {
    ...current,
    waiting: [...current.waiting, applicant],
    declined: allBut(current.declined, player),
  }
}

/** Gives up whatever the player has in the class, or with `as`, only what they saw on their screen. */
export function leave(current: Class, openid: string, now: number, as?: Outsider): Class {
  const member = as ? undefined : memberOf(current, openid)
  if (member?.role === 'owner' && current.members.length > 1) {
    throw new RuleError('OWNER_CANNOT_LEAVE', 'Hand the class over first, or dissolve it')
  }
  if (member) return unseat(current, member, now)
  const waiting = as === 'declined' ? current.waiting : allBut(current.waiting, openid)
  return { ...current, waiting, declined: allBut(current.declined, openid) }
}

export function admit(current: Class, id: string, trustGroup: boolean): Class {
  const applicant = current.waiting.find((each) => each.id === id)
  if (!applicant) return current
  const admitted = seatOne(current, applicant)
  return trustGroup && applicant.group ? withGroup(admitted, applicant.group) : admitted
}

export function decline(current: Class, id: string, now: number): Class {
  const applicant = current.waiting.find((each) => each.id === id)
  if (!applicant) return current
  const { player } = applicant
  const news = { player, until: now + APPLICATION_DAYS * DAY_MS }
  return {
    ...current,
    waiting: allBut(current.waiting, player),
    declined: [...current.declined, news].slice(-MAX_WAITING),
  }
}

/** Bans a member or an applicant. */
export function remove(current: Class, actor: Member, id: string, now: number): Class {
  const target = [...current.members, ...current.waiting].find((each) => each.id === id)
  if (!target) return current
  if ('role' in target && SENIORITY[target.role] >= SENIORITY[actor.role]) {
    throw new RuleError('NOT_ALLOWED', 'You may remove only those below your own role')
  }
  if (current.removed.length >= MAX_BANS)
    throw new RuleError('TOO_MANY_BANS', `A class keeps ${MAX_BANS} bans. Lift one first`)
  const { player, roster } = target
  const ban = { id, player, roster, hash: banHash(current, player), until: now + BAN_DAYS * DAY_MS }
  const without = 'role' in target ? unseat(current, target, now) : decline(current, id, now)
  return { ...without, removed: [...current.removed, ban] }
}

export function pardon(current: Class, id: string): Class {
  return { ...current, removed: current.removed.filter((ban) => ban.id !== id) }
}

function memberWithId({ members }: Class, id: string): Member {
  const member = members.find((each) => each.id === id)
  if (member) return member
  throw new RuleError('NO_SUCH_MEMBER', 'The class has no member with that id')
}

export function label(
  current: Class,
  id: string,
  roster: string,
  { isSelfNamed = false } = {},
): Class {
  const target = memberWithId(current, id)
  return {
    ...current,
    members: current.members.map((member) =>
      member === target ? { ...member, roster, isSelfNamed } : member,
    ),
  }
}

/** Appointing an owner hands the class over, and makes the last one a teacher. */
export function appoint(current: Class, actor: Member, id: string, role: Role): Class {
  const target = memberWithId(current, id)
  if (target.role === role) return current
  requireRole(current, actor.player, 'owner')
  if (target === actor) throw new RuleError('OWNER_CANNOT_LEAVE', 'A class always has an owner')
  const roleOf = (member: Member): Role =>
    member === target ? role : member === actor && role === 'owner' ? 'teacher' : member.role
  return {
    ...current,
    members: current.members.map((member) => ({ ...member, role: roleOf(member) })),
  }
}
