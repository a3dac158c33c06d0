// What passes between two phones around a match: cards, lists, watches, messages and the timer.

import type { GameId } from '../../miniprogram/utils/core/game'
import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { WEDNESDAY } from '../support/club'
import { Client } from '../support/matches'
import { enrolled, shareCard, tapAll } from './classroom'
import { startStage, type Phone, type Stage } from './support'

const NAMES = { ann: '小安', bob: '小波' }

let stage: Stage
let ann: Phone
let bob: Phone
const calls: Record<string, Awaited<ReturnType<typeof enrolled>>> = {}

const moveClock = (order: object) =>
  fetch(`${stage.url}/clock`, { method: 'POST', body: JSON.stringify(order) })
const shows = (phone: Phone, testId: string | RegExp, text: string) =>
  phone.find(testId).getByText(text).first().waitFor()
const nameOf = (phone: Phone) => (phone === ann ? NAMES.ann : NAMES.bob)

beforeAll(async () => {
  stage = await startStage()
  await moveClock({ action: 'set', time: WEDNESDAY })
  const teach = await enrolled(stage, 'teacher')
  const { id: classId, code } = await teach('club', 'create', { name: '三年二班', request: 'r' })
  for (const [player, name] of Object.entries(NAMES)) {
    calls[player] = await enrolled(stage, player)
    await calls[player]('club', 'rename', { name })
    await calls[player]('club', 'join', { code })
    const { waiting } = await teach('club', 'roster', { classId })
    await teach('club', 'admit', { classId, member: waiting[0].id })
  }
  ann = await stage.openPhone({ player: 'ann' })
  bob = await stage.openPhone({ player: 'bob', width: 320, height: 640, theme: 'dark' })
})
afterEach(() => {
  const faults = [...ann.errors, ...bob.errors]
  if (faults.length > 0) throw new Error(faults.join('\n'))
})
afterAll(() => stage.close())

/** Ann starts the room that Bob has entered. Gives the phones in the order of play. */
async function start() {
  await shows(ann, 'room-seat-1', NAMES.bob)
  await ann.tap('start-match')
  await Promise.all([ann, bob].map((phone) => phone.find('dock-title').waitFor()))
  return (await ann.has('dock-claim')) ? [ann, bob] : [bob, ann]
}

/** The Vale opens with one claim by the first player, two by the second, and one more by the first. */
async function claim(phone: Phone) {
  await phone.find('dock-claim').and(phone.page.locator('[aria-disabled="false"]')).waitFor()
  await phone.page.waitForTimeout(350)
  await phone.tap('dock-claim')
}

async function finishDaily(player: string, game: GameId) {
  const begun = await calls[player]('matches', 'playDaily', { game })
  const [client, random] = [new Client(player, begun.room.id), seededRandom(1)]
  for (client.take(begun); client.latest!.room.stage !== 'over';) {
    const [action, input] = client.isToMove
      ? ['move', client.nextMove(random)]
      : ['sync', client.poll]
    client.take(await calls[player]('matches', action, input))
  }
}

test('a room from the class’s list is followed by its watch, resigned, and played again', async () => {
  await tapAll(ann, 'wx-tab-2', 'games-online', 'create-room', 'wx-sheet-1')
  await tapAll(ann, 'audience-', /^audience-./, 'open-room')
  await ann.find('room-code').waitFor()
  await tapAll(bob, 'wx-tab-2', 'games-online', 'class-room-0')
  const [first, second] = await start()

  await claim(first)
  await shows(second, 'last-turn', nameOf(first))
  await first.dropWatches('error')
  await claim(second)
  await shows(first, 'last-turn', nameOf(second))

  await second.flip({ network: 'off' })
  await claim(second)
  await shows(second, 'match-note', '网络断了')
  await second.flip({ network: 'on' })
  await shows(first, 'dock-title', '轮到你了')

  await tapAll(ann, 'menu', 'menu-resign', 'wx-modal-confirm', 'dock-result')
  await shows(ann, /^standing-/, '认输')
  expect(await ann.text('headline')).toBe('小波赢了！')

  await bob.tap('match-rematch')
  await ann.tap('join-rematch')
  await shows(bob, 'room-seat-1', NAMES.ann)
  await tapAll(bob, 'room-seat-1', 'wx-sheet-0', 'wx-modal-cancel')
  await ann.tap('leave-room')
  await shows(bob, 'room-seat-1', '空位')
  await bob.tap('leave-room')
})

test('a slow match from a card sends a reminder, and the timer stands in for the player who misses it', async () => {
  await Promise.all([
    ann.restart({ page: 'games/pages/setup/index?online=1&game=vale' }),
    bob.restart(),
  ])
  await tapAll(ann, 'pace-slow', 'open-room')
  await bob.openCard(await shareCard(ann))
  const [first, second] = await start()

  await tapAll(second, 'match-remind', 'wx-modal-confirm')
  await shows(second, 'match-note', '会收到一条消息')
  await second.restart()
  await claim(first)
  while ((await second.messages()).length === 0) await second.page.waitForTimeout(100)
  await second.openMessage((await second.messages())[0])
  await second.find('dock-claim').waitFor()

  // The cloud's clock jumps and the phones' do not, so only the timer can end the turn.
  await second.restart()
  await moveClock({ action: 'advance', ms: DAY_MS + 10 * MINUTE_MS })
  await shows(first, 'last-turn', nameOf(second))
  await second.openMessage((await second.messages())[0])
  await shows(second, 'match-note', '电脑替你走的')

  await second.restart()
  const [{ id }] = (await calls.ann('matches', 'mine', {})).rooms
  const player = first === ann ? 'ann' : 'bob'
  const client = new Client(player, id)
  client.take(await calls[player]('matches', 'sync', { id }))
  for (const random = seededRandom(1); client.isToMove;)
    client.take(await calls[player]('matches', 'move', client.nextMove(random)))
  await moveClock({ action: 'advance', ms: DAY_MS + 10 * MINUTE_MS })
  await shows(first, 'match-note', '托管中')
  await second.restart()
  expect(await second.text('my-turn')).toContain('电脑在替你出牌')
  await tapAll(second, 'my-turn-0', 'match-comeBack')
  await shows(first, 'match-note', '慢棋')
})

test('a daily score’s card leads a classmate to the board, and on to the replay', async () => {
  await finishDaily('ann', 'vale')
  await ann.restart({ page: 'games/pages/daily/index?game=vale' })
  const card = await shareCard(ann)
  await bob.openCard(card)
  expect(await bob.text('daily-note')).toContain('1 人打完')

  await bob.tap('play-daily')
  await bob.find('dock-title').waitFor()
  await finishDaily('bob', 'vale')
  await bob.tap('wx-back')
  await bob
    .find(/^daily-board-\d/)
    .getByText(NAMES.ann)
    .click()
  await bob.tap('replay-next')
  expect(await bob.text('replay-caption')).toMatch(/^小安：认领/)
})
