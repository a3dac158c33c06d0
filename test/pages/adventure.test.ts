import { mapOf } from '../../miniprogram/utils/adventure/maps'
import { neverAnswering, StandInCloud } from '../support/standInCloud'

const [FIRST, SECOND] = mapOf('math', 1)

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud(1)
})

describe.each([
  'pages/adventure',
  'pages/class',
  'account/pages/settings',
  'adventure/pages/map',
  'adventure/pages/shop',
  'adventure/pages/achievements',
  'classroom/pages/create',
  'classroom/pages/join',
])('with no account to show, %s', (route) => {
  test('says that it is loading', async () => {
    cloud.actions.open = neverAnswering
    expect((await cloud.open(route)).text('notice')).toBe('正在加载…')
  })

  test('sends a newcomer to the consent', async () => {
    cloud.hasConsent = false
    const page = await cloud.open(route)
    await page.tap('notice-action')
    expect(page.phone.navigations).toEqual([
      { type: 'navigateTo', url: '/account/pages/welcome/index' },
    ])
  })

  test('says that it cannot reach the cloud, and tries again', async () => {
    cloud.actions.mine = neverAnswering
    cloud.repliesToLose = 3
    const page = await cloud.open(route)
    await page.advance(5000)
    expect(page.text('notice')).toContain('连不上网络')
    await page.tap('notice-action')
    expect(page.data.status).toBe('ready')
  })
})

test.each([
  [1, '数学森林'],
  [5, '数学星域'],
] as const)('grade %i has five maps, with %s among them', async (grade, name) => {
  const page = await new StandInCloud(grade).open('pages/adventure')
  expect(page.all('map-')).toHaveLength(5)
  expect(page.text('map-math')).toContain(name)
  await page.tap('practise-math')
  expect(page.phone.navigations[0].url).toBe('/adventure/pages/quiz/index?subject=math')
})

test('offline, the maps are drawn from the last visit', async () => {
  const { storage } = await cloud.open('pages/adventure')
  const page = await cloud.open('pages/adventure', { storage, cloud: undefined })
  expect(page.all('map-')).toHaveLength(5)
})

test('a locked stage says what it needs, and an open one starts', async () => {
  const page = await cloud.open('adventure/pages/map', { query: { subject: 'math' } })
  await page.tap(`stop-${SECOND.id}`)
  expect(page.text('needs')).toContain('通过「加法入门」')
  expect(page.has('go')).toBe(false)
  await page.tap('sheet-close')
  await page.tap('next-stage')
  expect(page.phone.navigations[0].url).toBe(`/adventure/pages/quiz/index?stage=${FIRST.id}`)
})

test('a beginner’s achievements are all empty, and mastery is measured from 50', async () => {
  const first = await cloud.open('adventure/pages/achievements')
  expect(first.data.goals.filter(({ percent }: any) => percent > 0)).toEqual([])
  cloud.player.profile.subjects.math.stat = 65
  const page = await cloud.open('adventure/pages/achievements')
  expect(page.data.goals[0]).toMatchObject({ id: 'math_adept', percent: 50 })
  expect(page.text('goal-math_adept')).toContain('65 / 80')
})
