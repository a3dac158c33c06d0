// A class's lists of people, and what a teacher may do about each of them.

import { callAsPlayer } from '../services/player'
import { adventureText } from '../text/index'
import { ask, askForText, choose } from '../ui/chrome'
import { withSpinner } from '../ui/spinner'
import type { Person, Role, Roster } from '../utils/api/club'
import type { Reply } from '../utils/core/reply'
import { classText } from './text/index'

type Action = keyof ReturnType<typeof classText>['actions']

export interface PersonRow {
  id: string
  animal: string
  title: string
  roster: string
  about: string
  badge: string
  actions: Action[]
}

export interface Section {
  key: 'waiting' | 'members' | 'removed'
  heading: string
  rows: PersonRow[]
  hasMore: boolean
}

function rowOf(
  { id, alias, name, roster }: Person,
  note: string,
  badge: string,
  actions: Action[],
): PersonRow {
  const nickname = alias ? adventureText().nameOf({ alias, name }) : classText().manage.gone
  const about = [roster && nickname, note].filter(Boolean).join(' · ')
  return {
    id,
    animal: alias?.animal ?? 'fallen-leaf',
    title: roster || nickname,
    roster,
    about,
    badge,
    actions,
  }
}

function actionsOn({ role, isMe }: Roster['members'][number], viewer: Role): Action[] {
  if (isMe) return ['label']
  if (viewer === 'owner')
    return ['label', role === 'pupil' ? 'teacher' : 'pupil', 'owner', 'remove']
  return role === 'pupil' ? ['label', 'remove'] : ['label']
}

/** Each section lists its first `shown` people. */
export function sectionsOf(
  { summary, members, waiting, removed }: Roster,
  shown: number,
): Section[] {
  const { manage, roles, fromGroup } = classText()
  const rows = {
    waiting: waiting.map((person) =>
      person.group > 0
        ? rowOf(person, fromGroup(person.group), '', ['admit', 'trustGroup', 'decline', 'ban'])
        : rowOf(person, manage.byCode, '', ['admit', 'decline', 'ban']),
    ),
    members: members.map((member) =>
      rowOf(
        member,
        member.isMe ? manage.me : member.roster ? '' : manage.noRoster,
        roles[member.role],
        actionsOn(member, summary.role),
      ),
    ),
    removed: removed.map((person) => rowOf(person, '', '', ['pardon'])),
  }
  return (['waiting', 'members', 'removed'] as const)
    .filter((key) => rows[key].length > 0)
    .map((key) => ({
      key,
      heading: `${manage[key]} · ${rows[key].length}`,
      rows: rows[key].slice(0, shown),
      hasMore: rows[key].length > shown,
    }))
}

/** Asks what to do about someone, and does it. Null if the teacher thinks better of it. */
export async function actOn(classId: string, row: PersonRow): Promise<Reply<Roster> | null> {
  const { actions, warnings, manage, join } = classText()
  const choice = await choose(row.actions.map((action) => ({ action, label: actions[action] })))
  if (!choice) return null
  const { action, label } = choice
  const warning = warnings[action]
  if (warning && !(await ask(`${label}：${row.title}`, warning, manage.sure))) return null

  const target = { classId, member: row.id }
  switch (action) {
    case 'admit':
    case 'trustGroup':
      return withSpinner(
        callAsPlayer('club', 'admit', { ...target, trustGroup: action === 'trustGroup' }),
      )
    case 'ban':
      return withSpinner(callAsPlayer('club', 'remove', target))
    case 'decline':
    case 'remove':
    case 'pardon':
      return withSpinner(callAsPlayer('club', action, target))
    case 'owner':
    case 'teacher':
    case 'pupil':
      return withSpinner(callAsPlayer('club', 'appoint', { ...target, role: action }))
    case 'label': {
      const roster = await askForText(label, row.roster, join.rosterHint)
      return roster === null
        ? null
        : withSpinner(callAsPlayer('club', 'label', { ...target, roster }))
    }
  }
}
