import { HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { classWithMe } from '../support/arrangements'
import { MONDAY_NOON } from '../support/pupil'
import { ME, StandInCloud } from '../support/standInCloud'

/** A call and both of its retries. */
const EVERY_REPLY = 3
const QUIET = { dailyMinutes: 0, quiet: { from: 21 * 60, to: 7 * 60 } }

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

test('a class whose reply was lost takes the name that is typed next', async () => {
  const page = await cloud.open('classroom/pages/create')
  await page.input('class-name', '第一班')
  cloud.repliesToLose = EVERY_REPLY
  await page.tap('create')
  await page.settle()
  await page.input('class-name', '第二班')
  await page.tap('create')
  expect((await cloud.club.call(ME, 'mine')).classes).toMatchObject([{ name: '第二班' }])
})

test('other work is not set unasked after an assignment whose reply was lost', async () => {
  const { classId } = await classWithMe(cloud, 'owner')
  const page = await cloud.open('classroom/pages/assign', { query: { id: classId } })
  await page.tap('skill-0')
  cloud.repliesToLose = EVERY_REPLY
  await page.tap('assign')
  await page.settle()
  await page.tap('skill-1')
  page.phone.modalAnswer = { confirm: false }
  await page.tap('assign')
  expect(page.phone.modals).toMatchObject([{ title: '刚才那份可能已经布置了' }])
  expect((await cloud.club.call(ME, 'assignments', { classId })).assignments).toHaveLength(1)
})

test('a roster name does not renew an application that has been declined', async () => {
  const { classId, code } = await classWithMe(cloud, 'owner')
  await cloud.club.seed('bob')
  const page = await cloud.open('classroom/pages/join', { query: { code }, as: 'bob' })
  const [{ id: member }] = (await cloud.club.call(ME, 'roster', { classId })).waiting
  await cloud.club.call(ME, 'decline', { classId, member })
  await page.input('roster', '小波')
  await page.tap('join')
  expect(page.text('notice')).toContain('老师没有同意')
  expect((await cloud.club.call(ME, 'roster', { classId })).waiting).toEqual([])
})

test('a tap in the place of the last leaves a sheet open', async () => {
  const page = await cloud.open('classroom/pages/import', {
    query: { classId: (await classWithMe(cloud, 'owner')).classId },
  })
  await page.tap('template')
  await page.settle()
  await page.tapInPlace('sheet-close')
  expect(page.has('sheet-close')).toBe(true)
  await page.tap('sheet-close')
  expect(page.has('sheet-close')).toBe(false)
})

test('a double tap turns a switch once', async () => {
  const { classId } = await classWithMe(cloud, 'owner')
  const page = await cloud.open('classroom/pages/manage', { query: { id: classId } })
  await page.tap('setting-hidesGames')
  await page.advance(200)
  await page.tap('setting-hidesGames')
  expect(cloud.sent('configure')).toEqual([{ classId, hidesGames: true }])
})

describe('when another phone lifts the quiet hours', () => {
  const give = (request: string, order: object) =>
    cloud.club.play(ME, 'guardian', { order, key: 1, request })
  beforeEach(async () => {
    await give('claim', { type: 'claim', limits: QUIET })
    cloud.setTime(MONDAY_NOON + 10 * HOUR_MS)
  })

  test('the rest screen goes within a minute or so', async () => {
    const page = await cloud.open('pages/me')
    const resting = await cloud.open('pages/rest', { storage: page.storage })
    const keeper = await import('../../miniprogram/ui/timekeeper')
    keeper.startTimekeeper()
    await resting.advance(2000)
    await give('grant', { type: 'grant', minutes: 15 })
    expect(resting.phone.navigations).toEqual([])
    await resting.advance(MINUTE_MS)
    expect(resting.phone.navigations[0]).toMatchObject({ type: 'switchTab' })
  })

  test('a refused quiz asks again when it is next shown', async () => {
    const page = await cloud.open('adventure/pages/quiz', { query: { subject: 'math' } })
    expect(page.text('notice')).toMatch(/休息时间 重试$/)
    await page.hide()
    await give('grant', { type: 'grant', minutes: 15 })
    await page.show()
    expect(page.has('stem')).toBe(true)
  })
})
