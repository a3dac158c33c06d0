// Creating a class and getting into one.

import type { ClassSummary, ClubApi, Joined } from '../../miniprogram/utils/api/club'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { classes, memberOf, withIndexes, type Class } from '../common/classes'
import { newCode, tryCode } from '../common/codes'
import type { Caller } from '../common/handler'
import { idFrom, randomId } from '../common/randomness'
import { CONFLICT, retrying } from '../common/revise'
import { reviseClass } from '../common/reviseClass'
import { groupOf } from './groups'
import { isOwnGroup, join, type Arrival } from './membership'
import { checkName } from './names'
import { addNewcomer } from './newcomers'
import { withPlace } from './places'
import { summaryOf } from './views'

function insertClass(_id: string, name: string, owner: string): Promise<Class> {
  return retrying(async () => {
    const fresh = withIndexes({
      _id,
      version: 1,
      name,
      code: newCode(),
      group: '',
      settings: {
        weekly_exp: true,
        class_rank: true,
        subject_rank: false,
        rating: true,
        hidesGames: false,
      },
      members: [{ id: randomId(), player: owner, roster: '', role: 'owner' }],
      waiting: [],
      removed: [],
      former: [],
      declined: [],
    })
    // Refused for a repeat of this request, or for a code that another class has.
    return (await classes.insertOnce(fresh)) ? fresh : ((await classes.get(_id)) ?? CONFLICT)
  })
}

export async function createClass(
  { name, request }: ClubApi['create']['input'],
  caller: Caller,
): Promise<ClassSummary | null> {
  const id = idFrom('class', caller.openid, request)
  await checkName(name, caller)
  const created = await withPlace(caller, id, () => insertClass(id, name, caller.openid))
  const member = memberOf(created, caller.openid)
  return member ? summaryOf(created, member) : null
}

/** Anyone in a group can give it a class, so a group with several names none of them. */
async function onlyClassOf(group: string): Promise<string | undefined> {
  if (group === '') return undefined
  const found = await classes.find({ where: { group }, limit: 2, fields: ['version'] })
  return found.length === 1 ? found[0]._id : undefined
}

function outcomeOf(current: Class, { player, group, roster }: Arrival): Joined | null {
  const member = memberOf(current, player)
  if (!member) return null
  return {
    ...summaryOf(current, member),
    isOwnGroup: isOwnGroup(current, group),
    isRosterFixed: roster !== '' && roster !== member.roster,
  }
}

/** A card whose code has been renewed still works inside the class's own group. */
export async function joinClass(
  { code = '', group: cloudId, roster = '', isFollowUp }: ClubApi['join']['input'],
  caller: Caller,
): Promise<Joined | null> {
  const { openid, now } = caller
  const byCode = await tryCode(classes, code, caller)
  const group = cloudId ? await groupOf(cloudId) : ''
  const id = byCode ?? (await onlyClassOf(group))
  if (id) {
    await checkName(roster, caller)
    const arrival = { player: openid, group, roster }
    const joined = await withPlace(caller, id, () =>
      reviseClass(
        id,
        now,
        (current) => {
          if (isFollowUp && current.declined.some(({ player }) => player === openid))
            throw new RuleError('DECLINED', 'A teacher has declined your application')
          return join(current, arrival, now)
        },
        (stored, changed) => addNewcomer(stored, changed, openid),
      ),
    )
    if (joined) return outcomeOf(joined, arrival)
  }
  throw new RuleError('NO_SUCH_CLASS', 'No class has that code. It may have been renewed')
}
