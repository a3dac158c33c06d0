// Both tables under a real finger, and on the smallest phones.

import { setTimeout as sleep } from 'node:timers/promises'
import type { GameRecord } from '../../miniprogram/utils/core/record'
import { actionMode } from '../../miniprogram/utils/vale/index'
import * as forestGames from '../support/forestGames'
import * as valeGames from '../support/valeGames'
import { giveConsent } from './forestScreen'
import { waitUntilInView } from './inView'
import { startStage, type Phone, type PhoneOptions, type Stage } from './support'

const SMALLEST = { width: 320, height: 568 }
const GAP_MS = 160
const LATENCY_MS = 800

let stage: Stage
let phone: Phone
beforeAll(async () => {
  stage = await startStage()
})
afterEach(() => phone.close())
afterAll(() => stage.close())

async function openTable(record: GameRecord, options: PhoneOptions = {}) {
  const page = `games/pages/${record.game}-table/index`
  const storage = forestGames.storageWith(record)
  phone = await stage.openPhone({ page, storage, touch: true, ...options })
}

function forestWithHand(isWanted: (cards: number) => boolean, seed = 1) {
  return forestGames.playedOut(
    { seed },
    (state) =>
      forestGames.atDeckSize(125)(state) &&
      state.clearing.length > 1 &&
      isWanted(state.players[0].hand.length),
  )
}

const handSize = () => phone.find(/^hand-\d/).count()

/**
 * Touches that wait for nothing, each where its element lay at first or else when its turn came. The app's
 * clock moves by `gapMs` between them, however busy this machine is.
 */
async function touch(gapMs: number, ...testIds: string[]) {
  const { clock, touchscreen } = phone.page
  const places = new Map<string, { x: number; y: number; width: number; height: number }>()
  await phone.find(testIds[0]).tap({ trial: true })
  let now = (await phone.page.evaluate(() => Date.now())) + 1000
  for (const id of testIds) {
    const box = places.get(id) ?? (await phone.find(id).boundingBox())!
    places.set(id, box)
    await clock.setFixedTime((now += gapMs))
    await touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2)
  }
}

test('a double tap claims one card', async () => {
  await openTable(
    valeGames.playedOut({ seats: ['easy', 'person'] }, (state) => actionMode(state)?.seat === 1),
  )
  await touch(GAP_MS, 'dock-claim', 'dock-claim')
  expect(await phone.find(/^claim-/).count()).toBe(1 + 1)
})

test('a double tap draws one card, and a card and the dock 100 ms apart take another', async () => {
  await openTable(forestWithHand((cards) => cards < 8))
  const held = await handSize()
  await touch(GAP_MS, 'dock-draw', 'dock-draw')
  expect(await handSize()).toBe(held + 1)
  const card = await phone
    .find(/^clearing-\d/)
    .first()
    .getAttribute('data-testid')
  await touch(100, card!, 'dock-take')
  expect(await handSize()).toBe(held + 2)
})

test('a tap that meets the cover as it falls shows nobody’s hand', async () => {
  await openTable(
    forestGames.playedOut({ seats: ['person', 'person'] }, forestGames.atDeckSize(140)),
  )
  for (const id of ['notice-action', 'dock-draw', 'dock-draw']) await phone.tap(id)
  const devtools = await phone.page.context().newCDPSession(phone.page)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 })
  await touch(100, 'dock-end-turn', 'notice-action')
  expect(await handSize()).toBe(0)
})

test('in a match on a slow network, the deck ignores a second tap, and one that meets the reply', async () => {
  phone = await stage.openPhone({ player: 'ann', touch: true })
  await giveConsent(phone)
  await phone.restart({ page: 'games/pages/daily/index' })
  await phone.tap('play-daily')
  await phone.find(/^dock-(draw|skip)/).waitFor()
  if (await phone.has('dock-skip')) await phone.tap('dock-skip')
  await phone.find('dock-draw').waitFor()
  await phone.page.route('**/*', (route) => sleep(LATENCY_MS).then(() => route.continue()))
  await touch(GAP_MS, 'deck', 'deck')
  const { x, y } = (await phone.find('deck').boundingBox())!
  const now = await phone.page.evaluate(() => Date.now())
  await phone.page.clock.setFixedTime(now + LATENCY_MS)
  await phone.find('dock-title').getByText('再拿一张').waitFor()
  await phone.page.touchscreen.tap(x + 20, y + 30)
  expect([await phone.text('dock-title'), await handSize()]).toEqual(['再拿一张', 6 + 1])
})

test('a hint brings its card into view, however the hand was scrolled', async () => {
  await openTable(
    forestWithHand((cards) => cards === 10),
    SMALLEST,
  )
  const cards = phone.find(/^hand-\d/)
  for (const end of [cards.last(), cards.first()]) {
    await end.scrollIntoViewIfNeeded()
    await phone.tap('hint')
    await waitUntilInView(cards.and(phone.page.locator('[class*=chosen], [class*=sapling]')))
    await phone.restart({ page: 'games/pages/forest-table/index' })
  }
  expect(phone.errors).toEqual([])
})

test('a Vale hint brings its card into view, however the valley was scrolled', async () => {
  const seats = ['person', 'easy', 'easy', 'easy'] as const
  await openTable(valeGames.playedOut({ seed: 2, seats }, valeGames.atRound(2, 'CLAIM')), SMALLEST)
  for (let asked = 0; asked < 2; asked++) {
    await phone.find('tip').scrollIntoViewIfNeeded()
    await phone.tap('hint')
    await phone.find('coach-text').getByText('认领').waitFor()
    await waitUntilInView(phone.find(/^market-/).and(phone.page.locator('[aria-pressed=true]')))
  }
  expect(phone.errors).toEqual([])
})

test.each([
  ['forest', 375, 667, 220],
  ['forest', 320, 568, 180],
  ['vale', 320, 568, 160],
] as const)(
  'a %s replay at %i by %i leaves the table %i px',
  async (game, width, height, least) => {
    await openTable({ forest: forestGames, vale: valeGames }[game].playedOut(), { width, height })
    for (const id of ['dock-result', 'replay', 'replay-next']) await phone.tap(id)
    const table = phone.page.locator('wx-scroll-view[scroll-y]:not([inert] *)')
    expect((await table.boundingBox())!.height).toBeGreaterThanOrEqual(least)
    for (const id of ['replay-back', 'replay-chart', 'replay-next'])
      await waitUntilInView(phone.find(id))
  },
)
