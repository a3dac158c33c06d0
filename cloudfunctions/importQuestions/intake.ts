// From an upload or pasted text to a draft. Each is parsed once.

import { DRAFT_DAYS, type DraftSummary } from '../../miniprogram/utils/api/importing'
import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { mayPass, type ErrorCode } from '../../miniprogram/utils/core/codes'
import { isRuleError, RuleError } from '../../miniprogram/utils/core/errors'
import { tidyDraft, type Place, type ReadResult } from '../../miniprogram/utils/teaching/index'
import { drafts, removeDrafts, unfinishedAt, type Draft } from '../common/drafts'
import type { Caller } from '../common/handler'
import { idFrom } from '../common/randomness'
import { deleteFiles, downloadFile, fileIdOf, sizeOfFile } from '../common/storage'
import { meter, noSuchSet, ownDraft, requireTeacher, taughtSet } from './access'
import { holdersOf, keyOf } from './known'
import { checkSize, readPastedQuestions, readQuestions } from './readQuestions'
import { MARKS, reviseDraft, storeRows, summaryOf } from './rows'

const MAX_DRAFTS = 10
const MAX_LISTED_SKIPS = 1000
/** How long an upload that is never read stays. */
const UPLOAD_MS = HOUR_MS

interface Source {
  classId: string
  setId?: string
  request: string
}

/** A draft's id derives from its sender, so nobody can have another's upload read. */
const cloudPathOf = (draftId: string): string => `imports/${draftId}`

async function openDraft(source: Source, fileName: string, caller: Caller): Promise<Draft> {
  const { classId, setId = '', request } = source
  const { openid: owner, now } = caller
  await requireTeacher(classId, caller)
  const _id = idFrom('draft', owner, classId, request)
  const earlier = await drafts.get(_id)
  if (earlier) return earlier
  if (setId && (await taughtSet(setId, caller)).classId !== classId) throw noSuchSet()
  if ((await drafts.count({ owner, ...unfinishedAt(now) })) >= MAX_DRAFTS)
    throw new RuleError('TOO_MANY_DRAFTS', `Finish or discard one of your ${MAX_DRAFTS} imports`)
  await meter('reads', caller)
  const draft: Draft = {
    ...{ _id, version: 1, owner, classId, setId, fileName },
    fileId: fileName && (await fileIdOf(cloudPathOf(_id))),
    stage: 'waiting',
    refusal: null,
    marks: '',
    pageStarts: [],
    unlisted: 0,
    expiresAt: now + UPLOAD_MS,
  }
  await drafts.insertOnce(draft)
  return draft
}

function placeOf({ line, sheet }: Place): Place {
  return sheet === undefined ? { line } : { line, sheet }
}

async function contentsOf(draft: Draft, read: ReadResult): Promise<Partial<Draft>> {
  const keys = read.questions.map((question) => keyOf(draft.classId, question))
  const known = await holdersOf(keys)
  const skipped = read.skipped.slice(0, MAX_LISTED_SKIPS)
  const entries = [
    ...read.questions.map((question, index) => ({
      ...placeOf(question),
      ...{ problem: null, draft: tidyDraft(question), text: '' },
      mark: known.has(keys[index]) ? MARKS.known : MARKS.ready,
    })),
    ...read.problems.map((problem) => ({
      ...placeOf(problem),
      ...{ problem: problem.code, draft: problem.draft, text: problem.answerText },
      mark: MARKS.problem,
    })),
    ...skipped.map((skip) => ({ ...skip, problem: null, draft: null, mark: MARKS.skipped })),
  ]
  const sheets = [...new Set(entries.map(({ sheet }) => sheet))]
  entries.sort(
    (one, other) =>
      sheets.indexOf(one.sheet) - sheets.indexOf(other.sheet) || one.line - other.line,
  )
  const rows = entries.map(({ mark, ...entry }, row) => ({ ...entry, row }))
  return {
    marks: entries.map(({ mark }) => mark).join(''),
    pageStarts: await storeRows(draft._id, rows),
    unlisted: read.skipped.length - skipped.length,
  }
}

/** Keeps what `read` gives, or why it refused, unless another call has done so first. */
async function fill(draft: Draft, read: () => Promise<ReadResult>, now: number): Promise<Draft> {
  if (draft.stage !== 'waiting') return draft
  const outcome = await read().then(
    async (result): Promise<Partial<Draft>> => ({
      ...(await contentsOf(draft, result)),
      stage: 'read',
      expiresAt: now + DRAFT_DAYS * DAY_MS,
    }),
    (error: unknown): Partial<Draft> => {
      if (!isRuleError(error) || mayPass(error.code)) throw error
      return { stage: 'refused', refusal: { code: error.code, message: error.message } }
    },
  )
  return reviseDraft(draft._id, ({ stage }) => (stage === 'waiting' ? outcome : {}))
}

function summaryOrRefusal(draft: Draft): DraftSummary {
  if (draft.refusal) throw new RuleError(draft.refusal.code as ErrorCode, draft.refusal.message)
  return summaryOf(draft)
}

export async function expectFile(
  { fileName, ...source }: Source & { fileName: string },
  caller: Caller,
): Promise<{ draftId: string; cloudPath: string }> {
  const { _id } = await openDraft(source, fileName, caller)
  return { draftId: _id, cloudPath: cloudPathOf(_id) }
}

async function readUpload({ fileId, fileName }: Draft): Promise<ReadResult> {
  const size = fileId ? await sizeOfFile(fileId) : null
  if (size === null) throw new RuleError('NO_UPLOAD', 'Upload the file to its cloudPath first')
  checkSize(size)
  return readQuestions(await downloadFile(fileId), fileName)
}

export async function readFile(draftId: string, caller: Caller): Promise<DraftSummary> {
  const draft = await ownDraft(draftId, caller)
  const filled = await fill(draft, () => readUpload(draft), caller.now)
  await deleteFiles([draft.fileId])
  return summaryOrRefusal(filled)
}

export async function paste(
  { text, ...source }: Source & { text: string },
  caller: Caller,
): Promise<DraftSummary> {
  const draft = await openDraft(source, '', caller)
  const filled = await fill(draft, () => readPastedQuestions(text), caller.now)
  // A file's refusal is kept because its upload is gone. A repeat of this call brings the text again.
  if (filled.refusal) await removeDrafts({ _id: draft._id })
  return summaryOrRefusal(filled)
}
