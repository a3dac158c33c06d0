// Two phones at one table. One page is mounted at a time, so they take turns.

import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import { EMPTY_FOREST, type SheetForest } from '../../miniprogram/utils/scorer/sheet'
import { forestOf, sheetOf, storageWith } from '../scorer/support'
import { launchApp } from '../support/launchApp'
import type { MountedPage } from '../support/mountPage'
import { ME, StandInCloud } from '../support/standInCloud'
import { PhoneStorage } from '../support/storage'

const SCORER = 'games/pages/scorer'
const HISTORY = 'games/pages/history'
const lindens = (count: number) => forestOf(Array(count).fill({ center: 'linden' }))

let cloud: StandInCloud
let phones: Record<string, PhoneStorage>

async function open(as: string, route: string, options = {}): Promise<MountedPage> {
  const page = await cloud.open(route, { as, storage: phones[as], ...options })
  await page.advance(0)
  return page
}

async function tap(page: MountedPage, ids: string) {
  for (const id of ids.split(' ')) await page.tap(id)
  await page.advance(1500)
}

/** `ME` opens a room and Ann types its code, each bringing a forest. */
async function sitDown(mine: SheetForest, anns: SheetForest) {
  cloud = new StandInCloud()
  await cloud.club.seed('ann')
  const phoneWith = (forest: SheetForest) =>
    new PhoneStorage(storageWith(sheetOf([forest, EMPTY_FOREST])))
  phones = { [ME]: phoneWith(mine), ann: phoneWith(anns) }
  const room = { query: { table: 't' } }
  await tap(await open(ME, 'games/pages/scorer-room', room), 'create')
  const code = (await open(ME, SCORER)).text('room-code')
  const lobby = await open('ann', 'games/pages/scorer-room', room)
  await lobby.input('code', code)
  await tap(lobby, 'join')
  await open('ann', SCORER)
}

async function count(as: string): Promise<MountedPage> {
  const page = await open(as, SCORER)
  await tap(page, 'results')
  return page
}

async function countBoth() {
  for (const name of [ME, 'ann', ME]) await count(name)
}

const doubtsOn = (page: MountedPage) => page.all('doubt-').map((id) => page.text(id))
const standingsOn = (page: MountedPage) => page.all('standing-').map((id) => page.text(id))
const historyRow = async (as: string) =>
  (await open(as, HISTORY)).text('result-0').replace(/\s+/g, ' ')

test('cards entered offline are sent from another page, and until then nobody is called the winner', async () => {
  await sitDown(lindens(2), lindens(1))
  const offline = await open('ann', SCORER, { cloud: undefined })
  await tap(offline, 'pick-linden next-tree pick-linden results')
  expect([offline.text('headline'), offline.text('doubt-0')]).toEqual([
    '安静的林鸮暂时领先',
    expect.stringContaining('还没传到房间'),
  ])
  await offline.hide()
  const early = await count(ME)
  expect([early.text('headline'), early.text('link'), ...doubtsOn(early)]).toEqual([
    '勇敢的赤狐暂时领先',
    '已同步',
    expect.stringContaining('安静的林鸮还没点「结算」'),
  ])

  const home = await open('ann', 'pages/home')
  home.phone.setOnline(false)
  const writes = cloud.sent('scorerWrite').length
  const app = await launchApp(home)
  home.phone.setOnline(true)
  await home.advance(1000)
  app.onShow()
  await home.advance(1000)
  expect(cloud.sent('scorerWrite')).toHaveLength(writes + 1)

  // Three lindens are the most, and score 3 each. The other two score 1 each.
  for (const name of [ME, 'ann']) expect(await historyRow(name)).toMatch(/安静的林鸮.*赢了.*9 ?2/)
  const final = await count(ME)
  expect([final.text('link'), doubtsOn(final)]).toEqual(['云端已核对', []])
})

test('a forest that was never finished still says so once the room has gone', async () => {
  await sitDown(lindens(2), lindens(1))
  await count(ME)
  cloud.setTime(cloud.now() + DAY_MS)
  const page = await count(ME)
  expect(doubtsOn(page)).toEqual([expect.stringContaining('可能没录完')])
  await tap(page, 'edit seat-1 cave-more results')
  expect(doubtsOn(page)).toEqual([])
})

test('with symbols still open, both phones show the same standings and doubts', async () => {
  const withDeer = forestOf([
    { center: 'birch', left: ['roe-deer'] },
    { center: 'linden' },
    { center: 'linden' },
  ])
  await sitDown(withDeer, withDeer)
  await countBoth()
  const seen = async (name: string) => {
    const page = await count(name)
    return [page.text('headline'), page.text('link'), standingsOn(page), doubtsOn(page)]
  }
  const mine = await seen(ME)
  expect(mine[3]).toHaveLength(2)
  expect(await seen('ann')).toEqual(mine)
})

test('a card that both have claimed is put to both, in the same words', async () => {
  const firs = (count: number) => forestOf(Array(count).fill({ center: 'silver-fir' }))
  // The box has six.
  await sitDown(firs(4), firs(3))
  await countBoth()
  for (const name of [ME, 'ann']) {
    const page = await count(name)
    expect([page.text('link'), ...doubtsOn(page)]).toEqual([
      '已同步',
      expect.stringMatching(/一起核对：勇敢的赤狐的.+（第 4 棵树）、安静的林鸮的.+（第 3 棵树）/),
    ])
  }
})

test.each([
  ['leaves', async () => tap(await open('ann', SCORER), 'options leave')],
  ['deletes her account', () => cloud.club.call('ann', 'deleteAccount')],
])('a counted table stays as it was when the winner %s', async (_, go) => {
  await sitDown(lindens(1), lindens(2))
  await countBoth()
  const before = await historyRow(ME)
  expect(before).toMatch(/安静的林鸮.*赢了.*6 ?1/)
  await go()
  const page = await count(ME)
  expect([page.text('final-0'), page.text('final-1')]).toEqual(['1', '6'])
  expect([await historyRow(ME), await historyRow('ann')]).toEqual([before, before])
})

test('the history shows a correction on coming back to it', async () => {
  await sitDown(lindens(1), lindens(2))
  await countBoth()
  const history = await open(ME, HISTORY)
  await history.hide()
  const [{ _id: room }] = await cloud.database.find('scoringRooms')
  const correction = { room, revision: 9, forest: forestOf([], 2), isEntering: false }
  await cloud.club.callsTo('games')('ann', 'scorerWrite', correction)
  await history.show()
  expect(history.text('result-0')).toMatch(/勇敢的赤狐.*赢了.*3\s*2/s)
})
