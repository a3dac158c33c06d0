// From a confirmed draft into a set, a step at a time. A step that is cut short is simply made again.

import type { DraftSummary, SetLabels } from '../../miniprogram/utils/api/importing'
import { isRuleError, RuleError } from '../../miniprogram/utils/core/errors'
import { FILE_LIMITS, type QuestionDraft } from '../../miniprogram/utils/teaching/index'
import type { Draft } from '../common/drafts'
import type { Caller } from '../common/handler'
import { idFrom } from '../common/randomness'
import { MAX_SETS, readSet, removeSets, setQuestions, sets, type SetQuestion } from '../common/sets'
import { noSuchSet, requireTeacher } from './access'
import { holdersOf, keyOf, wellFormed } from './known'
import { recount } from './library'
import { loadRows, MARKS, remark, reviseDraft, rowsIn, summaryOf, type Mark } from './rows'
import { MAX_SCREENED, requireFit, screen, textOf } from './screening'

async function createSet(draft: Draft, labels: SetLabels, caller: Caller): Promise<string> {
  const { classId, owner } = draft
  const _id = idFrom('set', draft._id)
  if ((await sets.count({ classId })) >= MAX_SETS && !(await readSet(_id)))
    throw new RuleError('TOO_MANY_SETS', `A class holds ${MAX_SETS} sets. Delete one first`)
  await requireFit(labels.name, caller)
  const createdAt = caller.now
  await sets.insertOnce({
    ...labels,
    _id,
    version: 1,
    classId,
    owner,
    size: 0,
    createdAt,
    isGone: false,
  })
  // The class or the account may have ended meanwhile, and its deletion passed this set by.
  await requireTeacher(classId, caller).catch(async (error: unknown) => {
    if (isRuleError(error)) await removeSets({ _id })
    throw error
  })
  return _id
}

async function requireRoom(setId: string, count: number): Promise<void> {
  const set = await readSet(setId)
  if (!set) throw noSuchSet()
  if (set.size + count > FILE_LIMITS.questions)
    throw new RuleError('SET_FULL', `A set holds ${FILE_LIMITS.questions} questions`)
}

export async function confirm(
  draft: Draft,
  labels: SetLabels | undefined,
  caller: Caller,
): Promise<DraftSummary> {
  if (draft.stage === 'confirmed') return summaryOf(draft)
  const { problem, ready } = summaryOf(draft).counts
  if (problem > 0)
    throw new RuleError('PROBLEMS_LEFT', `Mend or drop the ${problem} problem(s) first`)
  if (ready === 0) throw new RuleError('NOTHING_TO_IMPORT', 'There is no new question to import')
  let { setId } = draft
  if (setId) await requireRoom(setId, ready)
  else if (labels) setId = await createSet(draft, labels, caller)
  else throw new RuleError('INVALID_INPUT', 'labels: A new set needs them', { field: 'labels' })
  return summaryOf(await reviseDraft(draft._id, () => ({ stage: 'confirmed', setId })))
}

async function lastOrderIn(setId: string): Promise<number> {
  const orderBy = [['order', 'desc']] as const
  const last = await setQuestions.find({ where: { setId }, orderBy, limit: 1, fields: ['order'] })
  return last[0]?.order ?? 0
}

export async function step(draft: Draft, caller: Caller): Promise<DraftSummary> {
  if (draft.stage !== 'confirmed') throw new RuleError('NOT_CONFIRMED', 'Confirm the preview first')
  const { _id: draftId, classId, setId } = draft
  const rows = await loadRows(draft, rowsIn(draft, 'ready').slice(0, MAX_SCREENED))
  if (rows.length === 0) return summaryOf(draft)
  const entries = rows.map(({ row, draft: typed }) => {
    const question = wellFormed(typed as QuestionDraft)
    return { row, question, key: keyOf(classId, question), source: `${draftId}:${row}` }
  })
  const [verdicts, held, lastOrder] = await Promise.all([
    screen(
      entries.map(({ question }) => textOf(question)),
      caller,
    ),
    holdersOf(entries.map(({ key }) => key)),
    lastOrderIn(setId),
  ])

  const marks = new Map<number, Mark>()
  const added: SetQuestion[] = []
  for (const [index, isFit] of verdicts.entries()) {
    const { row, question, key, source } = entries[index]
    const holder = held.get(key)
    if (holder) marks.set(row, holder.source === source ? MARKS.added : MARKS.known)
    else if (!isFit) marks.set(row, MARKS.refused)
    else {
      const order = lastOrder + added.length + 1
      const stored = { _id: key, version: 1, setId, order, keys: [key], source, question }
      added.push(stored)
      held.set(key, stored)
      marks.set(row, MARKS.added)
    }
  }
  await requireRoom(setId, added.length)
  // If another call got there first, the rows stay ready, and the next step finds what it stored.
  if (added.length > 0 && !(await setQuestions.insertOnce(added))) marks.clear()
  await recount(setId)
  return remark(draftId, [MARKS.ready], marks)
}
