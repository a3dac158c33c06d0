import { range } from '../../miniprogram/utils/core/lists'
import { storeResults } from '../support/arrangements'
import { StandInCloud } from '../support/standInCloud'

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

test('nothing is sent until a grade is chosen and an adult agrees', async () => {
  cloud.hasConsent = false
  const page = await cloud.open('account/pages/welcome')
  expect(page.text()).toContain('老师请选任教的年级')
  expect(page.text('consent')).toContain('选年级')
  await page.tap('grade-2')
  await page.tap('consent')
  expect(cloud.calls).toEqual([])
  await page.tap('agree')
  await page.tap('consent')
  await page.tap('consent')
  expect(cloud.sent('enrol')).toEqual([{ grade: 2, consent: 1 }])
  expect([cloud.hasConsent, cloud.player.grade]).toEqual([true, 2])
})

test('a consent given offline says so, and can be given again', async () => {
  const page = await cloud.open('account/pages/welcome', { cloud: undefined })
  for (const control of ['grade-2', 'agree', 'consent']) await page.tap(control)
  expect(page.phone.toasts).toEqual(['连不上网络，请再试一次'])
  expect(page.attribute('consent', 'aria-disabled')).toBe(false)
})

test('the profile shows the five abilities, in the chosen script', async () => {
  const page = await cloud.open('pages/me')
  await page.tap('script-hant')
  expect(page.attribute('radar', 'aria-label')).toBe('國語 50, 數學 50, 英語 50, 自然 50, 社會 50')
})

test('the profile’s settings need no account or network', async () => {
  const page = await cloud.open('pages/me', { cloud: undefined })
  expect([page.has('script-hant'), page.has('open-account')]).toEqual([true, false])
})

test('a player changes their animal and leaves the overall boards', async () => {
  const page = await cloud.open('account/pages/settings')
  await page.tap('animal-panda')
  await page.tap('listed')
  expect(page.text('nickname')).toBe('勇敢的熊猫')
  expect([cloud.player.listed, page.attribute('listed', 'aria-checked')]).toEqual([false, false])
})

test('a refused name says why', async () => {
  const page = await cloud.open('account/pages/settings')
  page.phone.modalAnswer = { confirm: true, content: 'risky' }
  await page.tap('rename')
  expect(page.phone.toasts.at(-1)).toContain('没有通过')
})

test('an export gathers every page into one file', async () => {
  await storeResults(
    cloud,
    range(41).map((n) => ({ finishedAt: 100 - n, scores: [n, 0] })),
  )
  const page = await cloud.open('account/pages/settings')
  await page.tap('export')
  await page.tap('send-export')
  expect(page.phone.sharedFiles).toMatchObject([{ name: 'forest-club-data.json' }])
  const { results } = JSON.parse(page.phone.sharedFiles[0].content as string)
  expect(results.map(({ scores }) => scores[0])).toEqual(range(41))
  expect(cloud.sent('exportData')).toHaveLength(3)
})

test('deleting asks first, and leaves no player on the phone', async () => {
  const page = await cloud.open('account/pages/settings')
  page.phone.modalAnswer = { confirm: false }
  await page.tap('delete-account')
  expect(cloud.sent('deleteAccount')).toEqual([])
  expect(page.phone.modals[0].content).toMatch(/会删除.*作业记录.*题库和作业留给班级.*解散/s)
  page.phone.modalAnswer = { confirm: true }
  await page.tap('delete-account')
  const home = await cloud.open('pages/home', { storage: page.storage, cloud: undefined })
  expect([home.has('hero-name'), cloud.hasConsent]).toEqual([false, false])
})
