import { playedOut, storageWith } from '../support/forestGames'
import { giveConsent } from './forestScreen'
import { startStage, type Stage } from './support'

const HISTORY = 'games/pages/history/index'

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

test('a guest’s game follows its player, once enrolled, to a second phone', async () => {
  const storage = storageWith(playedOut({ seed: 4 }))
  const first = await stage.openPhone({
    player: 'ann',
    storage,
    page: 'games/pages/forest-table/index',
  })
  await first.find('dock-result').waitFor()
  await first.restart({ page: HISTORY })
  const asGuest = await first.text('result-0')
  expect(asGuest).toContain('只在本机')

  await first.restart()
  await giveConsent(first)
  await first.tap('wx-tab-2')
  await first.tap('games-history')
  await first.find('result-0').filter({ hasNotText: '只在本机' }).waitFor()

  const second = await stage.openPhone({ player: 'ann', page: HISTORY })
  expect(await second.text('result-0')).toBe(asGuest.replace('只在本机\n', ''))
  await second.tap('result-0')
  expect(await second.text('upload-status')).toBe('云端已核对')
  await second.restart({ page: 'games/pages/statistics/index' })
  expect([await second.text('total-games'), first.errors, second.errors]).toEqual(['1', [], []])
})
