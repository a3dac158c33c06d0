// What becomes of sets and drafts when a class or an account ends, or time passes.

import { is } from './database'
import { drafts, importRates, removeDrafts } from './drafts'
import { removeSets, setQuestions, sets } from './sets'

/** The longest question is 18 KB, so these leave half of a reply's 1 MB for the rest of the page. */
export const EXPORTED_QUESTIONS = 28

export async function removeClassQuestions(classId: string): Promise<void> {
  await Promise.all([removeSets({ classId }), removeDrafts({ classId })])
}

/** A set stays with its class, as nobody's. Those of a class that has ended went with it. */
export async function eraseAuthored(owner: string): Promise<void> {
  await Promise.all([
    sets.update({ owner }, { owner: '' }),
    removeDrafts({ owner }),
    importRates.remove({ _id: owner }),
  ])
}

export async function tidyAuthored(now: number): Promise<void> {
  await Promise.all([removeSets({ isGone: true }), removeDrafts({ expiresAt: is().lte(now) })])
}

/** A page of the questions in a teacher's sets. The first also lists the sets and the drafts. */
export async function authoredBy(
  owner: string,
  page: number,
): Promise<{ setQuestions: object[]; sets?: object[]; drafts?: object[] }> {
  const made = await sets.findAll({ owner })
  const questions = await setQuestions.find({
    where: { setId: is().in(made.map(({ _id }) => _id)) },
    orderBy: [
      ['setId', 'asc'],
      ['order', 'asc'],
      ['_id', 'asc'],
    ],
    skip: page * EXPORTED_QUESTIONS,
    limit: EXPORTED_QUESTIONS,
    fields: ['setId', 'question'],
  })
  if (page > 0) return { setQuestions: questions }
  const unfinished = await drafts.findAll({ owner }, ['classId', 'fileName', 'expiresAt'])
  return { setQuestions: questions, sets: made, drafts: unfinished }
}
