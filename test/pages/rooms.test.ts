import { DAY_MS, dayKey, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { classWithMe } from '../support/arrangements'
import { matchesOn, type Matches } from '../support/matches'
import { delayed, ME, neverAnswering, refusing, StandInCloud } from '../support/standInCloud'

const ROOM = 'games/pages/room'
const ONLINE = 'games/pages/online'
const DAILY = 'games/pages/daily'
const VALE = { game: 'vale', pace: 'slow' } as const
const CLASSMATES = ['ann', 'bob', 'cat', 'dan']

let cloud: StandInCloud
let matches: Matches
let classId: string
beforeEach(async () => {
  cloud = new StandInCloud()
  matches = matchesOn(cloud.club)
  ;({ classId } = await classWithMe(cloud, 'pupil', { pupils: CLASSMATES }))
})

async function opened(route: string, query = {}) {
  const page = await cloud.open(route, { query })
  await page.advance(0)
  return page
}

const roomOf = async (host: string, setup = {}) =>
  (await matches.open(host, { ...VALE, ...setup })).room

/** A match against Ann, in which this player is to move. */
async function waitingFor(name: string) {
  const { id, order } = await matches.begin([ME, 'ann'], VALE)
  if (order[(await matches.stored(id)).actor!] !== name) await matches.endTurn(id)
  return id
}

async function finishDaily(name: string) {
  const { id } = (await matches.call(name, 'playDaily', { game: 'vale' })).room
  await matches.finish(id)
  return id
}

test('the home page lists the matches where it is my turn, and no others', async () => {
  await waitingFor('ann')
  const mine = await waitingFor(ME)
  // A slow turn lasts a day.
  cloud.setTime(cloud.now() + 21 * HOUR_MS - 1000)
  const page = await opened('pages/home')
  expect(page.text('my-turn')).toBe('轮到你了 永恒之谷 · 安静的林鸮 · 还剩 3 小时 继续')
  await page.tap('my-turn-0')
  expect(page.phone.navigations).toMatchObject([{ url: `/${ROOM}/index?id=${mine}` }])
})

test.each([
  ['pages/home', 'my-turn'],
  [ONLINE, 'my-match'],
])('%s tells a player whom a bot has replaced, and leads back', async (route, list) => {
  const id = await waitingFor(ME)
  while ((await matches.seatOf(id, ME)).presence === 'present') {
    if ((await matches.nextMove(id)).name !== ME) await matches.endTurn(id)
    else cloud.setTime(cloud.now() + DAY_MS)
    await cloud.club.settle()
  }
  const page = await opened(route)
  expect(page.text(list)).toBe('电脑在替你出牌 永恒之谷 · 安静的林鸮 回去')
  await page.tap(`${list}-0`)
  expect(page.phone.navigations).toMatchObject([{ url: `/${ROOM}/index?id=${id}` }])
})

test.each(['pages/home', 'pages/games'])(
  'with the games hidden, %s leads to a match under way, which can be finished',
  async (route) => {
    const id = await waitingFor('ann')
    await roomOf(ME)
    await cloud.club.call('teacher', 'configure', { classId, hidesGames: true })
    const page = await opened(route)
    expect(page.all('my-turn-')).toEqual(['my-turn-0'])
    await page.tap('my-turn-0')
    expect(page.phone.navigations).toMatchObject([{ url: `/${ROOM}/index?id=${id}` }])
    const table = `/games/pages/vale-table/index?match=${id}`
    expect((await opened(ROOM, { id })).phone.navigations).toMatchObject([{ url: table }])
    expect((await matches.finish(id)).room.stage).toBe('over')
  },
)

test.each([
  [false, 'person'],
  [true, 'easy'],
])('a seated player is removed only if the host confirms: %s', async (confirm, kind) => {
  const { id } = await roomOf(ME)
  await matches.call('ann', 'join', { id })
  const page = await opened(ROOM, { id })
  Object.assign(page.phone, { actionSheetAnswer: 0, modalAnswer: { confirm } })
  await page.tap('room-seat-1')
  expect((await matches.stored(id)).seats[1].kind).toBe(kind)
})

test('a room is opened with the chosen seats, pace and class', async () => {
  const page = await opened('games/pages/setup', { game: 'vale', online: '1' })
  for (const id of ['add-seat', 'pace-slow', 'rules-published', 'open-room']) await page.tap(id)
  const chosen = { game: 'vale', rules: 'published', pace: 'slow' }
  expect(cloud.sent('create')).toMatchObject([{ ...chosen, seats: ['empty', 'normal'], classId }])
  expect((await matches.call('ann', 'classRooms')).rooms).toMatchObject([chosen])
})

test('the host shares the room, seats a bot and starts, which opens the table', async () => {
  const { id } = await roomOf(ME)
  const page = await opened(ROOM, { id })
  await page.tap('invite')
  expect(page.phone.sharedCards()).toMatchObject([{ path: `/${ROOM}/index?id=${id}` }])
  page.phone.actionSheetAnswer = 0
  await page.tap('room-seat-1')
  expect(cloud.sent('setSeat')).toMatchObject([{ seat: 1, kind: 'easy' }])
  await page.tap('start-match')
  expect(page.phone.navigations).toEqual([
    { type: 'redirectTo', url: `/games/pages/vale-table/index?match=${id}` },
  ])
})

test('someone who finds the room full can only wait to watch', async () => {
  const { id } = await roomOf('ann')
  await matches.call('bob', 'join', { id })
  const page = await opened(ROOM, { id })
  expect(['start-match', 'sit', 'leave-room', 'room-code'].filter((id) => page.has(id))).toEqual([])
  expect(page.text()).toContain('可以观战')
})

test('a room that has been cleared away says so, and leads to the others', async () => {
  const { id } = await roomOf('ann')
  await matches.call('ann', 'leave', { id })
  const page = await opened(ROOM, { id })
  expect(page.text('notice')).toContain('没有找到这个房间')
  await page.tap('notice-action')
  expect(page.phone.navigations).toEqual([{ type: 'redirectTo', url: '/games/pages/online/index' }])
})

test('the class’s rooms are offered to join or to watch, and a code opens one too', async () => {
  await roomOf('ann', { classId })
  await matches.begin(['bob', 'cat'], { ...VALE, classId })
  await roomOf(ME, { classId })
  const { id, code } = await roomOf('dan')
  const page = await opened(ONLINE)
  expect(page.all('class-room-').map((id) => page.text(id))).toEqual(['进入', '观战'])
  const typed = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase()
  page.phone.modalAnswer = { confirm: true, content: typed }
  await page.tap('enter-code')
  expect(page.phone.navigations).toMatchObject([{ url: expect.stringContaining(`id=${id}`) }])
})

test('the daily deal keeps the class’s scores back until mine is played, and then shares it', async () => {
  const finishWith = async (name: string, scores: number[]) =>
    matches.rewrite(await finishDaily(name), { 'outcome.scores': scores })
  for (const name of CLASSMATES) await finishWith(name, [40, 50])
  const unplayed = await opened(DAILY, { game: 'vale' })
  expect(unplayed.text('daily-note')).toContain('4 人打完')
  expect([unplayed.has('play-daily'), unplayed.has('daily-board-0')]).toEqual([true, false])

  await finishWith(ME, [61, 54])
  const page = await opened(DAILY, { game: 'vale' })
  expect(page.text('daily-board-0')).toBe('1 勇敢的赤狐 比电脑多 7 分 61')
  await page.tap('invite')
  expect(page.phone.sharedCards()).toMatchObject([
    { title: expect.stringContaining('61 分'), path: '/games/pages/daily/index?game=vale' },
  ])
})

test('a line of the daily board opens that classmate’s replay, under their name', async () => {
  await cloud.club.call('ann', 'rename', { name: '小安' })
  for (const name of ['ann', ME]) await finishDaily(name)
  const page = await opened(DAILY, { game: 'vale' })
  await page.tap(page.all('daily-board-').find((line) => page.text(line).includes('小安'))!)
  const query = new URLSearchParams(page.phone.navigations[0].url!.split('?')[1])
  const replay = await opened('games/pages/vale-table', Object.fromEntries(query))
  await replay.tap('replay-next')
  expect(replay.text('replay-caption')).toMatch(/^小安：/)
  expect(replay.text()).not.toContain('你')
})

test('a daily game finished after midnight leads to its own day’s board', async () => {
  const day = String(dayKey(cloud.now()))
  await finishDaily('ann')
  const { id } = (await matches.call(ME, 'playDaily', { game: 'vale' })).room
  cloud.setTime(cloud.now() + 13 * HOUR_MS)
  const { resultId } = (await matches.finish(id)).room
  const result = await opened('games/pages/result', { id: resultId, match: '1' })
  await result.tap('again')
  expect(result.phone.navigations).toMatchObject([{ url: `/${DAILY}/index?game=vale&day=${day}` }])

  const page = await opened(DAILY, { game: 'vale', day })
  expect([page.text(`day-${day}`), page.all('daily-board-').length]).toEqual(['昨天', 2])
  await page.tap('day-')
  expect([page.has('play-daily'), page.all('daily-board-')]).toEqual([true, []])
})

describe('on a slow or broken network', () => {
  test('a room opened again after a lost reply is the only one, and has the new choices', async () => {
    const page = await opened('games/pages/setup', { game: 'vale', online: '1' })
    cloud.repliesToLose = 3
    await page.tap('open-room')
    await page.advance(2000)
    for (const id of ['pace-slow', 'open-room']) await page.tap(id)
    const { rooms } = await matches.call(ME, 'mine')
    expect(rooms).toMatchObject([{ pace: 'slow' }])
    expect(page.phone.navigations).toMatchObject([{ url: `/${ROOM}/index?id=${rooms[0].id}` }])
  })

  test('classes that could not be listed are said to be missing, and can be asked for again', async () => {
    cloud.actions.mine = refusing('INTERNAL')
    const page = await opened('games/pages/setup', { game: 'vale', online: '1' })
    expect(page.text('gate-note')).toContain('只有收到卡片的人能进')
    delete cloud.actions.mine
    await page.tap('retry')
    expect([page.has('gate-note'), page.has(`audience-${classId}`)]).toEqual([false, true])
  })

  test('the online page claims no empty class until it has heard, and offers a retry', async () => {
    cloud.actions.classRooms = neverAnswering
    const slow = await opened(ONLINE)
    expect([slow.has('loading'), slow.text().includes('没有同学')]).toEqual([true, false])

    cloud.actions.classRooms = refusing('INTERNAL')
    const page = await opened(ONLINE)
    expect([page.has('gate-note'), page.text().includes('没有同学')]).toEqual([true, false])
    delete cloud.actions.classRooms
    cloud.calls.length = 0
    await page.tap('retry')
    expect([page.has('gate-note'), page.text().includes('没有同学')]).toEqual([false, true])
    expect(cloud.calls.map(({ action }) => action)).toEqual(['mine', 'classRooms'])
  })

  test('a code shows that it is on its way, and moves nobody who has gone elsewhere', async () => {
    const { id, code } = await roomOf('ann')
    cloud.actions.join = delayed(2000, cloud.actions.join)
    const page = await opened(ONLINE)
    page.phone.modalAnswer = { confirm: true, content: code }
    await page.tap('enter-code')
    await page.advance(1000)
    expect(page.phone.isWaiting).toBe(true)
    jest.spyOn(globalThis as any, 'getCurrentPages').mockReturnValue([{ route: 'elsewhere' }])
    await page.advance(1000)
    expect([page.phone.navigations, page.phone.isWaiting]).toEqual([[], false])
    expect(await matches.seatOf(id, ME)).toBeDefined()
  })

  test('no room opens before the classes that it might be for are known', async () => {
    cloud.actions.mine = neverAnswering
    const page = await opened('games/pages/setup', { game: 'vale', online: '1' })
    await page.tap('open-room')
    expect(cloud.sent('create')).toEqual([])
  })

  test.each([
    ['start-match', 'start'],
    ['leave-room', 'leave'],
  ])('a second tap on %s sends nothing, and a spinner says why', async (button, action) => {
    cloud.actions[action] = neverAnswering
    const page = await opened(ROOM, { id: (await roomOf(ME)).id })
    await page.tap(button)
    await page.tap(button)
    await page.advance(1000)
    expect([cloud.sent(action).length, page.phone.isWaiting]).toEqual([1, true])
  })

  test('the daily board shows the class chosen last, whichever reply comes last', async () => {
    const other = await cloud.club.found('ann', { pupils: [ME] })
    await finishDaily('ann')
    const page = await opened(DAILY, { game: 'vale' })
    await finishDaily('bob')
    cloud.actions.daily = delayed(500, cloud.actions.daily)
    await page.tap(`class-${other.classId}`)
    delete cloud.actions.daily
    await page.tap(`class-${classId}`)
    await page.advance(500)
    expect(cloud.sent('daily').slice(1)).toMatchObject([{ classId: other.classId }, { classId }])
    expect(page.text('daily-note')).toContain('2 人打完')
  })
})

test('a guest leaves a room for the page beneath it', async () => {
  const { id } = await roomOf('ann')
  const page = await opened(ROOM, { id })
  await page.tap('leave-room')
  expect(page.phone.navigations).toHaveLength(1)
  expect(await matches.seatOf(id, ME)).toBeUndefined()
})
