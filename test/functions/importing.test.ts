import { readQuestions } from '../../cloudfunctions/importQuestions/readQuestions'
import type { DraftSummary } from '../../miniprogram/utils/api/importing'
import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { openidOf, useClub } from '../support/club'

const club = useClub()
const call = club.callsTo('importQuestions')
const labels = { name: '第一单元', subject: 'math', grade: 3, difficulty: 'easy' }
const HEADER = '题目,A,B,答案\n'
const PAPER = '小测验\n1. 哪个是鸟？\nA. 鲸 B. 燕\n答案：B\n2. 一周有____天。\n答案：7||七'
const sums = (count: number, stem = (n: number) => `${n} 加一是几？`) =>
  HEADER +
  range(count)
    .map((n) => `${stem(n)},是${n + 1},是${n + 2},A\n`)
    .join('')

let classId: string
let requests = 0

beforeEach(async () => {
  await club.seed('teacher', 'colleague', 'ann', 'stranger')
  ;({ classId } = await club.found('teacher', { pupils: ['colleague', 'ann'] }))
  await club.call('teacher', 'appoint', { classId, member: 'colleague', role: 'teacher' })
  club.cloud.storage.files.clear()
})

async function outcome(name: string, action: string, input: object) {
  const { reply } = await club.run('importQuestions', name, action, input)
  return reply.ok ? 'ok' : reply.code
}

const source = () => ({ classId, request: `r${requests++}` })
const paste = (text: string, more = {}) => call('teacher', 'paste', { ...source(), text, ...more })
const count = (collection: string) => club.cloud.database.count(collection)

async function upload(content: string | Buffer, fileName = 'a.csv') {
  const { draftId, cloudPath } = await call('teacher', 'expectFile', { ...source(), fileName })
  const fileId = club.cloud.storage.upload(cloudPath, Buffer.from(content), openidOf('teacher'))
  return { draftId, cloudPath, fileId }
}

async function read(content: string | Buffer, fileName?: string) {
  return call('teacher', 'read', { draftId: (await upload(content, fileName)).draftId })
}

async function save({ id: draftId }: DraftSummary) {
  let draft = await call('teacher', 'confirm', { draftId, labels })
  while (draft.counts.ready > 0) draft = await call('teacher', 'step', { draftId })
  return draft
}

async function stems(setId: string, from = 0) {
  const { questions } = await call('teacher', 'questions', { setId, from })
  return questions.map(({ question }) => question.stem)
}

describe('an upload', () => {
  test("is its sender's alone, and is deleted once read", async () => {
    const { draftId, cloudPath, fileId } = await upload(sums(3))
    const asClient = (name: string, query: string, method = 'GET') =>
      fetch(`${club.cloud.url}/storage?${query}`, {
        method,
        headers: { 'x-openid': openidOf(name) },
      })
    expect(await (await asClient('teacher', `fileID=${fileId}`)).text()).toBe(sums(3))
    expect((await asClient('colleague', `fileID=${fileId}`)).status).toBe(403)
    expect((await asClient('colleague', `cloudPath=${cloudPath}`, 'POST')).status).toBe(403)
    expect(await outcome('colleague', 'read', { draftId })).toBe('NO_SUCH_DRAFT')
    expect(await outcome('teacher', 'read', { draftId, fileID: fileId })).toBe('INVALID_INPUT')

    const draft = await call('teacher', 'read', { draftId })
    expect(draft.counts.ready).toBe(3)
    expect(club.cloud.storage.files.size).toBe(0)
    expect(await call('teacher', 'read', { draftId })).toEqual(draft)
    expect((await count('sets')) + (await count('setQuestions'))).toBe(0)
  })

  test.each([
    ['WRONG_FILE_KIND', 'a.pdf', Buffer.from('%PDF-1.7')],
    ['DAMAGED_FILE', 'a.xlsx', Buffer.from('PK\x03\x04broken')],
    ['EMPTY_FILE', 'a.txt', Buffer.alloc(0)],
    ['FILE_TOO_LARGE', 'a.txt', Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
  ])('that is refused with %s is deleted too', async (code, fileName, bytes) => {
    const { draftId } = await upload(bytes, fileName)
    expect(await outcome('teacher', 'read', { draftId })).toBe(code)
    expect(club.cloud.storage.files.size).toBe(0)
    expect(await outcome('teacher', 'read', { draftId })).toBe(code)
  })

  test('that is never read goes after an hour, and a draft after three days', async () => {
    await upload(sums(1))
    const { id: draftId } = await paste(PAPER)
    club.cloud.advance(HOUR_MS)
    await club.settle()
    expect([club.cloud.storage.files.size, await count('drafts')]).toEqual([0, 1])
    club.cloud.advance(3 * DAY_MS)
    expect(await outcome('teacher', 'confirm', { draftId, labels })).toBe('NO_SUCH_DRAFT')
    await club.settle()
    expect([await count('drafts'), await count('draftPages')]).toEqual([0, 0])
  })
})

test('every problem is mended or dropped before anything is saved', async () => {
  const { id: draftId } = await paste(`${HEADER}好的,甲,乙,A\n没答案,甲,乙,\n越界,甲,乙,D`)
  const { rows } = await call('teacher', 'preview', { draftId, state: 'problem', from: 0 })
  expect(rows).toMatchObject([
    { line: 3, problem: 'NO_ANSWER' },
    { line: 4, problem: 'ANSWER_OUT_OF_RANGE', text: 'D' },
  ])
  expect(await outcome('teacher', 'confirm', { draftId, labels })).toBe('PROBLEMS_LEFT')
  expect(await outcome('teacher', 'step', { draftId })).toBe('NOT_CONFIRMED')

  const [{ row, draft: question }, other] = rows
  expect(await outcome('teacher', 'mend', { draftId, row, question })).toBe('NO_ANSWER')
  await call('teacher', 'mend', { draftId, row, question: { ...question, answers: [1] } })
  await call('teacher', 'drop', { draftId, row: other.row })
  expect((await call('teacher', 'restore', { draftId, row: other.row })).counts.problem).toBe(1)
  const { setId, counts } = await save(await call('teacher', 'drop', { draftId }))
  expect(counts).toMatchObject({ added: 2, dropped: 1 })
  expect(await stems(setId)).toEqual(['好的', '没答案'])
  expect((await call('colleague', 'sets', { classId })).sets).toEqual([
    { ...labels, id: setId, classId, size: 2 },
  ])
})

test('a file imported twice adds nothing twice, even when both are under way at once', async () => {
  const [first, second] = await Promise.all([read(sums(30)), read(sums(30))])
  const saved = await Promise.all([save(first), save(second)])
  expect(saved[0].counts.added + saved[1].counts.added).toBe(30)
  const third = await read(sums(31))
  expect(third.counts).toMatchObject({ known: 30, ready: 1 })
  expect(await count('setQuestions')).toBe(30)
})

test('the text check finds each unfit question, and only those are kept out', async () => {
  const unfit = [0, 77, 78, 199]
  const long = `${'长'.repeat(990)}\nA. ${'甲'.repeat(290)} B. 乙\n答案：A\n解析：${'解'.repeat(1900)}risky`
  const draft = await read(sums(200, (n) => `${unfit.includes(n) ? 'risky' : '题'} ${n}`))
  const { id: draftId, setId, counts } = await save(draft)
  expect(counts).toMatchObject({ added: 196, problem: 4 })
  const { rows } = await call('teacher', 'preview', { draftId, state: 'problem', from: 0 })
  expect(rows).toMatchObject(unfit.map((n) => ({ line: n + 2, problem: 'TEXT_REFUSED' })))
  expect((await stems(setId, 75)).slice(0, 2)).toEqual(['题 76', '题 79'])
  expect((await save(await paste(`1. ${long}`, { setId }))).counts.problem).toBe(1)
  expect(JSON.stringify(await club.cloud.database.find('setQuestions'))).not.toContain('risky')
})

test('an import resumes after the check is unreachable, and after a step is killed', async () => {
  const { id: draftId } = await read(sums(40))
  const { setId } = await call('teacher', 'confirm', { draftId, labels })
  club.cloud.wechat.reachable = false
  expect(await outcome('teacher', 'step', { draftId })).toBe('CHECK_UNAVAILABLE')
  expect(await count('setQuestions')).toBe(0)
  club.cloud.wechat.reachable = true
  await club.run('importQuestions', 'teacher', 'step', { draftId }, { killAfterWrite: 2 })
  expect(await count('setQuestions')).toBe(40)
  const [unfinished] = (await call('teacher', 'sets', { classId })).drafts
  expect((await save(unfinished)).counts).toMatchObject({ added: 40, known: 0 })
  expect((await call('teacher', 'questions', { setId, from: 0 })).set.size).toBe(40)
})

test('a set larger than one query keeps its order, and its export reads back unchanged', async () => {
  const { setId } = await save(await read(sums(1100)))
  await save(await paste(PAPER, { setId }))
  const { base64, next } = await call('teacher', 'exportSet', { setId, from: 0 })
  const { questions } = await readQuestions(Buffer.from(base64, 'base64'), 'a.xlsx')
  expect(next).toBeNull()
  expect(questions.slice(0, 1100).map(({ stem }) => stem)).toEqual(
    range(1100).map((n) => `${n} 加一是几？`),
  )
  expect(questions.slice(1100)).toMatchObject([
    { options: ['鲸', '燕'], answers: [1] },
    { blanks: [['7', '七']] },
  ])
})

test('the template imports with no problem', async () => {
  const { base64 } = await call('teacher', 'template')
  const { counts } = await read(Buffer.from(base64, 'base64'), 'a.xlsx')
  expect([counts.problem, counts.ready > 0]).toEqual([0, true])
})

test('an edit is checked, keeps its id, is safe to repeat and overwrites no other', async () => {
  const { setId } = await save(await read(sums(2)))
  const { questions } = await call('teacher', 'questions', { setId, from: 0 })
  const [{ id, version, question }, other] = questions
  const edit = (changes: object) =>
    outcome('colleague', 'editQuestion', {
      setId,
      id,
      version,
      question: { ...question, ...changes },
    })
  expect(await edit({ explanation: 'risky' })).toBe('TEXT_REFUSED')
  expect(await edit({ answers: [] })).toBe('NO_ANSWER')
  expect(await edit(other.question)).toBe('DUPLICATE')
  expect([await edit({ stem: '新' }), await edit({ stem: '新' })]).toEqual(['ok', 'ok'])
  expect(await edit({ stem: '又' })).toBe('EDITED_ELSEWHERE')
  expect((await read(sums(2))).counts.known).toBe(2)
  const renamed = { setId, labels: { ...labels, name: 'dubious' } }
  expect(await outcome('teacher', 'editSet', renamed)).toBe('TEXT_REFUSED')

  for (let n = 0; n < 2; n++)
    expect((await call('teacher', 'deleteQuestion', { setId, id: other.id })).size).toBe(1)
  expect(await stems(setId)).toEqual(['新'])
  for (let n = 0; n < 2; n++) await call('teacher', 'deleteSet', { setId })
  expect([await count('sets'), await count('setQuestions')]).toEqual([0, 0])
})

test.each([
  ['ann', 'NOT_ALLOWED'],
  ['stranger', 'NOT_IN_CLASS'],
])('%s can neither read nor change a set', async (name, code) => {
  const { setId } = await save(await paste(PAPER))
  const [listed] = (await call('teacher', 'questions', { setId, from: 0 })).questions
  const attempts = {
    sets: { classId },
    paste: { ...source(), text: PAPER },
    expectFile: { ...source(), fileName: 'a.csv' },
    questions: { setId, from: 0 },
    question: { setId, id: listed.id },
    editQuestion: { setId, ...listed },
    deleteQuestion: { setId, id: listed.id },
    editSet: { setId, labels },
    deleteSet: { setId },
    exportSet: { setId, from: 0 },
  }
  for (const [action, input] of Object.entries(attempts))
    expect([action, await outcome(name, action, input)]).toEqual([action, code])
})

test('a teacher has ten unfinished imports, and thirty an hour', async () => {
  const start = () => outcome('teacher', 'paste', { ...source(), text: PAPER })
  for (let n = 0; n < 20; n++) await outcome('teacher', 'paste', { ...source(), text: '' })
  for (let n = 0; n < 10; n++) expect(await start()).toBe('ok')
  expect(await start()).toBe('TOO_MANY_DRAFTS')
  const [{ id: draftId }] = (await call('teacher', 'sets', { classId })).drafts
  await call('teacher', 'discard', { draftId })
  expect(await start()).toBe('RATE_LIMITED')
})

test.each([
  ['its class', 'dissolve'],
  ['the account of the class’s only teacher', 'deleteAccount'],
] as const)('a set is in its author’s data, and goes with %s', async (_, action) => {
  await save(await paste(PAPER))
  await upload(sums(1))
  expect(JSON.stringify(await club.call('teacher', 'exportData'))).toContain('哪个是鸟')
  expect(JSON.stringify(await club.call('colleague', 'exportData'))).not.toContain('哪个是鸟')
  await club.call('colleague', 'leave', { classId })
  await club.call('teacher', action, action === 'dissolve' ? { classId } : {})
  const left = await Promise.all(['sets', 'setQuestions', 'drafts', 'draftPages'].map(count))
  expect([...left, club.cloud.storage.files.size]).toEqual([0, 0, 0, 0, 0])
})
