import { GAME_IDS, type GameId } from '../../miniprogram/utils/core/game'
import { matchAt } from '../support/arrangements'
import * as forestGames from '../support/forestGames'
import { mountPosition } from '../support/forestTable'
import { mountPage, type MountedPage } from '../support/mountPage'
import { ME, StandInCloud } from '../support/standInCloud'
import * as valeGames from '../support/valeGames'

const GAMES = { forest: forestGames, vale: valeGames }
const { storageWith } = forestGames

const lastUrl = (page: MountedPage) => page.phone.navigations.at(-1)!.url

/** Each kind of table, under the published rules wherever it has a choice. */
const TABLES: Record<string, (game: GameId) => Promise<MountedPage>> = {
  saved: (game) =>
    mountPage(`games/pages/${game}-table/index`, {
      storage: storageWith(GAMES[game].dealt({ rules: 'published' })),
    }),
  finished: (game) =>
    mountPage(`games/pages/${game}-table/index`, {
      storage: storageWith(GAMES[game].playedOut({ rules: 'published' })),
    }),
  guide: (game) => mountPage(`games/pages/${game}-table/index`, { query: { guide: '1' } }),
  async replay(game) {
    const cloud = new StandInCloud()
    const record = GAMES[game].playedOut({ rules: 'published' })
    const { id } = await cloud.club.callsTo('games')(ME, 'submit', { record })
    const page = await cloud.open(`games/pages/${game}-table`, { query: { replay: id } })
    await page.settle()
    return page
  },
  async match() {
    const cloud = new StandInCloud()
    const { id } = await matchAt(cloud, { rules: 'published' })
    const page = await cloud.open('games/pages/forest-table', { query: { match: id } })
    await page.advance(0)
    return page
  },
}

test.each([
  ['forest', 'saved', 'export abandon', 'sound fastBots askEveryEffect'],
  ['forest', 'finished', 'export', 'sound fastBots askEveryEffect'],
  ['forest', 'guide', '', 'sound fastBots'],
  ['forest', 'replay', '', 'sound'],
  ['forest', 'match', 'resign', 'sound askEveryEffect'],
  ['vale', 'saved', 'export abandon', 'sound fastBots'],
  ['vale', 'finished', 'export', 'sound fastBots'],
  ['vale', 'guide', '', 'sound fastBots'],
  ['vale', 'replay', '', 'sound'],
] as const)(
  'the menu of a %s table, %s, offers “%s” and “%s”, and its own rules and cards',
  async (game, kind, actions, switches) => {
    const page = await TABLES[kind](game)
    await page.tap('menu')
    const named = (prefix: string) => page.all(prefix).join(' ').replaceAll(prefix, '')
    expect([named('menu-'), named('setting-')]).toEqual([actions, switches])
    expect(page.has('kept')).toBe(kind === 'finished')
    const edition = `game=${game}&rules=${kind === 'guide' ? 'house' : 'published'}`
    await page.tap('open-rules')
    expect(lastUrl(page)).toContain(`rules/index?${edition}`)
    await page.tap('menu')
    await page.tap('open-gallery')
    expect(lastUrl(page)).toContain(`gallery/index?${edition}`)
  },
)

describe('a game that the bots are about to finish', () => {
  async function openMenu() {
    const page = await mountPosition({ deck: ['winter'], winters: 2 }, { seats: ['easy', 'easy'] })
    await page.tap('menu')
    return page
  }

  test('can no longer be abandoned once they have', async () => {
    const page = await openMenu()
    await page.settle()
    expect(page.all('menu-')).toEqual(['menu-export'])
  })

  test.each([true, false])('waits for the answer to 放弃, here %s', async (confirm) => {
    const page = await openMenu()
    const answer = new Promise((resolve) => setTimeout(() => resolve({ confirm }), 10_000))
    page.phone.modalAnswer = answer as never
    await page.tap('menu-abandon')
    await page.settle()
    const history = await mountPage('games/pages/history/index', { storage: page.storage })
    await history.settle()
    expect(history.has('result-0')).toBe(!confirm)
  })
})

test.each(GAME_IDS)('back from the rules, %s still has its hint and its choice', async (game) => {
  const page = await TABLES.saved(game)
  await page.settle()
  await page.tap('hint')
  await page.settle()
  const before = [page.text(), page.all()]
  expect(page.has('coach-text')).toBe(true)
  await page.tap('menu')
  await page.tap('open-rules')
  await page.hide()
  await page.show()
  expect([page.text(), page.all()]).toEqual(before)
})

test('rules that lie over a table lead back to it, and not to a game that would replace it', async () => {
  const page = await mountPage('games/pages/rules/index', { query: { from: 'table' } })
  expect([page.has('back-to-table'), page.has('start-guide')]).toEqual([true, false])
})

test.each(['rules', 'gallery'])('%s open on the game and rules being played', async (route) => {
  const storage = {
    'setup:forest': { format: 1, record: forestGames.dealt() },
    'setup:vale': { format: 1, record: valeGames.dealt() },
    ...storageWith(valeGames.dealt({ rules: 'published' })),
  }
  const page = await mountPage(`games/pages/${route}/index`, { storage })
  expect(page.data.edition).toEqual({ game: 'vale', rules: 'published' })

  const setup = await mountPage('games/pages/setup/index', { query: { game: 'vale' } })
  await setup.tap('rules-published')
  await setup.tap(`open-${route}`)
  expect(lastUrl(setup)).toContain(`${route}/index?game=vale&rules=published`)
})
