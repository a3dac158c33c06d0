// What only a browser can tell: what is in view, what moves, and what can be read.

import { atDeckSize, playedOut, storageWith } from '../support/forestGames'
import { faintTexts } from './forestContrast'
import { crowdedGame } from './forestCrowded'
import { waitUntilInView } from './inView'
import { startStage, type Phone, type PhoneOptions, type Stage } from './support'

let stage: Stage
let phone: Phone
beforeAll(async () => {
  stage = await startStage()
})
afterEach(() => phone.close())
afterAll(() => stage.close())

async function openTable(record = crowdedGame(), options: PhoneOptions = {}) {
  const page = 'games/pages/forest-table/index'
  phone = await stage.openPhone({ page, storage: storageWith(record), ...options })
}

async function pickSapling() {
  await phone.tap(/^hand-\d/)
  await phone
    .find(/^chip-\d/)
    .getByText('当树苗')
    .click()
}

test('on a crowded little table, the chosen slot and the new card come into view', async () => {
  await openTable(crowdedGame(), { width: 320, height: 568 })
  const trees = await phone.find(/^tree-0-/).count()
  await pickSapling()
  await waitUntilInView(phone.find('target-new'))

  await phone.tap('dock-cancel')
  await phone.find('tree-0-0').scrollIntoViewIfNeeded()
  await pickSapling()
  await waitUntilInView(phone.find('target-new'))

  await phone.tap('seat-3')
  await waitUntilInView(phone.find('tree-3-0'))
  await phone.tap('dock-play')
  await waitUntilInView(phone.find(`tile-0-${trees}-center`))
  expect(phone.errors).toEqual([])
})

test('a double tap on “take” does not also draw from the deck', async () => {
  const hasRoom = (state) => state.clearing.length > 0 && state.players[0].hand.length < 8
  await openTable(playedOut({}, (state) => atDeckSize(110)(state) && hasRoom(state)))
  const deck = await phone.text('deck')
  await phone.tap(/^clearing-\d/)
  await phone.find('dock-take').dblclick()
  expect([await phone.text('dock-title'), await phone.text('deck')]).toEqual(['再拿一张', deck])
})

test('each card drawn flies from the deck', async () => {
  await openTable(
    playedOut({}, (state) => atDeckSize(110)(state) && state.players[0].hand.length < 8),
  )
  for (let draws = 0; draws < 2; draws++) {
    await phone.tap('deck')
    const flight = await phone.page.evaluate(() => {
      const flying = document
        .getAnimations()
        .find((each) => (each as CSSAnimation).animationName === 'fly')!
      const card = (flying.effect as KeyframeEffect).target!
      const tops = [60, 480].map((ms) => {
        flying.currentTime = ms
        return card.getBoundingClientRect().top
      })
      flying.finish()
      return tops[1] - tops[0]
    })
    expect(flight).toBeGreaterThan(300)
  }
})

test.each(['light', 'dark'] as const)('every text meets WCAG AA in the %s', async (theme) => {
  await openTable(playedOut({ boxes: ['alpine', 'edge'] }, atDeckSize(40)), { theme })
  expect(await faintTexts(phone)).toEqual([])
  for (const card of [0, 1, 2]) {
    await phone.tap(/^hand-\d/, card)
    expect(await faintTexts(phone)).toEqual([])
  }
  await phone.longPress(/^hand-\d/)
  expect(await faintTexts(phone)).toEqual([])
})

test.each([2, 3, 5])('three-figure scores fit %i seats on a narrow phone', async (count) => {
  await openTable(playedOut({ seats: Array(count).fill('easy') }), { width: 320 })
  const spills = await phone.find(/^seat-\d/).evaluateAll((seats) =>
    seats.map((seat) => {
      seat.querySelector('[class*=score]')!.textContent = '288'
      return seat.scrollWidth - seat.clientWidth
    }),
  )
  expect(spills).toEqual(Array(count).fill(0))
})

test('only a card that has just been placed lands, not a whole forest that is looked at', async () => {
  await openTable()
  const landing = () =>
    phone
      .find(/^tile-/)
      .evaluateAll(
        (all) => all.filter((tile) => getComputedStyle(tile).animationName !== 'none').length,
      )
  await phone.tap('seat-1')
  expect(await landing()).toBe(0)
  await pickSapling()
  await phone.page.clock.install()
  await phone.page.clock.pauseAt(Date.now() + 60_000)
  await phone.tap('dock-play')
  expect(await landing()).toBe(1)
})
