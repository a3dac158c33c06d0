import { read, utils } from '@e965/xlsx'
import { dayKey, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { assignmentsOn, BIRD, WEEK } from '../support/assignments'
import { names, openidOf, useClub, WEDNESDAY } from '../support/club'
import { Hold } from '../support/hold'

const club = useClub()
const { call, play, outcome } = club
const { classWithQuiz, assign, storeSet, ask, answer, report } = assignmentsOn(club)
const TODAY = dayKey(WEDNESDAY)

let classId: string
let quiz: string

beforeEach(async () => {
  ;({ classId, quiz } = await classWithQuiz())
})

const count = (collection: string, where = {}) => club.cloud.database.count(collection, where)
const ofQuiz = () => ({ activity: { kind: 'assignment', assignment: quiz } })
const refusal = (name: string, action: string, input: object, fn = 'adventure') =>
  outcome(name, action, input, fn)
const setToday = (name: string, field: string, value: number) =>
  club.cloud.database.update(
    'players',
    { _id: openidOf(name) },
    { $set: { [`profile.today.${field}`]: value } },
    false,
  )

describe('answering', () => {
  test('no key reaches a pupil beforehand, and no question an outsider', async () => {
    const told: unknown[] = [await ask('ann', quiz)]
    await answer('ann', quiz)
    told.push(await ask('ann', quiz), await call('ann', 'homework'))
    told.push(await call('ann', 'assignments', { classId }))
    expect(JSON.stringify(told)).not.toMatch(/羽毛|Monday|七/)
    expect(JSON.stringify(await call('ann', 'exportData'))).not.toMatch(/Monday|七/)
    expect(await refusal('stranger', 'ask', ofQuiz())).toBe('NO_SUCH_ASSIGNMENT')
  })

  test('blanks are graded as children type them, and a wrong number of texts is no answer', async () => {
    await answer('ann', quiz)
    const { ticket, gaps } = (await ask('ann', quiz))!
    expect(gaps).toBe(2)
    for (const response of [['7'], [0, 1]])
      expect(await refusal('ann', 'answer', { ticket, response })).toBe('BAD_RESPONSE')
    expect((await answer('ann', quiz, [' ７', 'monday。'])).verdict.isCorrect).toBe(true)
  })

  test('a hard question pays the plain easy rate, and moves nothing else', async () => {
    await setToday('ann', 'answered', 9)
    const { profile: before } = (await play('ann', 'open'))!.me
    await answer('ann', quiz)
    const { me } = await answer('ann', quiz, ['8', 'Monday'])
    expect(me.profile).toEqual({
      ...before,
      exp: before.exp + 30 + 5,
      gold: before.gold + 10,
      week: { ...before.week, exp: before.week.exp + 35 },
      today: { ...before.today, assigned: 2, held: { right: 1, wrong: 1 } },
    })
  })

  test('it holds the day’s paid places only until the pupil’s own answers need them', async () => {
    await setToday('ann', 'answered', 39)
    expect((await answer('ann', quiz)).verdict.events[0]).toMatchObject({ exp: 30 })
    const unpaid = { exp: 0, gold: 0, reductions: ['dailyLimit'] }
    expect((await answer('ann', quiz)).verdict.events).toMatchObject([unpaid])
    const own = async () => (await play('ann', 'answer', await club.rightAnswer('ann'))).verdict
    const [paid] = (await own()).events
    expect(paid).toMatchObject({ reductions: expect.arrayContaining(['paidAhead']) })
    expect(paid['exp']).toBeGreaterThan(0)
    expect((await own()).events[0]).toMatchObject({ exp: 0, gold: 0 })
  })

  test('neither a teacher nor an author who has become a pupil is paid', async () => {
    const hers = await assign(classId, { source: await storeSet(classId, [BIRD], 'ann') })
    for (const name of ['teacher', 'ann']) {
      const { events } = (await answer(name, hers)).verdict
      expect(events).toMatchObject([{ exp: 0, gold: 0, reductions: ['ownQuestion'] }])
    }
  })

  test('a mistake comes back for review at the same rate, until its assignment is withdrawn', async () => {
    await answer('ann', quiz, '鲸')
    await answer('ann', quiz, ['8', 'x'])
    const { entries } = await play('ann', 'mistakes')
    expect(entries.map((entry) => entry.answer)).toEqual(['燕', '7、Monday'])
    club.cloud.advance(11 * MINUTE_MS)
    const review = { activity: { kind: 'review' } }
    const { ticket, options } = (await play('ann', 'ask', review)).question!
    await play('ann', 'report', { ticket, reason: 'typo' })
    const { verdict } = await play('ann', 'answer', { ticket, response: [options.indexOf('燕')] })
    expect(verdict.events).toMatchObject([{ exp: 30, gold: 10, bonuses: [] }])
    const [bird] = (await report(classId, quiz)).questions
    expect(bird).toMatchObject({ right: 0, doubts: [{ reason: 'typo', count: 1 }] })
    await call('teacher', 'withdraw', { classId, assignment: quiz })
    expect((await play('ann', 'ask', review)).question).toBeNull()
  })

  test('opening the mistake book clears it of a withdrawn assignment', async () => {
    await answer('ann', quiz, '鲸')
    await call('teacher', 'withdraw', { classId, assignment: quiz })
    expect(await play('ann', 'mistakes')).toMatchObject({
      entries: [],
      me: { mistakes: { total: 0 } },
    })
  })

  test('carrying on costs a request fewer than coming back, and asks the same', async () => {
    await answer('ann', quiz, '鲸')
    await answer('bob', quiz, '鲸')
    await play('bob', 'answer', await club.rightAnswer('bob'))
    const next = { data: { question: { stem: WEEK.stem, task: { answered: 1, right: 0 } } } }
    const asking = (name: string) => club.run('adventure', name, 'ask', ofQuiz())
    expect(await asking('ann')).toMatchObject({ reply: next, requests: 4 })
    expect(await asking('bob')).toMatchObject({ reply: next, requests: 5 })
  })

  test('an ordinary question still costs four requests', async () => {
    await answer('ann', quiz, '鲸')
    const activity = { kind: 'practice', subject: 'math' }
    const asking = await club.run('adventure', 'ann', 'ask', { activity })
    const answering = await club.run('adventure', 'ann', 'answer', await club.rightAnswer('ann'))
    expect(asking.requests + answering.requests).toBe(4)
  })

  test('different answers sent at once are recorded and paid once, and agree', async () => {
    const { ticket } = (await ask('ann', quiz))!
    const replies = await Promise.all(
      range(4).map((pick) => play('ann', 'answer', { ticket, response: [pick] })),
    )
    const { verdict } = replies[0]
    expect(replies.map((reply) => reply.verdict)).toEqual(replies.map(() => verdict))
    expect((await club.stored('ann')).profile.today.assigned).toBe(1)
    const [ann] = (await report(classId, quiz)).pupils
    expect(ann).toMatchObject({ answered: 1, right: Number(verdict.isCorrect) })
  })

  test('a call killed between its writes keeps the answer, which cannot then be changed', async () => {
    const { ticket, options } = (await ask('ann', quiz))!
    const input = { ticket, response: [options.indexOf('鲸')] }
    const { reply } = await club.run('adventure', 'ann', 'answer', input, { killAfterWrite: 1 })
    expect(reply).toMatchObject({ code: 'KILLED' })
    expect((await report(classId, quiz)).pupils[0]).toMatchObject({ answered: 1, right: 0 })
    const { verdict } = await answer('ann', quiz, '燕')
    expect(verdict).toMatchObject({ isCorrect: false, response: input.response })
    expect((await ask('ann', quiz))?.stem).toBe(WEEK.stem)
  })
})

describe('the report', () => {
  test('tells who finished, what they missed and chose, and how they are getting on', async () => {
    await answer('ann', quiz, '鲸')
    await answer('ann', quiz, ['八', 'Monday'])
    await answer('bob', quiz, '鲸')
    await answer('teacher', quiz, '蝠')
    club.cloud.advance(MINUTE_MS)
    const maths = await assign(classId, { dueDay: TODAY + 2 })
    await answer('ann', maths)

    const { pupils, questions } = await report(classId, quiz)
    expect(pupils).toMatchObject([
      { id: 'ann', answered: 2, right: 0, finishedDay: TODAY, abilities: { math: 50 } },
      { id: 'bob', answered: 1, right: 0, finishedDay: null },
    ])
    expect(questions).toMatchObject([
      { number: 1, answer: '燕', answered: 2, wrong: [{ response: '鲸', count: 2 }] },
      {
        number: 2,
        answer: '7｜Monday',
        answered: 1,
        wrong: [{ response: '八｜Monday', count: 1 }],
      },
    ])
    const later = await report(classId, maths)
    expect(later.topics).toEqual([
      { skill: 'math.area' },
      { skill: 'math.time' },
      { set: '第一课' },
    ])
    expect(later.pupils[0].byTopic.join(' ')).toBe('1,1 0,0 0,2')
    expect(later.trendDays).toEqual([TODAY + 1, TODAY + 2])
    expect(later.pupils.map(({ trend }) => trend)).toEqual([
      [0, 100],
      [0, null],
    ])
    // Nobody has missed one, so it gives no key away.
    expect(later.questions).toEqual([])
  })

  test('is for that class’s teachers only', async () => {
    const own = await club.found('stranger')
    for (const [fn, action] of [
      ['club', 'assignmentReport'],
      ['importQuestions', 'exportReport'],
    ]) {
      const tried = (name: string, id: string) =>
        refusal(name, action, { classId: id, assignment: quiz }, fn)
      expect(await tried('ann', classId)).toBe('NOT_ALLOWED')
      expect(await tried('stranger', classId)).toBe('NOT_IN_CLASS')
      expect(await tried('stranger', own.classId)).toBe('NO_SUCH_ASSIGNMENT')
    }
    expect(await outcome('ann', 'withdraw', { classId, assignment: quiz })).toBe('NOT_ALLOWED')
    expect(await outcome('teacher', 'withdraw', { classId, assignment: '..' })).toBe(
      'INVALID_INPUT',
    )
    await call('stranger', 'withdraw', { classId: own.classId, assignment: quiz })
    expect(await count('assignments')).toBe(1)
  })

  test('takes five requests for 200 pupils', async () => {
    await club.seed(...names('p', 198))
    await club.seat(classId, names('p', 198))
    const input = { classId, assignment: quiz }
    const { reply, requests } = await club.run('club', 'teacher', 'assignmentReport', input)
    expect([reply, requests]).toMatchObject([{ data: { pupils: { length: 200 } } }, 5])
  })

  test('exports to a workbook in which a name or an answer like =1+1 stays text', async () => {
    await call('teacher', 'label', { classId, member: 'ann', roster: '=1+1' })
    await answer('ann', quiz)
    await answer('ann', quiz, ['=2+2', '1/2'])
    const input = { classId, assignment: quiz, names: { bob: '勇敢的狐狸' } }
    const { base64 } = await club.callsTo('importQuestions')('teacher', 'exportReport', input)
    const { Sheets } = read(base64, { type: 'base64' })
    const rowsOf = (name: string) => utils.sheet_to_json(Sheets[name], { header: 1 })
    expect(rowsOf('完成情况')[1]).toEqual(['=1+1', '已完成', '2030-01-09', 2, 1, 50])
    expect(rowsOf('完成情况')[2]).toEqual(['勇敢的狐狸', '未开始', '', 0, 0, ''])
    expect(rowsOf('错题与报错')[1]).toContain('=2+2｜1/2（1 人）')
    const cells = Object.values(Sheets).flatMap((sheet) => Object.values(sheet))
    expect(cells.filter((cell) => cell.f)).toEqual([])
  })
})

describe('a pupil’s answers', () => {
  beforeEach(async () => {
    for (const name of ['ann', 'bob']) await answer(name, quiz, '鲸')
  })
  const owners = async () => (await club.cloud.database.find('homework')).map(({ owner }) => owner)

  test('are in their export, as is a teacher’s assignment in theirs', async () => {
    const { homework } = (await call('ann', 'exportData')).data
    expect(homework).toMatchObject([{ classId, assignment: quiz, marks: '0', wrong: [[0, 'A']] }])
    expect((await call('teacher', 'exportData')).data.assignments).toMatchObject([{ _id: quiz }])
  })

  test.each([
    ['leave', 'ann', () => ({ classId }), ['ann', 'bob']],
    ['remove', 'teacher', () => ({ classId, member: 'ann' }), ['ann', 'bob']],
    ['deleteAccount', 'ann', () => ({}), ['bob']],
  ] as const)('leave the report on %s', async (action, name, input, kept) => {
    await call(name, action, input())
    expect((await owners()).sort()).toEqual(kept.map(openidOf))
    expect((await report(classId, quiz)).questions[0].wrong).toEqual([{ response: '鲸', count: 1 }])
  })

  test('take in a question that was open when they left, and no further one', async () => {
    const { ticket } = (await ask('ann', quiz))!
    await call('ann', 'leave', { classId })
    await play('ann', 'answer', { ticket, response: ['7', 'Monday'] })
    expect(await refusal('ann', 'ask', ofQuiz())).toBe('NO_SUCH_ASSIGNMENT')
    expect((await call('ann', 'exportData')).data.homework).toMatchObject([{ marks: '01' }])
  })

  test('are not begun by a call that their leaving overtakes', async () => {
    await club.seat(classId, ['stranger'])
    const hold = new Hold({ collection: 'homework' })
    const slow = club.run('adventure', 'stranger', 'ask', ofQuiz(), { hold })
    await hold.reached
    await call('stranger', 'leave', { classId })
    hold.release()
    expect((await slow).reply).toMatchObject({ code: 'NO_SUCH_ASSIGNMENT' })
    expect(await owners()).toHaveLength(2)
  })

  test('go with a withdrawn assignment', async () => {
    await call('teacher', 'withdraw', { classId, assignment: quiz })
    expect(JSON.stringify(await club.cloud.database.find('homework'))).not.toContain(quiz)
  })

  test.each([
    ['stay with a class whose end is killed before it lands', 1, [1, 2, 0]],
    ['are deleted by the timer when it is killed just after', 2, [0, 0, 0]],
    ['go with a class that is dissolved', undefined, [0, 0, 0]],
  ])('%s', async (_, killAfterWrite, left) => {
    await club.run('club', 'teacher', 'dissolve', { classId }, { killAfterWrite })
    club.cloud.advance(MINUTE_MS)
    if (killAfterWrite) await club.settle()
    const counts = ['assignments', 'homework', 'departures'].map((name) => count(name))
    expect(await Promise.all(counts)).toEqual(left)
  })

  test('outlast the author’s account when a co-teacher keeps the class', async () => {
    await call('teacher', 'appoint', { classId, member: 'bob', role: 'teacher' })
    await call('teacher', 'deleteAccount')
    expect(JSON.stringify(await club.everything())).not.toContain(openidOf('teacher'))
    const { pupils } = await call('bob', 'assignmentReport', { classId, assignment: quiz })
    expect(pupils).toMatchObject([{ id: 'ann', answered: 1 }])
  })
})
