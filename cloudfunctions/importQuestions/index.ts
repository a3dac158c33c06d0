import * as v from 'valibot'
import { DIFFICULTIES, GRADES, SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import {
  MAX_PASTED_LENGTH,
  MAX_SET_NAME_LENGTH,
  ROW_STATES,
  SCRIPTS,
  type ImportingApi,
} from '../../miniprogram/utils/api/importing'
import { FILE_LIMITS, TEACHER_KINDS, tidy } from '../../miniprogram/utils/teaching/index'
import { assignmentReport } from '../club/report'
import { AssignmentId } from '../common/assignments'
import { removeDrafts } from '../common/drafts'
import { action, serve, type Actions } from '../common/handler'
import { Id, wholeNumber } from '../common/input'
import { readSet, removeSets, setQuestions } from '../common/sets'
import { ownDraft, requireTeacher, taughtSet } from './access'
import { expectFile, paste, readFile } from './intake'
import {
  editQuestion,
  editSet,
  exportSet,
  listed,
  overview,
  questionIn,
  questionsOf,
  recount,
} from './library'
import { drop, mend, preview, restore, rowOf } from './review'
import { confirm, step } from './saving'
import { writeTemplate } from './writeQuestions'
import { writeReport } from './writeReport'

const MAX_FILE_NAME_LENGTH = 255

const Position = wholeNumber(2 * FILE_LIMITS.questions)
const Texts = v.array(v.string())

/** Only the shape: `checkQuestion` names what is wrong with the content. */
const Question = v.object({
  kind: v.picklist(TEACHER_KINDS),
  stem: v.string(),
  options: Texts,
  answers: v.array(wholeNumber()),
  blanks: v.array(Texts),
  explanation: v.string(),
})

const Labels = v.strictObject({
  name: v.pipe(
    v.string(),
    v.transform((name) => tidy(name).replace(/\s+/g, ' ')),
    v.nonEmpty('Must not be empty'),
    v.maxLength(MAX_SET_NAME_LENGTH),
  ),
  subject: v.picklist(SUBJECTS),
  grade: v.picklist(GRADES),
  difficulty: v.picklist(DIFFICULTIES),
})

const source = { classId: Id, setId: v.optional(Id), request: Id }
const inDraft = { draftId: Id }
const aboutRow = { ...inDraft, row: Position }
const inSet = { setId: Id }
const aboutQuestion = { ...inSet, id: Id }

const actions: Actions<ImportingApi> = {
  sets: action(v.strictObject({ classId: Id }), ({ classId }, caller) => overview(classId, caller)),

  expectFile: action(
    v.strictObject({
      ...source,
      fileName: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_FILE_NAME_LENGTH)),
    }),
    expectFile,
  ),

  read: action(v.strictObject(inDraft), ({ draftId }, caller) => readFile(draftId, caller)),

  paste: action(
    v.strictObject({ ...source, text: v.pipe(v.string(), v.maxLength(MAX_PASTED_LENGTH)) }),
    paste,
  ),

  preview: action(
    v.strictObject({ ...inDraft, state: v.picklist(ROW_STATES), from: Position }),
    async ({ draftId, state, from }, caller) =>
      preview(await ownDraft(draftId, caller), state, from),
  ),

  row: action(v.strictObject(aboutRow), async ({ draftId, row }, caller) =>
    rowOf(await ownDraft(draftId, caller), row),
  ),

  mend: action(
    v.strictObject({ ...aboutRow, question: Question }),
    async ({ draftId, row, question }, caller) =>
      mend(await ownDraft(draftId, caller), row, question),
  ),

  drop: action(
    v.strictObject({ ...inDraft, row: v.optional(Position) }),
    async ({ draftId, row }, caller) => drop(await ownDraft(draftId, caller), row),
  ),

  restore: action(v.strictObject(aboutRow), async ({ draftId, row }, caller) =>
    restore(await ownDraft(draftId, caller), row),
  ),

  confirm: action(
    v.strictObject({ ...inDraft, labels: v.optional(Labels) }),
    async ({ draftId, labels }, caller) => confirm(await ownDraft(draftId, caller), labels, caller),
  ),

  step: action(v.strictObject(inDraft), async ({ draftId }, caller) =>
    step(await ownDraft(draftId, caller), caller),
  ),

  discard: action(v.strictObject(inDraft), async ({ draftId }, { openid }) => {
    await removeDrafts({ _id: draftId, owner: openid })
    return null
  }),

  questions: action(v.strictObject({ ...inSet, from: Position }), async ({ setId, from }, caller) =>
    questionsOf(await taughtSet(setId, caller), from),
  ),

  question: action(v.strictObject(aboutQuestion), async ({ setId, id }, caller) =>
    listed(await questionIn(await taughtSet(setId, caller), id)),
  ),

  editQuestion: action(
    v.strictObject({ ...aboutQuestion, version: wholeNumber(), question: Question }),
    async ({ setId, ...edit }, caller) =>
      editQuestion(await taughtSet(setId, caller), edit, caller),
  ),

  deleteQuestion: action(v.strictObject(aboutQuestion), async ({ setId, id }, caller) => {
    await taughtSet(setId, caller)
    await setQuestions.remove({ _id: id, setId })
    return recount(setId)
  }),

  editSet: action(v.strictObject({ ...inSet, labels: Labels }), async ({ setId, labels }, caller) =>
    editSet(await taughtSet(setId, caller), labels, caller),
  ),

  deleteSet: action(v.strictObject(inSet), async ({ setId }, caller) => {
    const set = await readSet(setId)
    if (!set) return null
    await requireTeacher(set.classId, caller)
    await removeSets({ _id: setId })
    return null
  }),

  exportSet: action(v.strictObject({ ...inSet, from: Position }), async ({ setId, from }, caller) =>
    exportSet(await taughtSet(setId, caller), from),
  ),

  exportReport: action(
    v.strictObject({
      classId: Id,
      assignment: AssignmentId,
      names: v.optional(v.record(Id, Id), {}),
      script: v.optional(v.picklist(SCRIPTS), 'hans'),
    }),
    async ({ names, script, ...input }, caller) => {
      const workbook = await writeReport(await assignmentReport(input, caller), names, script)
      return { base64: workbook.toString('base64'), next: null }
    },
  ),

  template: action(v.strictObject({}), async () => ({
    base64: (await writeTemplate()).toString('base64'),
    next: null,
  })),
}

export const main = serve(actions)
