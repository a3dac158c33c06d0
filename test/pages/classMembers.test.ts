import type { Role } from '../../miniprogram/utils/api/club'
import { classWithMe } from '../support/arrangements'
import { names } from '../support/club'
import { ME, neverAnswering, refusing, StandInCloud } from '../support/standInCloud'

const JOIN = 'classroom/pages/join'
const MANAGE = 'classroom/pages/manage'

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

/** Someone else's class, whose group is `oak`, and how its card opens in a group. */
async function cardIn(group: string) {
  const { classId, code } = await classWithMe(cloud, 'stranger', { group: 'oak' })
  const groupCloudId = cloud.club.card(ME, group)
  return { classId, code, group: groupCloudId, card: { query: { code }, groupCloudId } }
}

test('a new class that is sent twice has one request, and opens its management', async () => {
  cloud.wechat.reachable = false
  const page = await cloud.open('classroom/pages/create')
  await page.input('class-name', ' 三年二班 ')
  await page.tap('create')
  expect(page.text('failure')).toContain('内容检查暂时用不了')
  cloud.wechat.reachable = true
  await page.tap('create')
  const [first, second] = cloud.sent('create')
  expect(first).toMatchObject({ name: '三年二班' })
  expect(second).toEqual(first)
  const [{ id }] = (await cloud.club.call(ME, 'mine')).classes
  expect(page.phone.navigations).toEqual([{ type: 'redirectTo', url: `/${MANAGE}/index?id=${id}` }])
})

test('a card waits for consent, and then joins with its group', async () => {
  cloud.hasConsent = false
  const { code, group, card } = await cardIn('oak')
  const page = await cloud.open(JOIN, card)
  expect(page.text('notice')).toContain('接着加入班级')
  expect(cloud.sent('join')).toEqual([])
  await cloud.club.enrol(ME)
  const consented = await cloud.open(JOIN, card)
  expect(consented.text('notice')).toBe('已加入「三年二班」')
  expect(cloud.sent('join')).toEqual([{ code, roster: '', group }])
})

test.each(['join', 'to-class'])('%s sends a typed roster name, with the group', async (button) => {
  const { classId, code, group, card } = await cardIn('oak')
  const page = await cloud.open(JOIN, card)
  await page.input('roster', '7号')
  await page.tap(button)
  expect(cloud.sent('join')[1]).toEqual({ code, roster: '7号', group })
  const { members } = await cloud.club.call('teacher', 'roster', { classId })
  expect(members[1]).toMatchObject({ role: 'pupil', roster: '7号' })
})

test.each([
  ['is in goes back to the homework', 'oak', 'navigateBack'],
  ['must wait goes to the class tab', 'elm', 'switchTab'],
])('from an assignment’s card, a pupil who %s', async (_, group, type) => {
  const { card } = await cardIn(group)
  const page = await cloud.open(JOIN, { ...card, query: { ...card.query, from: 'homework' } })
  jest.spyOn(globalThis as any, 'getCurrentPages').mockReturnValue([{}, {}])
  await page.tap('to-class')
  expect(page.phone.navigations).toMatchObject([{ type }])
})

test('a typed code names no group, and waits for a teacher', async () => {
  const { code, group } = await cardIn('oak')
  const page = await cloud.open(JOIN, { groupCloudId: group })
  await page.input('code', code)
  await page.tap('join')
  expect(cloud.sent('join')).toEqual([{ code, roster: '' }])
  expect(page.text('notice')).toContain('等老师同意')
})

test('a removed pupil is told why the card no longer works', async () => {
  const { classId, card } = await cardIn('oak')
  await cloud.club.seat(classId, [ME])
  await cloud.club.call('teacher', 'remove', { classId, member: ME })
  expect((await cloud.open(JOIN, card)).text('notice')).toContain('移出')
})

test('an applicant who was barred is not told that they were removed', async () => {
  const { classId, card } = await cardIn('elm')
  await cloud.open(JOIN, card)
  const [{ id: member }] = (await cloud.club.call('teacher', 'roster', { classId })).waiting
  await cloud.club.call('teacher', 'remove', { classId, member })
  expect((await cloud.open(JOIN, card)).text('notice')).toMatch(/^老师没有同意你加入/)
})

test.each([
  ['oak', '这个群已设为班级群'],
  ['elm', '班级群还是原来的那个'],
])('a teacher who opens the card in %s is told %s', async (group, words) => {
  const { code } = await classWithMe(cloud, 'owner', { group: 'oak' })
  const page = await cloud.open(JOIN, { query: { code }, groupCloudId: cloud.club.card(ME, group) })
  expect(page.text('notice')).toContain(words)
})

test('a corrected roster name is said to be seen only when it is', async () => {
  const { classId, card } = await cardIn('oak')
  const tell = async (name: string) => {
    const page = await cloud.open(JOIN, card)
    await page.input('roster', name)
    await page.tap('join')
    const { members } = await cloud.club.call('teacher', 'roster', { classId })
    return { ...members[1], toast: page.phone.toasts.at(-1) }
  }
  const { id: member } = await tell('王小按')
  expect(await tell('王小安')).toMatchObject({ roster: '王小安', toast: '老师能看到了' })
  await cloud.club.call('teacher', 'label', { classId, member, roster: '07' })
  expect(await tell('小安')).toMatchObject({
    roster: '07',
    toast: expect.stringContaining('没有改'),
  })
})

describe('managing a class', () => {
  /** Bob is waiting. The owner is listed first, and the pupils after them. */
  async function manageAs(role: Role, pupils = ['ann']) {
    const { classId, code } = await classWithMe(cloud, role, { pupils })
    await cloud.club.seed('bob')
    await cloud.club.call('bob', 'join', { code })
    const roster = () => cloud.club.call(ME, 'roster', { classId })
    const [{ id: bob }] = (await roster()).waiting
    return { classId, bob, roster, page: await cloud.open(MANAGE, { query: { id: classId } }) }
  }

  test('a large class is listed fifty at a time, and its last pupil can be removed', async () => {
    const { classId, page } = await manageAs('teacher', names('pupil', 50))
    expect(page.all('members-')).toHaveLength(50)
    await page.tap('more-members')
    Object.assign(page.phone, { actionSheetAnswer: 1, modalAnswer: { confirm: true } })
    await page.tap('members-50')
    expect(cloud.sent('remove')).toEqual([{ classId, member: 'pupil49' }])
    expect([page.all('members-').length, page.has('more-members')]).toEqual([51, false])
  })

  test('an applicant is admitted', async () => {
    const { classId, bob, page } = await manageAs('teacher')
    page.phone.actionSheetAnswer = 0
    await page.tap('waiting-0')
    expect(cloud.sent('admit')).toEqual([{ classId, member: bob, trustGroup: false }])
    expect([page.all('waiting-').length, page.all('members-').length]).toEqual([0, 4])
  })

  test('an applicant is barred in words that do not call them a member', async () => {
    const { classId, bob, roster, page } = await manageAs('teacher')
    Object.assign(page.phone, { actionSheetAnswer: 2, modalAnswer: { confirm: true } })
    await page.tap('waiting-0')
    expect(page.phone.modals[0].content).toContain('不能再申请')
    expect(cloud.sent('remove')).toEqual([{ classId, member: bob }])
    expect(await roster()).toMatchObject({ waiting: [], removed: [{ id: bob }] })
  })

  test.each([true, false])('a removal follows its confirmation: %s', async (confirm) => {
    const { classId, page } = await manageAs('teacher')
    Object.assign(page.phone, { actionSheetAnswer: 1, modalAnswer: { confirm } })
    await page.tap('members-1')
    expect(cloud.sent('remove')).toEqual(confirm ? [{ classId, member: 'ann' }] : [])
  })

  test.each([
    ['设为老师', 'members-1', 1, /题目答案/],
    ['把班级转交给这个人', 'members-1', 2, /题库、作业和成绩都留在班级/],
    ['移出班级', 'members-1', 3, /作业记录保留 180 天/],
    ['拒绝', 'waiting-0', 1, /还可以再申请/],
  ])('%s says what follows, and waits for a yes', async (label, row, actionSheetAnswer, words) => {
    const { roster, page } = await manageAs('owner')
    const before = await roster()
    Object.assign(page.phone, { actionSheetAnswer, modalAnswer: { confirm: false } })
    await page.tap(row)
    expect(page.phone.modals).toMatchObject([
      { title: expect.stringContaining(label), content: expect.stringMatching(words) },
    ])
    expect(await roster()).toEqual(before)
  })

  test.each([
    ['owner', /会删除.*题库、作业.*作答/],
    ['teacher', /题库和布置的作业会留给班级/],
  ] as const)('the %s is told what quitting takes and leaves', async (role, words) => {
    const { page } = await manageAs(role)
    await page.tap('quit')
    expect(page.phone.modals[0].content).toMatch(words)
  })

  test('only the owner has the switches', async () => {
    const { classId, page } = await manageAs('teacher')
    expect(page.all('setting-')).toEqual([])
    const owners = await cloud.open(MANAGE, { as: 'teacher', query: { id: classId } })
    await owners.tap('setting-hidesGames')
    expect(cloud.sent('configure')).toEqual([{ classId, hidesGames: true }])
  })

  test.each([
    ['正在加载', neverAnswering],
    ['连不上网络', refusing('UNREACHABLE')],
  ])('the page says %s in place of the roster', async (words, roster) => {
    cloud.actions.roster = roster
    const page = await cloud.open(MANAGE)
    await page.advance(5000)
    expect(page.text('notice')).toContain(words)
  })

  test('a teacher who has been removed meanwhile sees the roster no more', async () => {
    const { classId, page } = await manageAs('teacher')
    await cloud.club.call('teacher', 'remove', { classId, member: ME })
    await page.show()
    expect([page.has('members-0'), page.has('notice')]).toEqual([false, true])
  })
})
