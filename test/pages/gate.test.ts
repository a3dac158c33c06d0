import { classWithMe } from '../support/arrangements'
import { delayed, neverAnswering, refusing, StandInCloud } from '../support/standInCloud'

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

async function openInClass(route: string) {
  const { classId } = await classWithMe(cloud, 'owner')
  return cloud.open(route, { query: { id: classId, classId } })
}

describe.each([
  ['adventure/pages/mistakes', 'mistakes'],
  ['adventure/pages/quiz', 'ask'],
  ['classroom/pages/manage', 'roster'],
  ['classroom/pages/assignments', 'assignments'],
  ['classroom/pages/sets', 'sets'],
  ['games/pages/daily', 'daily'],
])('%s', (route, action) => {
  test('stops waiting for a cloud that hangs, and a retry opens it', async () => {
    cloud.actions[action] = neverAnswering
    const page = await openInClass(route)
    expect(page.text('notice')).toBe('正在加载…')
    await page.advance(15_000)
    expect(page.text('notice')).toBe('连不上网络，请再试一次 重试')
    expect(cloud.sent(action)).toHaveLength(1)
    delete cloud.actions[action]
    await page.tap('notice-action')
    expect(page.data.status).toBe('ready')
  })

  test('offers the way back, and no retry, for a refusal that will stand', async () => {
    cloud.actions[action] = refusing('NOT_ALLOWED')
    const page = await openInClass(route)
    expect(page.text('notice')).toBe('你没有这个权限 返回')
    await page.tap('notice-action')
    expect([cloud.sent(action).length, page.phone.navigations.length]).toEqual([1, 1])
  })
})

test('a code from a later release counts as a fault that may pass', async () => {
  cloud.actions.mistakes = refusing('NOT_YET_INVENTED')
  const page = await cloud.open('adventure/pages/mistakes')
  expect(page.text('notice')).toBe('出了点问题，请稍后再试 重试')
})

test('an account that cannot be fetched is blamed on the network only if that failed', async () => {
  cloud.actions.open = refusing('SERVER_OUTDATED')
  const page = await cloud.open('adventure/pages/shop')
  expect(page.text('notice')).toContain('云端正在更新')
})

test('a slow failure does not replace what a later load has shown', async () => {
  cloud.actions.roster = delayed(3000, refusing('INTERNAL'))
  const page = await openInClass('classroom/pages/manage')
  delete cloud.actions.roster
  await page.hide()
  await page.show()
  await page.advance(3000)
  expect(page.has('quit')).toBe(true)
})
