import { chooseMove } from '../../miniprogram/utils/bots/index'
import { replay, streamOf } from '../../miniprogram/utils/core/replay'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { gameById } from '../../miniprogram/utils/games'
import { stateOf } from '../forest/position'
import { matchAt } from '../support/arrangements'
import * as forestGames from '../support/forestGames'
import * as forestTable from '../support/forestTable'
import { mountPage, type MountedPage } from '../support/mountPage'
import { StandInCloud } from '../support/standInCloud'
import * as valeGames from '../support/valeGames'
import * as valeTable from '../support/valeTable'

const SETUP_MODULE = '../../miniprogram/utils/forestGame/setup'
const HINTS_FOLLOWED = 4

afterEach(() => jest.dontMock(SETUP_MODULE))

async function ask(page: MountedPage) {
  await page.tap('hint')
  await page.settle()
  return [page.text('coach-title'), page.text('coach-text')]
}

test('a Forest hint names the card, the tree, the payment and the points, and one tap plays it', async () => {
  const { state } = stateOf({
    hand: ['lynx:douglas-fir@left', 'linden'],
    forest: [{ center: 'birch', left: ['roe-deer:linden'] }, 'oak'],
    winters: 2,
  })
  // With only the last winter card left to draw, nothing is better than the Lynx's 10 points now.
  state.putAway.push(...state.deck.splice(1))
  jest.doMock(SETUP_MODULE, () => ({
    ...jest.requireActual(SETUP_MODULE),
    setup: () => forest.clone(state),
  }))
  const storage = forestGames.storageWith(forestGames.dealt({ boxes: state.boxes }))
  const page = await mountPage(forestTable.FOREST_TABLE, { storage })
  await page.settle()
  expect(await ask(page)).toEqual(['提示 · +10 分', '打出猞猁，放在第 2 棵（橡树），支付椴树'])
  await page.tap('dock-play')
  expect(page.data.seats[0].score).toBe(1 + 3 + 10)
  expect(page.has('coach-text')).toBe(false)
})

test('a Vale hint names the payment and the points, and one tap plays it', async () => {
  const page = await valeTable.mountPosition({
    round: 10,
    hand: ['Tidal'],
    claims: [],
    stones: [6],
  })
  await page.settle()
  const [title, text] = await ask(page)
  expect(title).toBe('提示 · +5 分')
  expect(text).toMatch(/支付⑥.*召唤潮汐龙.*\+5 分/)
  await page.tap('dock-play')
  expect(page.data.seats[0].score).toBe(10 + 5)
})

test.each([
  ['house', '把波赛顿收入手牌'],
  ['published', '驯服波赛顿'],
] as const)(
  'under %s rules, keeping a claim is told in the button’s word',
  async (rules, words) => {
    const page = await valeTable.mountPosition({ rules, claims: ['Poseidon'] })
    await page.tap(valeTable.market('Poseidon'))
    expect(words).toContain(page.text('dock-take'))
    await page.taps('dock-take', 'open-log')
    expect(page.text('log')).toContain(words)
  },
)

test('a hint that is still being thought of is dropped when the player moves', async () => {
  const page = await forestTable.mountPosition({ hand: ['birch'] })
  await page.settle()
  await page.tap('hint')
  await page.tap('dock-draw')
  await page.settle()
  expect(page.has('coach-title')).toBe(false)
})

test.each(GAME_IDS)('hint after hint in %s, one tap makes the hard bot’s move', async (id) => {
  const game = gameById(id)
  const start =
    id === 'forest'
      ? forestGames.playedOut({ seed: 4 }, forestGames.atDeckSize(100))
      : valeGames.playedOut({ seed: 4 }, valeGames.atRound(3))
  const page = await mountPage(`games/pages/${id}-table/index`, {
    storage: forestGames.storageWith(start),
  })
  await page.settle()
  const record = () => (page.storage.get(`save:${id}`) as any).record
  for (let followed = 0; followed < HINTS_FOLLOWED; followed++) {
    if (!page.data.canHint) await page.tap('dock-end-turn')
    await page.settle()
    const before = record()
    const view = game.view(replay(game, before), 0)
    const random = streamOf(before.seed, 'preview', before.moves.length)
    const wanted = chooseMove(game, game.view(game.sample(view, random), 0), 'hard', random)
    const [, text] = await ask(page)
    const button = page.data.dock.buttons.find(({ primary }) => primary).id
    await page.tap(`dock-${button}`)
    await page.settle()
    expect(text).not.toBe('')
    expect(record().moves[before.moves.length]).toEqual(wanted)
  }
})

test('a cloud match has no hint button', async () => {
  const cloud = new StandInCloud()
  const { id } = await matchAt(cloud, { hand: ['birch'] })
  const page = await cloud.open('games/pages/forest-table', { query: { match: id } })
  await page.advance(100)
  expect([page.has('dock-draw'), page.has('hint')]).toEqual([true, false])
})
