import { HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import type { MountedPage } from '../support/mountPage'
import { ME, StandInCloud } from '../support/standInCloud'

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

const player = () => import('../../miniprogram/services/player')

/** The next `open` is carried out at once, but its reply takes five seconds. */
function slowDownOpen(): void {
  const open = cloud.actions.open
  cloud.actions.open = async (input) => {
    delete cloud.actions.open
    const data = await open(input)
    await new Promise((resolve) => setTimeout(resolve, 5000))
    return data
  }
}

async function comeBack(page: MountedPage): Promise<void> {
  await page.hide()
  await page.show()
  await page.settle()
}

describe('a slow `open`', () => {
  test('does not make a guest of a child who has since enrolled', async () => {
    cloud.hasConsent = false
    slowDownOpen()
    const page = await cloud.open('pages/home')
    await (await player()).callAsPlayer('adventure', 'enrol', { grade: 2, consent: 1 })
    await page.advance(5000)
    expect([page.data.status, page.has('enrol')]).toEqual(['ready', false])
  })

  test('does not undo a later change', async () => {
    slowDownOpen()
    const page = await cloud.open('pages/home')
    const { callAsPlayer, currentMe } = await player()
    await callAsPlayer('adventure', 'setGrade', { grade: 5 })
    await page.advance(5000)
    expect(currentMe()?.profile.grade).toBe(5)
  })

  test('does not bring back an account that has since been deleted', async () => {
    const { storage } = await cloud.open('pages/home')
    slowDownOpen()
    const page = await cloud.open('pages/home', { storage })
    await (await import('../../miniprogram/account/services/account')).deleteMyAccount()
    await page.advance(5000)
    expect([page.has('enrol'), page.storage.keys().includes('me')]).toEqual([true, false])
  })
})

test("the account is refreshed after the phone's clock is set back", async () => {
  const page = await cloud.open('pages/me')
  await cloud.club.play(ME, 'setGrade', { grade: 6 })
  cloud.phoneIsAhead = -HOUR_MS
  jest.setSystemTime(Date.now() - HOUR_MS)
  await comeBack(page)
  expect((await player()).currentMe()?.profile.grade).toBe(6)
})

test('an account that was deleted and opened again on another phone replaces the old one', async () => {
  for (const grade of [4, 5, 6]) await cloud.club.play(ME, 'setGrade', { grade })
  const page = await cloud.open('pages/me')
  await cloud.club.call(ME, 'deleteAccount')
  await cloud.club.play(ME, 'enrol', { grade: 1, consent: 1 })
  const { callAsPlayer, currentMe } = await player()
  await callAsPlayer('adventure', 'ask', { activity: { kind: 'practice', subject: 'math' } })
  expect(currentMe()?.profile.grade).toBe(1)
  await page.advance(5 * MINUTE_MS)
  await comeBack(page)
  expect(currentMe()?.profile.grade).toBe(1)
})
