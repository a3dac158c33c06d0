import { homeworkId } from '../../cloudfunctions/common/homework'
import type { Role } from '../../miniprogram/utils/api/club'
import { DAY_MS, dayKey } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { classWithMe } from '../support/arrangements'
import { assignmentsOn, BIRD, WEEK } from '../support/assignments'
import { names, openidOf } from '../support/club'
import { MONDAY_NOON } from '../support/pupil'
import {
  ME,
  neverAnswering,
  refusing,
  StandInCloud,
  tapAfterReading,
} from '../support/standInCloud'

const TODAY = dayKey(MONDAY_NOON)
const LIST = 'classroom/pages/assignments'

let cloud: StandInCloud
let work: ReturnType<typeof assignmentsOn>
beforeEach(() => {
  cloud = new StandInCloud()
  work = assignmentsOn(cloud.club)
})

/** Sets `BIRD` and then `WEEK`, due tomorrow, and has a pupil answer the first rightly. */
async function begunQuiz(classId: string, pupil = ME) {
  const quiz = await work.assign(classId, { source: await work.storeSet(classId, [BIRD, WEEK]) })
  await work.answer(pupil, quiz)
  return quiz
}

test('the home page lists homework, keeps it when the cloud fails, and opens it', async () => {
  const { classId } = await classWithMe(cloud, 'pupil')
  cloud.setTime(MONDAY_NOON - DAY_MS)
  await work.assign(classId, { dueDay: TODAY - 1 })
  cloud.setTime(MONDAY_NOON)
  const quiz = await begunQuiz(classId)
  const page = await cloud.open('pages/home')
  await page.settle()
  expect(page.text('homework-1')).toMatch(/第一课\s*明天截止 · 已做 1 \/ 2 题\s*继续/)
  expect(page.text('homework-0')).toMatch(/1月6日已截止.*补做/s)
  cloud.actions.homework = refusing('INTERNAL')
  await page.hide()
  await page.show()
  await page.settle()
  expect(page.has('retry')).toBe(true)
  await page.tap('homework-1')
  expect(JSON.stringify(page.phone.navigations)).toContain(`quiz/index?assignment=${quiz}`)
})

test.each([
  ['pupil', true],
  ['owner', false],
  ['stranger', false],
] as const)('a %s is told that homework could not be fetched: %s', async (role, isTold) => {
  await classWithMe(cloud, role)
  cloud.actions.homework = refusing('INTERNAL')
  const online = await cloud.open('pages/home')
  await online.settle()
  expect(online.text().includes('新作业')).toBe(isTold)
  const offline = await cloud.open('pages/home', { storage: online.storage, cloud: undefined })
  await offline.settle()
  expect(offline.text().includes('新作业')).toBe(isTold)
})

test('blanks must all be filled, are marked one by one, and the last ends the homework', async () => {
  const assignment = await begunQuiz((await classWithMe(cloud, 'pupil')).classId)
  const page = await cloud.open('adventure/pages/quiz', { query: { assignment } })
  expect(page.text('progress')).toBe('2 / 2')
  await page.input('blank-0', '七')
  await page.tap('submit')
  expect(cloud.sent('answer')).toEqual([])
  await page.input('blank-1', '12')
  await page.tap('submit')
  expect(page.text('gap-0') + page.text('gap-1')).toMatch(/七\s*✓.*12\s*✕/s)
  await tapAfterReading(page, 'next')
  expect(page.text('ending')).toMatch(/作业做完啦.*答对 1 题 · 答错 1 题/s)
})

test('the form sends a run of a set, under one request however often it is retried', async () => {
  const { classId } = await classWithMe(cloud, 'owner')
  const { set } = await work.storeSet(classId, Array(12).fill(BIRD), ME)
  cloud.actions.assign = refusing('INTERNAL')
  const page = await cloud.open('classroom/pages/assign', { query: { id: classId, set } })
  for (const control of ['range-on', 'range-on', 'due-on']) await page.tap(control)
  expect([page.text('range'), page.text('due')]).toEqual(['第 11～12 题', '1月9日（周三）'])
  await page.tap('assign')
  delete cloud.actions.assign
  await page.tap('assign')
  const [first, ...others] = cloud.sent('assign')
  expect(first).toMatchObject({ source: { set, from: 10 }, count: 10, dueDay: TODAY + 2 })
  expect(others).toEqual([first])
  const { assignments } = await cloud.club.call(ME, 'assignments', { classId })
  expect(assignments).toMatchObject([{ size: 2, dueDay: TODAY + 2 }])
})

test('the form takes six skills, and drops them when the subject changes', async () => {
  const { classId } = await classWithMe(cloud, 'owner')
  const page = await cloud.open('classroom/pages/assign', { query: { id: classId } })
  for (const index of range(7)) await page.tap(`skill-${index}`)
  expect([page.data.form.skills.length, page.text('assign')]).toEqual([6, '布置 10 题 · 明天截止'])
  await page.tap('subject-english')
  expect(page.text('assign')).toBe('请先选知识点')
})

test.each([
  ['loading', 'owner', { assignments: neverAnswering }, /加载|正在/],
  ['empty', 'owner', {}, /还没有作业.*布置作业/s],
  ['failed', 'owner', { assignments: refusing('INTERNAL') }, /出了点问题/],
  ['opened by a newcomer', 'stranger', {}, /加入班级/],
] as const)('the list says when it is %s', async (_, role, faults, words) => {
  const { classId, code } = await classWithMe(cloud, role)
  Object.assign(cloud.actions, faults)
  const page = await cloud.open(LIST, { query: { id: classId, code } })
  expect(page.text('notice')).toMatch(words)
})

test.each<[string, Role, string, string]>([
  ['becomes', 'owner', '', 'oak'],
  ['does not replace', 'owner', 'elm', 'oak'],
  ['is never', 'pupil', '', 'oak'],
  ['cannot be', 'owner', '', ''],
])('where a card is opened %s the class’s group (%s)', async (verb, role, own, opened) => {
  const { classId, code } = await classWithMe(cloud, role, { group: own })
  const group = opened ? cloud.club.card(ME, opened) : undefined
  const page = await cloud.open(LIST, { query: { id: classId, code }, groupCloudId: group })
  await page.settle()
  expect(cloud.sent('join')).toEqual(verb === 'becomes' ? [{ code, group }] : [])
  await cloud.club.seed('ann')
  const joined = await cloud.club.call('ann', 'join', {
    code,
    group: cloud.club.card('ann', 'oak'),
  })
  expect(joined !== null).toBe(verb === 'becomes')
})

test('a report of 200 shows the idle first, marks low cells, and shares a card with no name', async () => {
  const pupils = names('p', 200)
  const { classId, code } = await classWithMe(cloud, 'teacher', { pupils })
  await cloud.club.call(ME, 'label', { classId, member: 'p199', roster: '学生199' })
  await work.assign(classId, { dueDay: TODAY })
  const assignment = await begunQuiz(classId, 'p0')
  cloud.setTime(MONDAY_NOON + 2 * DAY_MS)
  await work.answer('p0', assignment, ['六', 'Friday'])
  // All but the last pupil hand in what the first did.
  const [sheet] = await cloud.database.find('homework')
  const copyFor = (name: string) => ({
    ...sheet,
    _id: homeworkId(classId, name),
    owner: openidOf(name),
  })
  await cloud.database.insert('homework', pupils.slice(1, -1).map(copyFor))

  const page = await cloud.open('classroom/pages/report', { query: { id: classId, assignment } })
  expect(page.text('headline')).toMatch(/199 \/ 200 人完成\s*正确率 50%/)
  expect(page.text('pupil-0') + page.text('pupil-1')).toMatch(/学生199\s*未开始.*补做完成/s)
  expect(page.all('pupil-')).toHaveLength(50)
  await page.tap('pupil-1')
  expect(page.text('trend')).toMatch(/–\s*1月7日\s*50%\s*1月8日/)
  await page.tap('tab-topics')
  expect(page.text('heat-0')).toMatch(/全班\s*▼50/)
  await page.share()
  expect(page.phone.sharedCards()).toMatchObject([
    {
      title: '作业：第一课（1月8日截止）',
      path: expect.stringContaining(`?id=${classId}&code=${code}`),
    },
  ])
})
