import { range } from '../../miniprogram/utils/core/lists'
import { storeResults } from '../support/arrangements'
import { dealt, playedOut, storageWith } from '../support/forestGames'
import { mountPage } from '../support/mountPage'
import { refusing, StandInCloud } from '../support/standInCloud'

const ROUTE = 'games/pages/statistics'
const NOW = Date.UTC(2030, 0, 9)

const counted = (score, rank, finishedAt = 1) => ({
  game: 'forest',
  rules: 'published' as const,
  scores: [score, 50],
  ranks: [rank, 3 - rank],
  finishedAt,
  share: { seat: 0, cards: [{ card: 'wolf', points: score / 2 }] },
})

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

const THREE_GAMES = [counted(80, 1), counted(40, 2), counted(60, 1)]
const store = (games: object[]) =>
  storeResults(
    cloud,
    games.map((game) => ({ ...game, isCounted: false })),
  )

function onDevice(status, game) {
  const { share, ...result } = game
  const { boxes, seats } = dealt()
  return {
    format: 1,
    localId: status,
    status,
    share,
    record: dealt(),
    result: { ...result, boxes, seats },
  }
}

async function openStatistics(options = {}) {
  const page = await cloud.open(ROUTE, { now: NOW, ...options })
  await page.settle()
  return page
}
const totalsOn = (page) => page.all('total-').map((id) => page.text(id))

test('it opens at what was played most, and another rule set has a career of its own', async () => {
  await store(THREE_GAMES)
  const page = await openStatistics()
  expect(totalsOn(page)).toEqual(['3', '2', '67%'])
  expect(page.all('best-').map((id) => page.text(id))).toEqual(['80', '60', '40'])
  expect(page.text('breakdown')).toMatch(/狼.*3 局.*最多 40 分.*90/s)
  await page.tap('rules-house')
  expect(page.text('notice')).toContain('还没有战绩')
})

test('offline, it adds to the last summary only the games that this does not hold', async () => {
  await store(THREE_GAMES)
  const { storage } = await openStatistics()
  const page = await openStatistics({
    cloud: undefined,
    storage: {
      statistics: storage.get('statistics'),
      'finished:old': { ...onDevice('stored', counted(80, 1, NOW - 1)), localId: 'old' },
      'finished:stored': onDevice('stored', counted(10, 2, NOW + 1)),
      'finished:waiting': onDevice('waiting', counted(100, 1)),
      'finished:refused': onDevice('refused', counted(200, 1)),
    },
  })
  expect([...totalsOn(page), page.text('best-0')]).toEqual(['5', '3', '60%', '100'])
  expect(page.text('gate-note')).toContain('连不上网络')
})

test('before consent, a game finished on this phone counts, and nothing is sent', async () => {
  const table = await mountPage('games/pages/forest-table/index', {
    storage: storageWith(playedOut({ seed: 7 })),
  })
  await table.settle()
  cloud.hasConsent = false
  const page = await openStatistics({ storage: table.storage })
  expect([page.text('total-games'), page.has('breakdown'), page.has('enrol')]).toEqual([
    '1',
    true,
    true,
  ])
  expect(JSON.stringify(page.phone.cloudCalls)).not.toMatch(/submit|statistics/)
})

test('after a failure, a retry asks until the cloud has counted everything', async () => {
  await store(range(201).map(() => counted(80, 1)))
  cloud.actions.statistics = refusing('INTERNAL')
  const page = await openStatistics()
  expect(page.text('gate-note')).toContain('出了点问题')
  delete cloud.actions.statistics
  await page.tap('retry')
  await page.settle()
  expect([page.has('gate-note'), page.text('total-games')]).toEqual([false, '201'])
  expect(cloud.sent('statistics')).toHaveLength(3)
})

test('deleting the account removes the phone’s copy too', async () => {
  await store(THREE_GAMES)
  const { storage } = await openStatistics()
  expect(storage.keys()).toContain('statistics')
  const account = await cloud.open('account/pages/settings', { storage })
  account.phone.modalAnswer = { confirm: true }
  await account.tap('delete-account')
  expect(storage.keys()).not.toContain('statistics')
})
