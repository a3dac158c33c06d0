import { DAY_MS } from '../../miniprogram/utils/core/calendar'
import { EMPTY_FOREST } from '../../miniprogram/utils/scorer/sheet'
import { forestOf, sheetOf, storageWith } from '../scorer/support'
import { readTables, Typist } from '../scorer/typist'
import { mountPage, type MountedPage, type MountOptions } from '../support/mountPage'
import { ME, StandInCloud } from '../support/standInCloud'

const SCORER = 'games/pages/scorer/index'
const BEECH = forestOf([{ center: 'beech', top: ['chaffinch'] }])

async function tap(page: MountedPage, ids: string) {
  for (const id of ids.split(' ')) await page.tap(id)
}

test('a table is entered offline, explained, and found again after a restart', async () => {
  const page = await mountPage(SCORER)
  expect(page.attribute('rules-published', 'aria-checked')).toBe(true)
  await tap(
    page,
    'players-3 start pick-beech pick-chaffinch pick-european-hare tile-0-left pick-european-hare cave-more',
  )
  expect(page.text('subtotals').replace(/\s/g, '')).toBe('树木0上下5左右4洞穴1')
  await page.input('cave', '4')
  await tap(page, 'cave-kind kind-collectors-cave tile-0-top')
  expect(page.text('card')).toContain('在山毛榉上得 5 分 · 已满足')

  const again = await mountPage(SCORER, { storage: page.storage })
  expect(again.all('total-').map((id) => again.text(id))).toEqual(['17', '0', '0'])
  await again.tap('results')
  expect(again.all('category-points-').map((id) => again.text(id))).toEqual(['0', '5', '4', '8'])
  expect(again.text('category-cave')).toContain('每张 2 分 · 现有 4 张')
  expect(again.phone.cloudCalls).toEqual([])
})

test('search takes Chinese in either script, pinyin initials and English', async () => {
  const page = await mountPage(SCORER, {
    storage: storageWith(sheetOf([BEECH])),
    language: 'zh_TW',
  })
  await page.tap('slot-0-left')
  expect(page.text('question')).toBe('第 1 棵樹的左側是什麼？')
  for (const query of ['欧洲野兔', '歐洲野兔', 'yt', "o'z'y't", 'European Hare']) {
    await page.input('search', query)
    expect(page.all('pick-')).toEqual(['pick-european-hare'])
  }
  await page.input('search', 'moss')
  expect(page.has('nothing')).toBe(true)
})

test('a refused edit names the player and the slot, and an open symbol puts the result in doubt', async () => {
  const page = await mountPage(SCORER, { storage: storageWith(sheetOf([BEECH, EMPTY_FOREST])) })
  await tap(page, 'tile-0-top move slot-0-bottom')
  expect(JSON.stringify(page.phone.toasts)).toContain('小狐的第 1 棵树的下方')
  await tap(page, 'cancel slot-0-right')
  await page.input('search', 'roe')
  await tap(page, 'pick-roe-deer results')
  expect(page.text('doubt-0')).toContain('标记没确认')
  await tap(page, 'edit undo results')
  expect([page.has('doubt-0'), page.text('final-0')]).toEqual([false, '5'])
})

test.each([
  ['an impossible tree', { sheet: sheetOf([forestOf([{ center: 'baobab' }])]) }],
  ['a newer format', { format: 99 }],
  ['a broken room', { room: {} }],
])('a save with %s is set aside, and a new table begins', async (_, damage) => {
  const storage = storageWith(sheetOf([BEECH]), damage)
  const page = await mountPage(SCORER, { storage })
  expect(page.storage.get('set-aside:0')).toMatchObject({ stored: storage['scorer:table:t'] })
  expect(page.has('start')).toBe(true)
})

test('adding a card to a five-player table is one setData under 4 KB', async () => {
  const table = readTables().find(
    ({ players, boxes }) => players.length === 5 && boxes.length === 5,
  )!
  const page = await mountPage(SCORER, { storage: storageWith(new Typist(table).editor.sheet) })
  const before = page.setDataBytes().length
  await page.tap('pick-sapling')
  await page.settle()
  expect(page.setDataBytes().slice(before)).toHaveLength(1)
  expect(page.setDataBytes()[before]).toBeLessThan(4096)
})

test('an earlier table stays in the history, opens from there, and makes a poster', async () => {
  const page = await mountPage(SCORER, { storage: storageWith(sheetOf([BEECH, EMPTY_FOREST])) })
  await tap(page, 'cave-more results new-table')
  const history = await mountPage('games/pages/history/index', { storage: page.storage })
  await history.settle()
  expect(history.all('result-')).toEqual(['result-0'])
  expect(history.text('result-0')).toContain('实体对局')
  await history.tap('result-0')
  expect(history.phone.navigations[0].url).toBe(`/${SCORER}?id=t`)

  const opened = { storage: page.storage, query: { id: 't' } }
  expect((await mountPage(SCORER, opened)).text('final-0')).toBe('6')
  const poster = await mountPage('games/pages/scorer-poster/index', opened)
  await poster.settle()
  await poster.tap('share-poster')
  expect(poster.phone.sharedImages).toHaveLength(1)
  expect(JSON.stringify(poster.phone.canvasText())).toMatch(/小狐.*上下 5.*洞穴 1.*小鸮/)
})

test('the history shows a table as it was corrected', async () => {
  const history = await mountPage('games/pages/history/index', {
    storage: storageWith(sheetOf([BEECH]), { totals: [5] }),
  })
  expect(history.text('result-0')).toContain('5 分')
  await history.hide()
  const { loadTable, saveTable } = jest.requireActual(
    '../../miniprogram/games/services/scorerTables',
  )
  saveTable({ ...loadTable('t').value, sheet: sheetOf([{ ...BEECH, cave: 2 }]), totals: [7] })
  await history.show()
  expect(history.text('result-0')).toContain('7 分')
})

describe('a second tap in the same place', () => {
  let page: MountedPage
  const cards = () => page.all('tile-').length
  async function again(ms: number, id: string) {
    await page.advance(ms)
    await page.tapInPlace(id)
  }
  beforeEach(async () => {
    page = await mountPage(SCORER)
    await tap(page, 'start pick-beech')
  })

  test('enters no card that has just come under the finger, but does once it can have been read', async () => {
    await again(200, 'pick-chaffinch')
    expect(cards()).toBe(1)
    await again(100, 'pick-chaffinch')
    await again(300, 'pick-european-hare')
    await again(300, 'pick-european-hare')
    expect(cards()).toBe(4)
  })

  test('undoes and skips as fast as the finger drums', async () => {
    await tap(page, 'pick-chaffinch pick-european-hare pick-european-hare undo')
    await again(150, 'undo')
    await again(150, 'undo')
    expect(cards()).toBe(1)
    await page.tap('skip')
    await again(150, 'skip')
    expect(page.has('cursor-0-right')).toBe(true)
  })

  test.each([
    ['results edit', 'undo'],
    ['cave-kind kind-regular-cave', 'pick-chaffinch'],
  ])('after %s does not reach the %s that was beneath', async (first, beneath) => {
    await tap(page, first)
    await again(200, beneath)
    expect(cards()).toBe(1)
  })
})

describe('in a room', () => {
  let cloud: StandInCloud
  let code: string
  const games = () => cloud.club.callsTo('games')
  const sent = (page: MountedPage) => page.phone.cloudCalls.map(({ event }) => event as any)
  const openScorer = (options: MountOptions) => cloud.open('games/pages/scorer', options)

  beforeEach(async () => {
    cloud = new StandInCloud()
    await cloud.club.seed('ann')
    const room = await games()('ann', 'scorerCreate', {
      request: 'r',
      rules: 'published',
      boxes: [],
    })
    await games()('ann', 'scorerWrite', { room: room.id, revision: 1, forest: BEECH })
    code = room.code
  })

  /** The storage of a phone that has joined Ann's room, and entered nothing. */
  async function joined() {
    const { id, version, seats } = await games()(ME, 'scorerJoin', { code })
    const room = { id, code, version, revision: 0, sent: 0 }
    const aliases = seats.map(({ alias }) => alias)
    return storageWith(sheetOf([EMPTY_FOREST, BEECH]), { room, aliases })
  }

  test('polling backs off to twice a minute, and stops while the page is hidden', async () => {
    const page = await openScorer({ storage: await joined() })
    await page.advance(120_000)
    const early = sent(page).length
    await page.advance(120_000)
    expect(sent(page)).toHaveLength(early + 4)
    await page.hide()
    await page.advance(120_000)
    expect(sent(page)).toHaveLength(early + 4)
  })

  test('what was entered offline is sent after a restart, as one write', async () => {
    const offline = await openScorer({ storage: await joined(), cloud: undefined })
    await tap(offline, 'pick-birch pick-eurasian-jay')
    await offline.advance(5000)
    expect(offline.text('link')).toContain('离线')
    await offline.hide()
    const page = await openScorer({ storage: offline.storage })
    await page.advance(5000)
    expect(sent(page).filter(({ forest }) => forest)).toMatchObject([
      { revision: 2, forest: forestOf([{ center: 'birch', top: ['eurasian-jay'] }]) },
    ])
    expect(page.text('link')).toBe('云端已核对')
  })

  test('a card waits for consent before it joins', async () => {
    cloud.hasConsent = false
    const page = await cloud.open('games/pages/scorer-room', { query: { code } })
    await page.settle()
    expect([page.text().includes('家长'), cloud.sent('scorerJoin')]).toEqual([true, []])
  })

  test.each([
    ['comes along', 'birch', '1'],
    ['stays behind if the room lacks its box', 'stone-pine', '0'],
  ])('on joining by code, an entered forest %s', async (_, center, total) => {
    const before = storageWith(sheetOf([forestOf([{ center }])], { boxes: ['alpine'] }))
    const page = await cloud.open('games/pages/scorer-room', {
      storage: before,
      query: { table: 't' },
    })
    await page.settle()
    await page.input('code', code.toLowerCase())
    await page.tap('join')
    await page.settle()
    expect(page.storage.get('scorer:table:t') === undefined).toBe(total === '1')
    const table = await mountPage(SCORER, { storage: page.storage })
    expect(table.all('total-').map((id) => table.text(id))).toEqual([total, '5'])
  })

  test('a table outlives its room, and then every forest can be edited', async () => {
    const page = await openScorer({ storage: await joined(), now: cloud.now() + 2 * DAY_MS })
    await page.settle()
    await tap(page, 'seat-1 cave-more')
    expect([page.text('total-1'), sent(page).length]).toEqual(['6', 1])
  })
})
