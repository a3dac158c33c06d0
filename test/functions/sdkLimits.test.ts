// The functions at the edges of what CloudBase's database and storage will do.

import type { CollectionName } from '../../cloudfunctions/common/collections'
import { stamped } from '../../cloudfunctions/common/formats'
import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { QUESTION_LIMITS } from '../../miniprogram/utils/teaching/index'
import { openidOf, openidsIn, useClub } from '../support/club'
import { UNHURRIED, UNHURRIED_TEST_MS } from '../support/database'

jest.setTimeout(UNHURRIED_TEST_MS)

const club = useClub(UNHURRIED)
const call = club.callsTo('importQuestions')
const owner = openidOf('teacher')
let classId: string

beforeEach(async () => {
  await club.seed('teacher')
  ;({ classId } = await club.found('teacher'))
  club.cloud.storage.files.clear()
  club.cloud.storage.failing.clear()
})

const insert = (name: CollectionName, documents: object[]) =>
  club.cloud.database.insert(
    name,
    documents.map((document) => stamped(name, { version: 1, ...document })),
  )

describe('when storage fails for one file', () => {
  let draftId: string
  let fileId: string

  beforeEach(async () => {
    const expected = await call('teacher', 'expectFile', {
      classId,
      request: 'r',
      fileName: 'a.csv',
    })
    const bytes = Buffer.from('题目,A,B,答案\n一加一,2,3,A\n')
    draftId = expected.draftId
    fileId = club.cloud.storage.upload(expected.cloudPath, bytes, owner)
    club.cloud.storage.failing.add(fileId)
  })

  test('the teacher is not told that the upload is missing, and can read it later', async () => {
    const { reply } = await club.run('importQuestions', 'teacher', 'read', { draftId })
    expect(reply).toMatchObject({ ok: false, code: 'INTERNAL' })
    club.cloud.storage.failing.clear()
    expect((await call('teacher', 'read', { draftId })).counts.ready).toBe(1)
  })

  test('an account is still erased, and the timer deletes its upload afterwards', async () => {
    await club.call('teacher', 'deleteAccount')
    expect(openidsIn(await club.everything())).toEqual([])
    expect(club.cloud.storage.files.size).toBe(1)
    club.cloud.storage.failing.clear()
    club.cloud.advance(HOUR_MS)
    await club.cloud.tick('settle')
    expect([club.cloud.storage.files.size, await club.cloud.database.count('drafts')]).toEqual([
      0, 0,
    ])
  })
})

test('an erasure takes its openid off more than 1,000 sets', async () => {
  const sets = range(1001).map((n) => ({ owner, classId: `other${n}`, isGone: false }))
  await insert('sets', sets)
  await club.call('teacher', 'deleteAccount')
  const { database } = club.cloud
  expect([await database.count('sets', { owner }), await database.count('sets')]).toEqual([0, 1001])
})

test('an export lists more than 1,000 scoring rooms', async () => {
  const room = { people: [owner], seats: [{ player: owner, forest: [] }] }
  const rooms = range(1001).map((code) => ({ ...room, code }))
  await insert('scoringRooms', rooms)
  expect((await club.call('teacher', 'exportData')).data.scoredForests).toHaveLength(1001)
})

test('a thousand of the longest questions fit each answer and reply of both exports', async () => {
  const { stem, option, options, explanation } = QUESTION_LIMITS
  const question = {
    kind: 'single',
    stem: '题'.repeat(stem),
    options: range(options).map((n) => `${n}`.padEnd(option, '项')),
    ...{ answers: [0], blanks: [], fixed: [] },
    explanation: '解'.repeat(explanation),
  }
  const [setId] = await insert('sets', [{ owner, classId, size: 1000, isGone: false }])
  const questions = range(1000).map((order) => ({ setId, order, question }))
  await insert('setQuestions', questions)
  expect((await call('teacher', 'exportSet', { setId, from: 0 })).next).toBeGreaterThan(0)
  expect((await club.call('teacher', 'exportData')).more).toBe(true)
})
