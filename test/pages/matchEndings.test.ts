import { classWithMe } from '../support/arrangements'
import { matchesOn, type Matches } from '../support/matches'
import { ME, refusing, StandInCloud } from '../support/standInCloud'

const TABLE = 'games/pages/vale-table'

let cloud: StandInCloud
let matches: Matches
let id: string
let annsSeat: number
beforeEach(async () => {
  cloud = new StandInCloud()
  matches = matchesOn(cloud.club)
  const { classId } = await classWithMe(cloud, 'pupil', { pupils: ['ann'] })
  await cloud.club.call('ann', 'rename', { name: '小安' })
  const begun = await matches.begin([ME, 'ann'], { game: 'vale', classId })
  ;[id, annsSeat] = [begun.id, begun.order.indexOf('ann')]
  await matches.move(id)
})

async function opened(route: string, query = {}) {
  const page = await cloud.open(route, { query })
  await page.advance(0)
  return page
}

const resultId = async () => (await matches.resultOf(id, ME)).id
const resultPage = async () => opened('games/pages/result', { id: await resultId(), match: '1' })
const replayPage = async () => opened(TABLE, { replay: await resultId(), of: 'match' })

async function lastCaption() {
  const replay = await replayPage()
  await replay.trigger('replay-chart', 'tap', { x: 375 })
  return replay.text('replay-caption')
}

test('an abandoned match says so on its table, its result, the history and its replay', async () => {
  await matches.abandon(id)
  const table = await opened(TABLE, { match: id })
  expect([table.text('match-note'), table.text('dock-title')]).toEqual(['对局已中止', '对局已中止'])
  const result = await resultPage()
  expect([result.text('headline'), result.text('awards')]).toEqual([
    '对局已中止',
    expect.stringContaining('不分胜负'),
  ])
  expect(result.text('standing-0')).not.toContain('名')
  expect((await opened('games/pages/history')).text('result-0')).toContain('对局已中止')
  expect(await lastCaption()).toBe('对局已中止')
})

test('a resignation is marked, under the chosen name, in the result, the history and the replay', async () => {
  await matches.call('ann', 'resign', { id })
  expect((await resultPage()).text(`standing-${annsSeat}`)).toMatch(/^第 2 名 小安 认输/)
  expect((await opened('games/pages/history')).text('result-0')).toContain('认输')
  expect(await lastCaption()).toBe('小安认输，你赢了！')
})

test('the rows of a match that ended early add up to its total', async () => {
  const hasField = async () =>
    (await matches.stateOf(id)).state.players.some(({ field }) => field.length > 0)
  while (!(await hasField())) await matches.move(id)
  await matches.call('ann', 'resign', { id })
  const page = await resultPage()
  for (const seat of [0, 1]) {
    await page.tap(`standing-${seat}`)
    const rows = page.all('row-points-').map((row) => Number(page.text(row)))
    expect(rows.reduce((total, points) => total + points)).toBe(Number(page.text(`total-${seat}`)))
  }
})

test.each([
  ['table', () => opened(TABLE, { match: id }), 'match-rematch'],
  ['result', resultPage, 'join-rematch'],
])(
  'the %s shows a rematch while it waits, and opens a room after it has begun',
  async (_, open, button) => {
    await matches.call('ann', 'resign', { id })
    const page = await open()
    const isOffered = () => page.text().includes('有人想再来一局')
    expect(isOffered()).toBe(false)
    const { room } = await matches.call('ann', 'rematch', { id })
    await page.advance(0)
    expect(isOffered()).toBe(true)

    await matches.call('ann', 'start', { id: room.id })
    await page.tap(button)
    const [mine] = (await matches.call(ME, 'mine')).rooms
    expect(mine).toMatchObject({ stage: 'open', seat: 0 })
    expect(page.phone.navigations).toMatchObject([{ url: `/games/pages/room/index?id=${mine.id}` }])
    await matches.call(ME, 'leave', { id: mine.id })
    await page.advance(10_000)
    expect(isOffered()).toBe(false)
  },
)

test.each([
  ['UNREACHABLE', '连不上网络', '重试'],
  ['INTERNAL', '出了点问题', '重试'],
  ['NOT_FOUND', '没有找到', '返回'],
])('a replay that fails with %s says why, and offers what can help', async (code, words, way) => {
  await matches.call('ann', 'resign', { id })
  cloud.actions.replay = refusing(code)
  const page = await replayPage()
  await page.settle()
  expect([page.text('notice'), page.text('notice-action')]).toEqual([
    expect.stringContaining(words),
    way,
  ])
})
