// Classes as their members may see them. No openid gets past this file.

import type { ClassSummary, MyClasses, Person, Roster } from '../../miniprogram/utils/api/club'
import { classesMentioning, memberOf, type Class, type Member } from '../common/classes'
import { is } from '../common/database'
import type { Caller } from '../common/handler'
import { players } from '../common/players'

export function summaryOf(current: Class, { role }: Member): ClassSummary {
  const { _id: id, name, members, settings } = current
  const forTeachers =
    role === 'pupil'
      ? { code: '', waiting: 0, hasGroup: false }
      : { code: current.code, waiting: current.waiting.length, hasGroup: current.group !== '' }
  return { id, name, role, size: members.length, settings, ...forTeachers }
}

export async function myClasses({ openid, now }: Caller): Promise<MyClasses> {
  const mentions = await classesMentioning(openid, now)
  const listedIn = (list: 'waiting' | 'declined'): string[] =>
    mentions
      .filter((each) => each[list].some(({ player }) => player === openid))
      .map(({ _id }) => _id)
  const declined = listedIn('declined')
  return {
    classes: mentions.flatMap((each) => {
      const member = memberOf(each, openid)
      return member ? [summaryOf(each, member)] : []
    }),
    awaiting: listedIn('waiting'),
    ...(declined.length > 0 && { declined }),
  }
}

export async function rosterOf(current: Class, viewer: Member): Promise<Roster> {
  const listed = [...current.members, ...current.waiting, ...current.removed]
  const found = await players.find({
    where: { _id: is().in(listed.map(({ player }) => player)), isLeaving: false },
    limit: listed.length,
    fields: ['alias', 'name'],
  })
  const byOpenid = new Map(found.map((player) => [player._id, player]))
  const personOf = ({ id, player, roster }: Omit<Member, 'role'>): Person => ({
    id,
    roster,
    alias: byOpenid.get(player)?.alias ?? null,
    name: '',
  })
  const groups = ['', ...new Set(current.waiting.map(({ group }) => group).filter(Boolean))]
  return {
    summary: summaryOf(current, viewer),
    // A chosen name is for classmates only.
    members: current.members.map((member) => ({
      ...personOf(member),
      name: byOpenid.get(member.player)?.name ?? '',
      role: member.role,
      isMe: member.id === viewer.id,
    })),
    waiting: current.waiting.map((applicant) => ({
      ...personOf(applicant),
      group: groups.indexOf(applicant.group),
    })),
    removed: current.removed.map(personOf),
  }
}
