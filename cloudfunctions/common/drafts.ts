// Imports under way. A draft's text is unchecked, so only its sender may ever see it.

import type { DraftRow } from '../../miniprogram/utils/api/importing'
import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { collection, is, type Where } from './database'
import type { RateWindow } from './rate'
import type { Versioned } from './revise'
import { deleteFiles } from './storage'

/** The most files that one request may delete. */
const AT_ONCE = 50

export interface Draft extends Versioned {
  owner: string
  classId: string
  setId: string
  fileName: string
  /** Where the upload is expected. Empty for pasted text. */
  fileId: string
  stage: 'waiting' | 'refused' | 'read' | 'confirmed'
  /** Kept so that a repeated `read` is refused alike, though the file is gone. */
  refusal: { code: string; message: string } | null
  /** A letter for each row. */
  marks: string
  /** The first row of each page. */
  pageStarts: number[]
  /** Skipped lines beyond those that have a row. */
  unlisted: number
  expiresAt: number
}

export interface DraftPage extends Versioned {
  draftId: string
  rows: DraftRow[]
}

/** Its `_id` is a teacher's openid. */
export interface ImportRates extends Versioned {
  reads: RateWindow
  checks: RateWindow
}

export const drafts = collection<Draft>('drafts')
export const draftPages = collection<DraftPage>('draftPages')
export const importRates = collection<ImportRates>('importRates')

/** The drafts that have been read, and are still to be finished or discarded. */
export function unfinishedAt(now: number): Where<Draft> {
  return { stage: is().in(['read', 'confirmed']), expiresAt: is().gt(now) }
}

/** A draft whose upload could not be deleted stays, as nobody's, for the timer to try again. */
const ORPHAN = { owner: '', classId: '', setId: '', fileName: '', refusal: null, version: 0 }

/** With their pages and uploads. The drafts go last, so that a repeat finishes the work. */
export async function removeDrafts(where: Where<Draft>): Promise<void> {
  const found = await drafts.find({ where, limit: AT_ONCE, fields: ['fileId'] })
  if (found.length === 0) return
  const idsOf = (some: typeof found): object => is().in(some.map(({ _id }) => _id))
  const [undeleted] = await Promise.all([
    deleteFiles(found.map(({ fileId }) => fileId)),
    draftPages.remove({ draftId: idsOf(found) }),
  ])
  const stuck = found.filter(({ fileId }) => undeleted.includes(fileId))
  if (stuck.length > 0)
    await drafts.update({ _id: idsOf(stuck) }, { ...ORPHAN, expiresAt: Date.now() + HOUR_MS })
  await drafts.remove({ _id: idsOf(found.filter((draft) => !stuck.includes(draft))) })
  if (found.length === AT_ONCE) await removeDrafts(where)
}
