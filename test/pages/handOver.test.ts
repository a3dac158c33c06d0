// Several people on one phone, with or without bots between them.

import fc from 'fast-check'
import { GAME_IDS, type GameId } from '../../miniprogram/utils/core/game'
import { pick, seededRandom } from '../../miniprogram/utils/core/random'
import { peopleIn, type SeatKind } from '../../miniprogram/utils/core/record'
import * as forestGames from '../support/forestGames'
import { nextForestTap, screenOfPage } from '../support/forestPlayer'
import { mountPosition } from '../support/forestTable'
import { mountPage, type MountedPage } from '../support/mountPage'
import * as valeGames from '../support/valeGames'
import { nextValeTap } from '../support/valePlayer'

const PLAYERS = {
  forest: { dealt: forestGames.dealt, nextTap: nextForestTap },
  vale: { dealt: valeGames.dealt, nextTap: nextValeTap },
}
const OVERLAYS = ['card-detail', 'log', 'sheet-close']
const COVERS = 4
const BOT_PAUSE_MS = 800

/** Every seating of three or four that has two people or more, and a bot. */
const seatings = fc
  .array(fc.constantFrom<SeatKind>('person', 'easy'), { minLength: 3, maxLength: 4 })
  .filter((seats) => peopleIn(seats).length > 1 && seats.includes('easy'))

const overlaysOn = (page: MountedPage) => OVERLAYS.filter((id) => page.has(id))

/** Plays on, and opens something whenever a bot is to move. */
async function passRound(game: GameId, seats: SeatKind[], seed: number) {
  const { dealt, nextTap } = PLAYERS[game]
  const storage = forestGames.storageWith(dealt({ seats, seed }))
  const page = await mountPage(`games/pages/${game}-table/index`, { storage, platform: 'mac' })
  const random = seededRandom(seed)
  for (let covers = 0; covers < COVERS;) {
    if (page.has('pass-phone')) {
      covers++
      expect([overlaysOn(page), page.all('hand-')]).toEqual([[], []])
      await page.tap('notice-action')
      await page.advance(1000)
      expect(overlaysOn(page)).toEqual([])
    }
    if (page.has('sheet-close')) await page.tap('sheet-close')
    const next = nextTap(await screenOfPage(page).controls(), random)
    if (next) {
      await page.tap(next)
      continue
    }
    const [card] = [...page.all('hand-'), ...page.all('market-')]
    const way = card ? pick(['open-log', 'menu', 'longpress', 'mouseenter'], random) : 'open-log'
    await (page.has(way) ? page.tap(way) : page.trigger(card, way))
    await page.settle()
    if (page.data.sheet === 'peek') await page.trigger(card, 'mouseleave')
  }
}

test.each(GAME_IDS)('in %s, nothing that one person opened outlasts the cover', async (game) => {
  await fc.assert(
    fc.asyncProperty(seatings, fc.integer({ min: 1, max: 999 }), (seats, seed) =>
      passRound(game, seats, seed),
    ),
    { seed: 1, numRuns: 5, endOnFailure: true },
  )
})

test('whoever sits next, a person sees what they drew before the phone moves on', async () => {
  const startingWithPerson = seatings.filter(([first]) => first === 'person')
  await fc.assert(
    fc.asyncProperty(startingWithPerson, async (seats) => {
      const page = await mountPosition({ rivals: seats.slice(1).map(() => ({})) }, { seats })
      for (const id of ['notice-action', 'dock-draw', 'dock-draw']) await page.tap(id)
      await page.settle()
      expect([page.text('dock-hint'), page.all('hand-').length]).toEqual([
        '看好手牌，再交给下一位',
        2,
      ])
    }),
    { seed: 1, numRuns: 5 },
  )
})

test('a card that a mouse reaches just before the cover never opens', async () => {
  const page = await mountPosition(
    { rivals: [{}, {}] },
    { seats: ['person', 'easy', 'person'], platform: 'mac' },
  )
  for (const id of ['notice-action', 'dock-draw', 'dock-draw', 'dock-end-turn']) await page.tap(id)
  while (!page.has('pass-phone')) {
    await page.trigger(page.all('hand-')[0], 'mouseenter')
    await page.advance(BOT_PAUSE_MS / 8)
  }
  await page.tap('notice-action')
  await page.settle()
  expect(overlaysOn(page)).toEqual([])
})
