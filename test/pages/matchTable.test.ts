import type { Pace } from '../../miniprogram/utils/api/matches'
import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import type { Position } from '../forest/position'
import { matchAt } from '../support/arrangements'
import { launchApp } from '../support/launchApp'
import { delayed, ME, neverAnswering, refusing, StandInCloud } from '../support/standInCloud'

const TABLE = 'games/pages/forest-table'
const TURN_MS = 90_000

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

/** Two people at an arranged table, of whom the viewer is to move. */
async function mountMatch(position: Position, pace?: Pace) {
  const { id, game, matches } = await matchAt(cloud, position, pace)
  const query = { match: id }
  const page = await cloud.open(TABLE, { query })
  await page.advance(0)

  async function take(...names: string[]) {
    for (const name of names) {
      await page.tap(`clearing-${game.find(name)}`)
      await page.tap('dock-take')
    }
  }

  /** Draws cards from another phone. */
  async function draw(name: string, cards: number) {
    for (let drawn = 0; drawn < cards; drawn++) {
      const step = (await matches.stateOf(id)).moves.length
      await matches.call(name, 'move', { id, step, moves: [{ type: 'draw' }] })
    }
  }

  /** Changes the match without a move. */
  const nudge = () => matches.call('rival', 'remind', { id, had: 0 })
  return { page, query, take, draw, nudge, mySeat: () => matches.seatOf(id, ME) }
}

test('a move that reveals nothing shows before the cloud has answered, and play goes on', async () => {
  const { page, take } = await mountMatch({ clearing: ['oak', 'beech'] })
  cloud.actions.move = neverAnswering
  await take('oak')
  expect([page.all('hand-').length, page.text('dock-title')]).toEqual([1, '再拿一张'])
  await take('beech')
  expect(page.text('dock-title')).toBe('安静的林鸮正在思考…')
})

test('a draw shows nothing until the cloud has dealt it', async () => {
  const { page } = await mountMatch({ deck: ['wolf'] })
  cloud.actions.move = neverAnswering
  await page.tap('dock-draw')
  expect([page.all('hand-'), page.text('dock-title')]).toEqual([[], '正在发送…'])
})

test('a refused move is taken back with the reason', async () => {
  const { page, take } = await mountMatch({ clearing: ['oak'] })
  cloud.actions.move = refusing('STALE')
  await take('oak')
  await page.advance(0)
  expect([page.all('hand-').length, page.all('clearing-').length]).toEqual([0, 1])
  expect(page.phone.toasts).toEqual(['牌桌已经变了，这一步没有生效'])
})

describe('a move that gets no answer', () => {
  const goOffline = () => {
    for (const action of ['move', 'sync']) cloud.actions[action] = refusing('UNREACHABLE')
  }
  const goOnline = () => {
    for (const action of ['move', 'sync']) delete cloud.actions[action]
  }

  test.each([
    ['whose replies were lost', () => (cloud.repliesToLose = 3)],
    ['that never arrived', goOffline],
  ])(
    '%s is played once when the phone gets through, and never called a failure',
    async (_, fail) => {
      const { page, mySeat } = await mountMatch({})
      fail()
      await page.tap('dock-draw')
      await page.advance(2000)
      expect([page.text('match-note'), page.text('match-clock')]).toEqual([
        '网络断了，正在重连…',
        '',
      ])
      expect(page.text('dock-title')).toBe('这一步还没确认')
      goOnline()
      await page.advance(2000)
      expect([page.text('match-note'), page.text('dock-title')]).toEqual(['实时', '再拿一张'])
      expect([page.phone.toasts, (await mySeat()).ownMoves]).toEqual([[], 1])
    },
  )

  test('until a bot has taken the turn is taken back with that reason', async () => {
    const { page, take } = await mountMatch({ clearing: ['oak'] })
    goOffline()
    await take('oak')
    await page.advance(TURN_MS)
    await cloud.club.settle()
    goOnline()
    await page.advance(8000)
    expect([page.phone.toasts, page.has('match-comeBack')]).toEqual([
      ['牌桌已经变了，这一步没有生效'],
      true,
    ])
  })

  async function drawOfflineAndLeave() {
    const { page, mySeat } = await mountMatch({})
    goOffline()
    await page.tap('dock-draw')
    await page.advance(2000)
    await page.hide()
    goOnline()
    return { page, mySeat }
  }

  test('is sent by the next page, if the player has left the table', async () => {
    const { page, mySeat } = await drawOfflineAndLeave()
    await (await cloud.open('pages/home', { storage: page.storage })).advance(0)
    expect((await mySeat()).ownMoves).toBe(1)
  })

  test('is sent when the network returns, on a page that calls nothing', async () => {
    const { page, mySeat } = await drawOfflineAndLeave()
    const rules = await cloud.open('games/pages/rules', { storage: page.storage })
    rules.phone.setOnline(false)
    await launchApp(rules)
    expect((await mySeat()).ownMoves).toBe(0)
    rules.phone.setOnline(true)
    await rules.advance(0)
    expect((await mySeat()).ownMoves).toBe(1)
  })

  test('is sent again on coming back from the background', async () => {
    const { page, mySeat } = await drawOfflineAndLeave()
    await page.show()
    await page.advance(0)
    expect((await mySeat()).ownMoves).toBe(1)
  })
})

test.each([
  ['after', 0],
  ['before', 1],
])('a function that fails %s storing a move draws %i complaints', async (when, toasts) => {
  const { page } = await mountMatch({})
  const { move } = cloud.actions
  cloud.actions.move = async (input) => {
    if (when === 'after') await move(input)
    refusing('INTERNAL')()
  }
  await page.tap('dock-draw')
  await page.advance(0)
  expect([page.phone.toasts.length, page.all('hand-').length]).toEqual([toasts, 1 - toasts])
})

test('offline, the banner shows and the clock goes when it has run out', async () => {
  const { page } = await mountMatch({})
  cloud.actions.sync = refusing('UNREACHABLE')
  await page.advance(TURN_MS + 5000)
  expect([page.text('match-note'), page.text('match-clock')]).toEqual(['网络断了，正在重连…', ''])
})

test('a resignation whose reply was lost is not called a failure, and shows once it is known', async () => {
  const { page } = await mountMatch({})
  await page.tap('menu')
  cloud.repliesToLose = 3
  await page.tap('menu-resign')
  await page.advance(5000)
  expect([page.phone.toasts, page.text('dock-title')]).toEqual([
    ['没有收到回复。联网后如果没有生效，请再点一次'],
    '对局结束',
  ])
})

test('a slow player is told of a turn that a bot played for them', async () => {
  const { page, draw } = await mountMatch({}, 'slow')
  cloud.setTime(cloud.now() + DAY_MS)
  await cloud.club.settle()
  await draw('rival', 2)
  await page.advance(0)
  expect(page.text('match-note')).toBe('上一步超时了，是电脑替你走的')
})

test('a move that is refused as outdated is sent once the app has been updated', async () => {
  const { page, query, take } = await mountMatch({ clearing: ['oak'] })
  cloud.actions.move = refusing('CLIENT_OUTDATED')
  await take('oak')
  const refused = page.phone.cloudCalls.filter(({ event }: any) => event.action === 'move')
  delete cloud.actions.move
  const updated = await cloud.open(TABLE, { query, storage: page.storage })
  await updated.advance(0)
  expect([updated.phone.cloudCalls[0]]).toEqual(refused)
  expect([updated.all('hand-').length, updated.all('clearing-').length]).toEqual([1, 0])
})

test('a rival’s turn arrives through the watch, without waiting for a poll', async () => {
  const { page, take, draw } = await mountMatch({ clearing: ['oak', 'beech'] })
  await take('oak', 'beech')
  await page.advance(0)
  await draw('rival', 2)
  await page.advance(0)
  expect([page.text('last-turn'), page.text('dock-title')]).toEqual([
    '安静的林鸮：摸 2 张',
    '轮到你了',
  ])
})

test('behind a silent watch, polls back off and still bring the news', async () => {
  const { page, take, draw } = await mountMatch({ clearing: ['oak', 'beech'] })
  cloud.dropWatches('silent')
  await take('oak', 'beech')
  await page.advance(60_000)
  // At once, and then after 8, 16 and 20 s.
  expect(cloud.sent('sync')).toHaveLength(4)
  await draw('rival', 2)
  await page.advance(0)
  expect(page.text('dock-title')).not.toBe('轮到你了')
  await page.advance(20_000)
  expect(page.text('dock-title')).toBe('轮到你了')
})

test('a player whose turn it is polls only every 20 s', async () => {
  const { page } = await mountMatch({})
  await page.advance(19_000)
  expect(cloud.sent('sync')).toHaveLength(1)
  await page.advance(1000)
  expect(cloud.sent('sync')).toHaveLength(2)
})

test.each([
  ['the player’s own move costs no call', 0],
  ['a later change is fetched once the move has been answered', 1],
])('announced while a move is on its way, %s', async (_, laterChanges) => {
  const { page, take, nudge } = await mountMatch({ clearing: ['oak', 'beech'] })
  cloud.actions.move = delayed(500, cloud.actions.move)
  await take('oak')
  if (laterChanges > 0) await nudge()
  await page.advance(499)
  expect(cloud.sent('sync')).toHaveLength(1)
  await page.advance(1)
  expect([cloud.sent('move').length, cloud.sent('sync').length]).toEqual([1, 1 + laterChanges])
})

test('nothing is asked in the background, and coming back refreshes at once', async () => {
  const { page, draw } = await mountMatch({}, 'slow')
  await page.hide()
  await draw(ME, 1)
  await page.advance(600_000)
  expect([cloud.sent('sync').length, page.phone.watches[0].isOpen]).toEqual([1, false])
  await page.show()
  await page.advance(0)
  expect([page.text('dock-title'), page.phone.watches[1].isOpen]).toEqual(['再拿一张', true])
})

test('the clock counts down, and news that is not a move keeps the chosen card', async () => {
  const { page, nudge } = await mountMatch({ hand: ['birch'] })
  await page.tap(page.all('hand-')[0])
  await page.advance(5000)
  expect(page.text('match-clock')).toBe('还剩 85 秒')
  await nudge()
  await page.advance(0)
  expect([cloud.sent('sync').length, page.has('dock-play')]).toEqual([2, true])
})

test('a player whose time ran out is told so, and comes back with one tap', async () => {
  const { page, draw } = await mountMatch({})
  await page.advance(TURN_MS + 1000)
  expect([page.text('match-note'), page.has('dock-draw')]).toEqual(['电脑正在替你出牌', false])
  expect(page.text('dock-title')).toBe('电脑正在替你出牌')
  await page.tap('match-comeBack')
  await draw('rival', 2)
  await page.advance(0)
  expect(page.has('dock-draw')).toBe(true)
})

test.each([
  ['accept', 1],
  ['reject', 0],
] as const)(
  'a reminder that the player answers with %s is registered and sent %i times',
  async (answer, count) => {
    const { page, draw } = await mountMatch({}, 'slow')
    page.phone.subscribeAnswer = answer
    await page.tap('match-remind')
    await page.advance(0)
    expect(cloud.sent('remind')).toHaveLength(count)
    expect(page.phone.toasts.some((toast) => toast.includes('没有开启提醒'))).toBe(count === 0)
    await draw(ME, 2)
    await draw('rival', 2)
    expect(cloud.wechat.messages).toHaveLength(count)
  },
)

test('no reminder is offered where the operator has set no template', async () => {
  delete cloud.environment.TURN_TEMPLATE_ID
  const { page } = await mountMatch({}, 'slow')
  expect(page.has('match-remind')).toBe(false)
})

test('a match’s menu offers resigning, and neither export nor abandoning', async () => {
  const { page, mySeat } = await mountMatch({})
  await page.tap('menu')
  expect(page.all('menu-')).toEqual(['menu-resign'])
  await page.tap('menu-resign')
  await page.advance(0)
  expect([cloud.sent('resign').length, (await mySeat()).presence]).toEqual([1, 'resigned'])
})

test('a match that is gone says so', async () => {
  const page = await cloud.open('games/pages/vale-table', { query: { match: 'm' } })
  await page.settle()
  expect(page.text('notice')).toContain('没有找到这个房间')
})
