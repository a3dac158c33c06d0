import { isDeepStrictEqual } from 'node:util'
import { forestLesson } from '../../miniprogram/games/guide/forest'
import type { Lesson } from '../../miniprogram/games/guide/lesson'
import { valeLesson } from '../../miniprogram/games/guide/vale'
import { isAmong } from '../../miniprogram/games/table/plays'
import { GAME_IDS, type AnyGame, type GameId } from '../../miniprogram/utils/core/game'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { gameById } from '../../miniprogram/utils/games'
import { FOREST } from '../contract/forest'
import { VALE } from '../contract/vale'
import * as forestGames from '../support/forestGames'
import { mountPage, type MountedPage, type MountOptions } from '../support/mountPage'
import * as valeGames from '../support/valeGames'
import { hand, market } from '../support/valeTable'

const SETUP = 'games/pages/setup/index'

interface Guide {
  lesson: Lesson<any, any, any>
  /** For each step, the taps that its line asks for. */
  taps: string[][]
  scores: number[]
}

const GUIDES: Record<GameId, Guide> = {
  forest: {
    lesson: forestLesson,
    taps: [
      ['face-92', 'dock-play'],
      ['face-132', 'dock-play'],
      ['face-464', 'dock-play'],
      ['face-357', 'dock-take'],
      ['dock-draw'],
      ['face-357', 'dock-play'],
      ['face-440', 'dock-play'],
      ['dock-draw'],
    ],
    // Birch 1, Chaffinch 5, Roe Deer 3 × 3 and Lynx 10, against Linden 3, Wood Ant 2 and Douglas Fir 5.
    scores: [25, 10],
  },
  vale: {
    lesson: valeLesson,
    taps: [
      ['dock-claim'],
      [market('Troll'), 'dock-sell'],
      [market('Nessie'), 'dock-play'],
      ['dock-end-turn'],
      ['dock-claim'],
      ['dock-claim'],
      [market('Poseidon'), 'dock-take'],
      [market('Ember'), 'dock-sell'],
      ['dock-end-turn'],
      ['dock-claim'],
      [market('Undine Queen'), 'dock-sell'],
      [market('Kappa'), 'dock-play'],
      [hand('Poseidon'), 'dock-play'],
    ],
    // 45, Nessie 3 × 2, Poseidon 9 and Kappa 2; 46, Sea Spirit 1, Ifrit 2 and Lava Giant 4. Then base scores.
    scores: [62 + 15, 53 + 16],
  },
}

async function mountGuide(game: GameId, options: MountOptions = {}) {
  const page = await mountPage(`games/pages/${game}-table/index`, {
    ...options,
    query: { guide: '1' },
  })
  await page.settle()
  return page
}

async function follow(page: MountedPage, ...steps: string[][]) {
  for (const testId of steps.flat()) {
    await page.tap(testId)
    await page.settle()
  }
}

const scoresOn = (page: MountedPage) => page.data.seats.map(({ score }) => score)
const highlighted = (page: MountedPage) =>
  page.data.dock.buttons.flatMap(({ id, primary }) => (primary ? [`dock-${id}`] : []))

/** Every whole play that begins with this move: each slot, and each payment in each order. */
function playsFrom(game: AnyGame, state: any, move: any): any[][] {
  const next: any = game.clone(state)
  game.apply(next, move, seededRandom(1))
  if (!['PLACE', 'PAY'].includes(next.stack.at(-1)?.mode)) return [[move]]
  return game
    .legal(next)
    .flatMap((each) => playsFrom(game, next, each).map((rest) => [move, ...rest]))
}

describe.each(GAME_IDS)('%s', (id) => {
  const { lesson, taps, scores } = GUIDES[id]

  test('the script is legal, from a position with every card once, to an end that the learner wins', () => {
    const game = gameById(id)
    const { cards } = { forest: FOREST, vale: VALE }[id]
    const state = lesson.position()
    const random = seededRandom(1)
    const dealt = game.setup({ players: 2, rules: 'house' }, random)
    expect(cards(state).sort()).toEqual(cards(dealt).sort())
    for (const { moves, reply = [] } of lesson.steps) {
      for (const [seat, batch] of [moves, reply].entries()) {
        for (const move of batch) {
          expect([game.actor(state), game.whyNot(state, move)]).toEqual([seat, null])
          game.apply(state, move, random)
        }
        while (state.stack.at(-1)?.mode === 'REWARD')
          game.apply(state, lesson.foregone(state), random)
      }
    }
    expect([game.actor(state), game.scores(state), game.ranks(state)]).toEqual([
      null,
      scores,
      [1, 2],
    ])
  })

  test('doing what each line says finishes the guide, and leaves the saved game and the history alone', async () => {
    const saved = forestGames.storageWith({ forest: forestGames, vale: valeGames }[id].dealt())
    const settings = { format: 1, askEveryEffect: true }
    const page = await mountGuide(id, { storage: { ...saved, settings } })
    for (const [step, asked] of taps.entries()) {
      expect(page.text('coach-title')).toBe(`教程 ${step + 1}/${taps.length}`)
      const button = asked.at(-1)!
      expect(highlighted(page)).toEqual(asked.length > 1 ? [] : [button])
      await follow(page, asked.slice(0, -1))
      expect(highlighted(page)).toEqual([button])
      const named = /「(打出|拿取|摸牌|认领|卖出|驯服|收入手牌|结束回合)」/.exec(
        page.text('coach-text'),
      )
      expect(page.text(button)).toBe(named?.[1] ?? page.text(button))
      await follow(page, [button])
    }
    expect(page.text('coach-text')).toContain('你赢了')
    expect(scoresOn(page)).toEqual(scores)
    expect(page.all('dock-')).toEqual([])
    await follow(page, ['menu'])
    expect(page.all('menu-')).toEqual([])
    await follow(page, ['coach-finish'])
    expect(page.phone.navigations[0].url).toBe(`/${SETUP}?game=${id}`)
    expect(page.storage.keys()).toEqual([`save:${id}`, 'settings'])
    expect(page.storage.get(`save:${id}`)).toEqual(saved[`save:${id}`])
    expect(page.phone.cloudCalls).toEqual([])

    const setup = await mountPage(SETUP, { query: { game: id }, storage: page.storage })
    expect(setup.all('guide-')).toEqual(['guide-link'])
  })

  test('a step takes every slot and payment that scores the same and spares the cards still to be named', () => {
    const game = gameById(id)
    const random = seededRandom(1)
    const after = (from: any, batch: readonly any[]) => {
      const state: any = game.clone(from)
      for (const move of batch) game.apply(state, move, random)
      while (state.stack.at(-1)?.mode === 'REWARD')
        game.apply(state, lesson.foregone(state), random)
      return state
    }
    const named = { forest: [33, 116, 89, 97, 147, 110], vale: [] }[id]
    const worth = (state: any) => {
      const { hand, stones } = state.players[0]
      return [game.scores(state), stones, hand.length, named.filter((card) => hand.includes(card))]
    }
    let state = lesson.position()
    for (const { moves, alternatives = [], reply = [] } of lesson.steps) {
      const wanted = worth(after(state, moves))
      for (const play of playsFrom(game, state, moves[0])) {
        const isEqual = isDeepStrictEqual(worth(after(state, play)), wanted)
        expect([play, isAmong([moves, ...alternatives], play)]).toEqual([play, isEqual])
      }
      state = after(after(state, moves), reply)
    }
  })

  test('the set-up page offers it to a newcomer', async () => {
    const page = await mountPage(SETUP, { query: { game: id } })
    await page.tap('guide-offer')
    expect(page.phone.navigations[0].url).toBe(`/games/pages/${id}-table/index?guide=1`)
  })
})

test('a learner who takes the other tree, and pays with other cards, finishes the Forest guide', async () => {
  const page = await mountGuide('forest')
  const { taps, scores } = GUIDES.forest
  const detours = { 1: ['chip-payment', 'hand-77'], 5: ['target-1'], 6: ['target-1'] }
  for (const [step, asked] of taps.entries()) {
    expect(page.text('coach-title')).toBe(`教程 ${step + 1}/${taps.length}`)
    await follow(page, asked.slice(0, -1), detours[step] ?? [], asked.slice(-1))
  }
  expect([page.text('coach-text').includes('你赢了'), scoresOn(page)]).toEqual([true, scores])
})

test('points that belong to a button other than the highlighted one are named', async () => {
  const page = await mountGuide('vale')
  await follow(page, ...GUIDES.vale.taps.slice(0, 10), [market('Undine Queen')])
  expect([page.text('dock-title'), page.text('dock-hint')]).toEqual([
    '水精灵女王',
    expect.stringMatching(/驯服 \+\d+ 分/),
  ])
})

test('a learner who keeps a card instead of selling it can go back to that step', async () => {
  const page = await mountGuide('vale', { storage: { settings: { format: 1, script: 'hant' } } })
  await follow(page, ['dock-claim'], [market('Troll'), 'dock-take'])
  expect(page.text('coach-title')).toBe('這樣走也可以')
  expect(page.has(hand('Troll'))).toBe(true)
  await follow(page, ['coach-action'])
  expect(page.has(hand('Troll'))).toBe(false)
  await follow(page, ['coach-action', 'dock-sell'])
  expect(page.text('coach-title')).toBe('教程 3/13')
})

test('a learner who only ever draws plays on against the bot, to a real ending', async () => {
  const page = await mountGuide('forest')
  while (!page.has('coach-finish')) {
    const isFull = page.attribute('dock-draw', 'aria-disabled')
    if (isFull)
      await follow(page, [
        `face-${page.data.hand[0].card * 4}`,
        `chip-${page.data.hand[0].card * 4 + 2}`,
      ])
    await follow(page, [isFull ? 'dock-play' : 'dock-draw'])
  }
  expect(page.text('coach-text')).toContain('自己的办法')
  expect(page.storage.keys()).toEqual(['settings'])
})
