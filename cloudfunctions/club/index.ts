import * as v from 'valibot'
import { SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import {
  CLASS_BOARDS,
  OUTSIDERS,
  OVERALL_BOARDS,
  PAST_WEEKS,
  type Role,
  type Roster,
} from '../../miniprogram/utils/api/club'
import type { CloudApi } from '../../miniprogram/utils/api/index'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import { SHIPS } from '../../miniprogram/utils/core/parts'
import { AssignmentId } from '../common/assignments'
import { memberOf, type Class, type Member } from '../common/classes'
import { Code, newCode } from '../common/codes'
import { action, serve, type Actions, type Caller } from '../common/handler'
import { Id, wholeNumber } from '../common/input'
import { updateOf } from '../common/players'
import { reviseClass } from '../common/reviseClass'
import { notInClass, requireRole } from '../common/roles'
import { deleteAccount, exportData } from './account'
import { classAssignments, myHomework, withdraw } from './assignments'
import { board } from './board'
import { createClass, joinClass } from './joining'
import { admit, appoint, decline, label, leave, pardon, remove } from './membership'
import { checkName, ClassName, Name } from './names'
import { assignmentReport } from './report'
import { myClasses, rosterOf } from './views'

const MAX_CLOUD_ID_LENGTH = 512
const MAX_EXPORT_PAGE = 10_000

const Switch = v.exactOptional(v.boolean())

const inClass = { classId: Id }
const aboutMember = { ...inClass, member: Id }
const OneAssignment = v.strictObject({ ...inClass, assignment: AssignmentId })

/** Changes a class for someone of at least this role, and gives its roster. */
async function manage(
  classId: string,
  caller: Caller,
  least: Role,
  change: (current: Class, actor: Member) => Class,
): Promise<Roster> {
  const changed = await reviseClass(classId, caller.now, (current) =>
    change(current, requireRole(current, caller.openid, least)),
  )
  if (!changed) throw notInClass()
  return rosterOf(changed, requireRole(changed, caller.openid, 'teacher'))
}

const actions: Actions<CloudApi['club']> = {
  ...(SHIPS.adventure && {
    mine: action(v.strictObject({}), (_, caller) => myClasses(caller)),

    create: action(v.strictObject({ name: ClassName, request: Id }), createClass),

    join: action(
      v.strictObject({
        code: v.optional(Code),
        group: v.optional(v.pipe(v.string(), v.maxLength(MAX_CLOUD_ID_LENGTH))),
        roster: v.optional(Name),
        isFollowUp: v.optional(v.boolean()),
      }),
      joinClass,
    ),

    leave: action(
      v.strictObject({ ...inClass, as: v.optional(v.picklist(OUTSIDERS)) }),
      async ({ classId, as }, { openid, now }) => {
        await reviseClass(classId, now, (current) => leave(current, openid, now, as))
        return null
      },
    ),

    roster: action(v.strictObject(inClass), ({ classId }, caller) =>
      manage(classId, caller, 'teacher', (current) => current),
    ),

    admit: action(
      v.strictObject({ ...aboutMember, trustGroup: Switch }),
      ({ classId, member, trustGroup = false }, caller) =>
        manage(classId, caller, 'teacher', (current) => admit(current, member, trustGroup)),
    ),

    decline: action(v.strictObject(aboutMember), ({ classId, member }, caller) =>
      manage(classId, caller, 'teacher', (current) => decline(current, member, caller.now)),
    ),

    remove: action(v.strictObject(aboutMember), ({ classId, member }, caller) =>
      manage(classId, caller, 'teacher', (current, actor) =>
        remove(current, actor, member, caller.now),
      ),
    ),

    pardon: action(v.strictObject(aboutMember), ({ classId, member }, caller) =>
      manage(classId, caller, 'teacher', (current) => pardon(current, member)),
    ),

    label: action(
      v.strictObject({ ...aboutMember, roster: Name }),
      async ({ classId, member, roster }, caller) => {
        await checkName(roster, caller)
        return manage(classId, caller, 'teacher', (current) => label(current, member, roster))
      },
    ),

    appoint: action(
      v.strictObject({ ...aboutMember, role: v.picklist(['owner', 'teacher', 'pupil']) }),
      ({ classId, member, role }, caller) =>
        manage(classId, caller, 'teacher', (current, actor) =>
          appoint(current, actor, member, role),
        ),
    ),

    renewCode: action(v.strictObject({ ...inClass, code: Code }), ({ classId, code }, caller) =>
      manage(classId, caller, 'teacher', (current) =>
        current.code === code ? { ...current, code: newCode() } : current,
      ),
    ),

    forgetGroup: action(v.strictObject(inClass), ({ classId }, caller) =>
      manage(classId, caller, 'teacher', (current) => ({ ...current, group: '' })),
    ),

    configure: action(
      v.strictObject({
        ...inClass,
        name: v.optional(ClassName),
        weekly_exp: Switch,
        class_rank: Switch,
        subject_rank: Switch,
        rating: Switch,
        hidesGames: Switch,
      }),
      async ({ classId, name, ...switches }, caller) => {
        await checkName(name ?? '', caller)
        return manage(classId, caller, 'owner', (current) => ({
          ...current,
          name: name ?? current.name,
          settings: { ...current.settings, ...switches },
        }))
      },
    ),

    dissolve: action(v.strictObject(inClass), async ({ classId }, { openid, now }) => {
      await reviseClass(classId, now, (current) => {
        if (!memberOf(current, openid)) return current
        requireRole(current, openid, 'owner')
        return { ...current, members: [] }
      })
      return null
    }),

    board: action(
      v.strictObject({
        type: v.picklist([...OVERALL_BOARDS, ...CLASS_BOARDS]),
        classId: v.optional(Id),
        subject: v.optional(v.picklist(SUBJECTS)),
        game: v.optional(v.picklist(GAME_IDS)),
        weeksAgo: v.optional(wholeNumber(PAST_WEEKS)),
      }),
      board,
    ),

    homework: action(v.strictObject({}), (_, caller) => myHomework(caller)),

    assignments: action(v.strictObject(inClass), ({ classId }, caller) =>
      classAssignments(classId, caller),
    ),

    assignmentReport: action(OneAssignment, assignmentReport),

    withdraw: action(OneAssignment, withdraw),

    rename: action(v.strictObject({ name: Name }), async ({ name }, caller) => {
      await checkName(name, caller)
      return updateOf(caller, { type: 'visit' }, () => ({ name }))
    }),
  }),

  exportData: action(
    v.strictObject({ page: v.optional(wholeNumber(MAX_EXPORT_PAGE), 0) }),
    ({ page }, caller) => exportData(page, caller),
  ),

  deleteAccount: action(v.strictObject({}), (_, caller) => deleteAccount(caller)),
}

export const main = serve(actions)
