// What a class keeps when people go, and what it tells them.

import fc from 'fast-check'
import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import { assignmentsOn, BIRD, WEEK } from '../support/assignments'
import { openidOf, openidsIn, useClub } from '../support/club'
import { Hold } from '../support/hold'

const club = useClub()
const { call, card } = club
const importing = club.callsTo('importQuestions')
const { assign, inputFor, storeSet, ask, answer, report } = assignmentsOn(club)

let classId: string
let code: string
let quiz: string

const join = (name: string, roster = '') =>
  call(name, 'join', { code, group: card(name, 'oak'), roster })
const roster = () => call('teacher', 'roster', { classId })
const mentions = async (name: string) => openidsIn(await club.everything()).includes(openidOf(name))

async function arrange() {
  await club.seed('teacher', 'ann', 'bob', 'cat')
  ;({ classId, code } = await club.found('teacher', { group: 'oak', pupils: ['ann', 'bob'] }))
  quiz = await assign(classId, { source: await storeSet(classId, [BIRD, WEEK]) })
}
beforeEach(arrange)

const WAYS_BACK = {
  async 'leaves and comes back by the card'() {
    await call('ann', 'leave', { classId })
    await join('ann')
  },
  async 'is removed and pardoned'() {
    await call('teacher', 'remove', { classId, member: 'ann' })
    await call('teacher', 'pardon', { classId, member: 'ann' })
    await join('ann')
  },
  async 'leaves, is declined, and is then admitted'() {
    await call('ann', 'leave', { classId })
    for (const verdict of ['decline', 'admit'] as const) {
      await call('ann', 'join', { code })
      await call('teacher', verdict, { classId, member: (await roster()).waiting[0].id })
    }
  },
}

describe('marks', () => {
  test.each(Object.entries(WAYS_BACK))('are there for a pupil who %s', async (_, goAndReturn) => {
    await call('teacher', 'label', { classId, member: 'ann', roster: '07' })
    await answer('ann', quiz, '鲸')
    await answer('ann', quiz)
    await goAndReturn()
    expect(await ask('ann', quiz)).toBeNull()
    expect(await call('ann', 'homework')).toEqual([])
    const { pupils } = await report(classId, quiz)
    expect(pupils).toMatchObject([{ id: 'bob' }, { roster: '07', answered: 2, right: 1 }])
  })

  test('are earned once, however a pupil comes and goes between answers', async () => {
    const steps = fc.array(fc.constantFrom(null, ...Object.values(WAYS_BACK)), {
      minLength: 3,
      maxLength: 4,
    })
    const property = fc.asyncProperty(steps, async (plan) => {
      await club.reset()
      await arrange()
      let given = 0
      for (const goAndReturn of plan) {
        if (goAndReturn) await goAndReturn()
        if (await ask('ann', quiz)) given += Number((await answer('ann', quiz)).verdict.isCorrect)
      }
      expect(given).toBe(2)
    })
    await fc.assert(property, { seed: 1, numRuns: 3 })
  })

  test('wait 180 days, in the pupil’s export, and then go with every mention of them', async () => {
    await answer('ann', quiz)
    await call('ann', 'leave', { classId })
    const until = club.cloud.now() + 180 * DAY_MS
    const { data } = await call('ann', 'exportData')
    expect(data).toMatchObject({ formerClasses: [{ classId, until }], homework: [{ marks: '1' }] })
    const isKept = async (time: number) => {
      club.cloud.setTime(time)
      await club.settle()
      const found = ['classes', 'homework'].map((name) => club.cloud.database.find(name))
      return (await Promise.all(found)).map((all) => openidsIn(all).includes(openidOf('ann')))
    }
    expect(await isKept(until - 1)).toEqual([true, true])
    expect(await isKept(until + DAY_MS)).toEqual([false, false])
  })

  test('do not lapse for a pupil who has come back', async () => {
    await answer('ann', quiz)
    await WAYS_BACK['leaves and comes back by the card']()
    club.cloud.advance(181 * DAY_MS)
    await club.settle()
    expect((await report(classId, quiz)).pupils[1]).toMatchObject({ answered: 1 })
  })

  test.each([
    ['ann', 'deleteAccount'],
    ['teacher', 'dissolve'],
  ] as const)('of a pupil who has left go at once on %s’s %s', async (name, action) => {
    await answer('ann', quiz)
    await call('ann', 'leave', { classId })
    await call(name, action, action === 'dissolve' ? { classId } : {})
    expect(await club.cloud.database.count('homework', {})).toBe(0)
    expect(openidsIn(await club.cloud.database.find('classes'))).not.toContain(openidOf('ann'))
  })
})

describe('a teacher who has handed the class over', () => {
  beforeEach(() => call('teacher', 'appoint', { classId, member: 'bob', role: 'owner' }))

  test.each([true, false])('leaves it its sets and assignments (left first: %s)', async (left) => {
    const [{ id: setId }] = (await importing('bob', 'sets', { classId })).sets
    const pasted = { classId, setId, request: 'r', text: '1. 鲸是鱼。（×）' }
    const { id: draftId } = await importing('bob', 'paste', pasted)
    for (const action of ['confirm', 'step'] as const) await importing('bob', action, { draftId })
    if (left) await call('teacher', 'leave', { classId })
    await call('teacher', 'deleteAccount')
    expect((await importing('bob', 'questions', { setId, from: 0 })).questions).toHaveLength(3)
    expect((await ask('ann', quiz))?.stem).toBe(BIRD.stem)
    expect(await mentions('teacher')).toBe(false)
  })

  test('is not named by an assignment that their deletion overtakes', async () => {
    const input = inputFor(classId, { source: await storeSet(classId, [BIRD]) })
    const hold = new Hold({ kind: 'add', collection: 'assignments' })
    const slow = club.run('adventure', 'bob', 'assign', input, { hold })
    await hold.reached
    await call('teacher', 'deleteAccount')
    hold.release()
    expect([(await slow).reply.ok, await mentions('teacher')]).toEqual([true, false])
  })
})

test('a report has a column for each set, whatever the sets are called', async () => {
  const source = await storeSet(classId, [BIRD])
  const twin = await assign(classId, { source })
  await answer('ann', quiz, '鲸')
  await answer('ann', twin)
  const row = async (id: string) => (await report(classId, id)).pupils[0].byTopic.join(' ')
  expect(await row(twin)).toBe('1,1 0,1')

  const labels = { name: '第二课', subject: 'science', grade: 3, difficulty: 'hard' }
  await importing('teacher', 'editSet', { setId: source.set, labels })
  const again = await assign(classId, { source })
  await answer('ann', again)
  expect(await row(again)).toBe('2,2 0,1')
})

describe('joining tells the truth', () => {
  test('about which group is the class’s', async () => {
    const openIn = (group: string) =>
      call('teacher', 'join', { code, group: card('teacher', group) })
    expect([await openIn('oak'), await openIn('elm')]).toMatchObject([
      { isOwnGroup: true },
      { isOwnGroup: false, hasGroup: true },
    ])
  })

  test('about a roster name, which is the pupil’s to correct until a teacher writes it', async () => {
    await join('ann', '王小按')
    expect(await join('ann', '王小安')).toMatchObject({ isRosterFixed: false })
    expect((await roster()).members[1].roster).toBe('王小安')
    await call('teacher', 'label', { classId, member: 'ann', roster: '07' })
    expect(await join('ann', '别的名字')).toMatchObject({ isRosterFixed: true })
    expect((await roster()).members[1].roster).toBe('07')
  })
})

describe.each(['decline', 'remove'] as const)('an applicant turned away by %s', (action) => {
  beforeEach(async () => {
    await call('cat', 'join', { code })
    await call('teacher', action, { classId, member: (await roster()).waiting[0].id })
  })

  test.each<[string, () => unknown]>([
    ['they have read it', () => call('cat', 'leave', { classId, as: 'declined' })],
    ['14 days have passed', () => club.cloud.advance(14 * DAY_MS)],
  ])('is told so until %s', async (_, end) => {
    expect(await call('cat', 'mine')).toEqual({ classes: [], awaiting: [], declined: [classId] })
    await end()
    expect(await call('cat', 'mine')).toEqual({ classes: [], awaiting: [] })
  })

  test('leaves no trace with their account', async () => {
    await call('cat', 'deleteAccount')
    expect(await mentions('cat')).toBe(false)
  })
})

test.each(['applicant', 'declined'])('a member does not leave by a stale tap as %s', async (as) => {
  await call('ann', 'leave', { classId, as })
  expect((await call('ann', 'mine')).classes).toHaveLength(1)
})
