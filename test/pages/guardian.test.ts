import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import type { MountedPage, MountOptions } from '../support/mountPage'
import { MONDAY_NOON } from '../support/pupil'
import { StandInCloud } from '../support/standInCloud'

const PIN = '2468'
const REST = { type: 'navigateTo', url: '/pages/rest/index' }
const OFFLINE = { cloud: undefined }

/** One family's phone and cloud. */
class Family extends StandInCloud {
  page!: MountedPage

  constructor(hasConsent: boolean) {
    super()
    this.hasConsent = hasConsent
  }

  /** Launches the app on the same phone, by default at the time when it was last used. */
  async launch(route: string, options: MountOptions = {}) {
    this.page = await this.open(route, { storage: this.page?.storage, ...options })
    return this.page
  }

  async type(...pins: string[]) {
    for (const digit of pins.join('')) await this.page.tap(`digit-${digit}`)
  }

  async unlock(options: MountOptions = {}, ...pins: string[]) {
    await this.launch('account/pages/guardian', options)
    await this.type(...(pins.length > 0 ? pins : [PIN]))
    return this.page
  }

  /** Ten minutes a day, and quiet from 21:00 to 7:00. */
  async setLimits() {
    const page = await this.unlock({}, PIN, PIN)
    const taps = [
      'switch-dailyMinutes',
      ...Array(4).fill('dailyMinutes-less'),
      'switch-quiet',
      'save',
    ]
    for (const id of taps) await page.tap(id)
    return page
  }

  /** Uses the app for a while, and says whether the rest screen came. */
  async play(ms: number, options: MountOptions = {}) {
    const page = await this.launch('pages/me', options)
    const keeper = await import('../../miniprogram/ui/timekeeper')
    keeper.startTimekeeper()
    await page.advance(ms)
    keeper.stopTimekeeper()
    await page.advance(0)
    return page.phone.navigations.some(({ url }) => url === REST.url)
  }
}

describe.each([
  ['a guest', false],
  ['an account', true],
])('for %s', (_, hasConsent) => {
  let family: Family
  beforeEach(async () => {
    family = new Family(hasConsent)
    await family.setLimits()
  })

  test('only foreground time counts, two warnings come first, and a grant ends the rest', async () => {
    expect(await family.play(4 * MINUTE_MS)).toBe(false)
    expect(await family.play(5.9 * MINUTE_MS, { ...OFFLINE, now: Date.now() + HOUR_MS })).toBe(
      false,
    )
    expect(family.page.phone.toasts).toEqual(['还有 5 分钟就该休息啦', '还有 1 分钟就该休息啦'])
    expect(await family.play(7000)).toBe(true)
    expect((await family.launch('pages/rest')).text()).toMatch(/今天的时间用完啦.*明天 7:00 再见/)

    const page = await family.unlock(OFFLINE)
    expect(page.text('used')).toBe('10 分钟')
    await page.tap('grant-15')
    expect(page.text('allowed')).toBe('今天共 25 分钟')
    expect(await family.play(2000)).toBe(false)
    expect((await family.launch('pages/rest')).phone.navigations).toMatchObject([
      { type: 'switchTab' },
    ])
  })

  test("changing the phone's clock does not end quiet hours", async () => {
    const night = MONDAY_NOON + 10 * HOUR_MS
    expect(await family.play(1000, { now: night })).toBe(true)
    expect(await family.play(1000, { ...OFFLINE, now: MONDAY_NOON })).toBe(true)
    family.phoneIsAhead = 12 * HOUR_MS
    expect(await family.play(2000, { now: night + family.phoneIsAhead })).toBe(true)
  })

  test('five wrong PINs lock the page, across a restart and offline too', async () => {
    const page = await family.unlock({}, '1111')
    expect(page.text('problem')).toBe('密码不对，还可以试 4 次')
    await family.unlock(OFFLINE, '1112', '1113', '1114', '1115')
    expect((await family.unlock(OFFLINE)).text('problem')).toContain('今天 12:05 之后再试')
    expect((await family.unlock({ now: MONDAY_NOON + 5 * MINUTE_MS })).has('save')).toBe(true)
  })

  test("a forgotten PIN is replaced after three days by the cloud's clock", async () => {
    await (await family.launch('account/pages/guardian')).tap('forgot')
    expect(family.page.text('problem')).toContain('3 天后的 12:00 起可以重设')
    const now = MONDAY_NOON + 3 * DAY_MS
    family.phoneIsAhead = 3 * DAY_MS
    for (const options of [{ now, ...OFFLINE }, { now }])
      expect((await family.unlock(options, '1357', '1357')).has('save')).toBe(false)
    const page = await family.unlock({ now: now + 3 * DAY_MS }, '1357', '1357')
    expect([page.text('dailyMinutes'), page.text('to')]).toEqual(['10 分钟', '次日 7:00'])
  })

  test('a double tap grants once, and the toast names the later bedtime', async () => {
    const page = await family.unlock({ now: MONDAY_NOON + 8 * HOUR_MS + 40 * MINUTE_MS })
    await page.tap('grant-60')
    await page.advance(200)
    await page.tap('grant-60')
    expect(page.text('allowed')).toBe('今天共 1 小时 10 分钟')
    expect(page.phone.toasts).toEqual(['今天多给了 1 小时，休息时段推迟到今天 21:50'])
  })

  test('changing the PIN can be given up half way', async () => {
    await family.page.tap('change-pin')
    await family.type('1357', '13')
    await family.page.tap('keep-pin')
    expect(family.page.has('save')).toBe(true)
    expect((await family.unlock()).has('save')).toBe(true)
  })

  test('the page locks when it is left, and the PIN can be changed or removed', async () => {
    const { page } = family
    await page.tap('change-pin')
    await family.type('1357', '1358')
    expect(page.text('problem')).toContain('不一样')
    await family.type('1357', '1357')
    await page.hide()
    await page.show()
    await family.type(PIN)
    expect(page.has('save')).toBe(false)
    await family.type('1357')
    await page.tap('remove')
    expect(await family.play(1000, { now: MONDAY_NOON + 10 * HOUR_MS })).toBe(false)
  })
})

test("an account's limits and today's use survive cleared storage", async () => {
  const family = new Family(true)
  await family.setLimits()
  await family.play(10 * MINUTE_MS)
  expect(await family.play(1000, { storage: {} })).toBe(true)
  expect((await family.unlock(OFFLINE)).text('problem')).toBe('连不上网络，请再试一次')
})

describe('time that is given offline', () => {
  let family: Family
  const allowedOnAnotherPhone = async () => (await family.unlock({ storage: {} })).text('allowed')
  beforeEach(async () => {
    family = new Family(true)
    await family.setLimits()
  })

  test('outlasts the next PIN, and reaches the account', async () => {
    const offline = await family.unlock(OFFLINE)
    for (const id of ['grant-15', 'grant-30']) await offline.tap(id)
    expect((await family.unlock()).text('allowed')).toBe('今天共 55 分钟')
    expect(await allowedOnAnotherPhone()).toBe('今天共 55 分钟')
  })

  test('goes by itself, and adds to what another phone has given', async () => {
    await (await family.unlock(OFFLINE)).tap('grant-15')
    const { storage } = family.page
    await (await family.unlock({ storage: {} })).tap('grant-30')
    await family.play(1000, { storage })
    expect(await allowedOnAnotherPhone()).toBe('今天共 55 分钟')
  })

  test('counts once if it was only the reply that was lost', async () => {
    family.repliesToLose = 3
    await family.page.tap('grant-15')
    await family.page.settle()
    await family.play(1000)
    expect((await family.unlock()).text('allowed')).toBe('今天共 25 分钟')
  })
})

test('a PIN that was set before consent guards the account at once, with the time it gave', async () => {
  const family = new Family(false)
  await (await family.setLimits()).tap('grant-15')
  const welcome = await family.launch('account/pages/welcome')
  for (const id of ['grade-3', 'agree', 'consent']) await welcome.tap(id)
  await welcome.settle()
  expect(family.player.guard).toMatchObject({
    limits: { dailyMinutes: 10 },
    extra: { ms: 15 * MINUTE_MS },
  })
})

test("a guest's limits tell the cloud nothing, and move into the account once there is one", async () => {
  const family = new Family(false)
  await family.setLimits()
  await family.play(1000)
  expect([family.sent('guardian'), family.sent('screenTime')]).toEqual([[], [{}]])
  family.hasConsent = true
  await family.play(1000)
  const page = await family.unlock({ storage: {} })
  expect([page.text('dailyMinutes'), page.text('kept-where')]).toEqual([
    '10 分钟',
    expect.stringContaining('保存在账号里'),
  ])
})

test("over a match, the rest screen explains the match's clock", async () => {
  const family = new Family(false)
  await family.setLimits()
  const now = MONDAY_NOON + 10 * HOUR_MS
  expect((await family.launch('pages/rest', { now })).has('match-note')).toBe(false)
  const stack = [{ options: { match: 'm' } }, ...getCurrentPages()]
  Object.assign(globalThis, { getCurrentPages: () => stack })
  await family.page.advance(1000)
  expect(family.page.text('match-note')).toContain('计时不会暂停')
})

test('a new PIN whose reply is lost is said to be in doubt', async () => {
  const family = new Family(true)
  await family.setLimits()
  family.repliesToLose = 3
  await family.page.tap('change-pin')
  await family.type('1357', '1357')
  await family.page.settle()
  expect(family.page.text('problem')).toContain('先试新密码')
})
