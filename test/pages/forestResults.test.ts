import { range, sum } from '../../miniprogram/utils/core/lists'
import { outcomeOf } from '../../miniprogram/utils/core/replay'
import { VERSIONS } from '../../miniprogram/utils/core/versions'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { storeResults } from '../support/arrangements'
import { playedOut, storageWith } from '../support/forestGames'
import { FOREST_TABLE } from '../support/forestTable'
import { mountPage, type MountedPage, type MountOptions } from '../support/mountPage'
import { refusing, StandInCloud } from '../support/standInCloud'

const RESULT = 'games/pages/result'
const HISTORY = 'games/pages/history'

const record = playedOut({ seed: 4 })
const outcome = outcomeOf(forest, record)

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

const openOffline = (route: string, options?: MountOptions) =>
  cloud.open(route, { ...options, cloud: undefined })

const gameCalls = (page: MountedPage) =>
  page.phone.cloudCalls.filter(({ name }) => name === 'games').map(({ event }) => event)

/** Finishes the game offline, and gives what the result page is then opened with. */
async function finishOffline(): Promise<MountOptions> {
  const table = await mountPage(FOREST_TABLE, { storage: storageWith(record) })
  await table.settle()
  await table.tap('dock-result')
  return { storage: table.storage, query: { id: table.phone.navigations[0].url!.split('=')[1] } }
}

test('each seat’s rows give reasons and add up to its total', async () => {
  const page = await openOffline(RESULT, await finishOffline())
  for (const seat of [0, 1]) {
    await page.tap(`standing-${seat}`)
    expect(sum(page.all('row-points-'), (id) => Number(page.text(id)))).toBe(outcome.scores[seat])
    expect(page.text(`total-${seat}`)).toBe(`${outcome.scores[seat]}`)
    expect(page.text('breakdown')).toContain('现有')
  }
})

test('the result and the history name the bot’s level, and the forest is drawn on demand', async () => {
  const finished = await finishOffline()
  const page = await openOffline(RESULT, finished)
  expect([page.text('standing-1'), page.all('tile-')]).toEqual([
    expect.stringContaining('简单电脑'),
    [],
  ])
  await page.tap('review-forest')
  expect([page.has('tile-0-0-center'), page.has('breakdown')]).toEqual([true, false])
  expect((await openOffline(HISTORY, finished)).text('result-0')).toContain('简单电脑')
})

test('a game finished offline is sent later as its seed and moves, once', async () => {
  const finished = await finishOffline()
  const offline = await openOffline(HISTORY, finished)
  await offline.settle()
  expect(offline.text('result-0')).toContain('只在本机')
  expect(offline.has('gate-note')).toBe(true)

  const online = await cloud.open(RESULT, finished)
  await online.settle()
  expect(gameCalls(online)).toEqual([
    {
      action: 'submit',
      versions: VERSIONS,
      callId: expect.any(String),
      record,
      scores: outcome.scores,
      finishedAt: expect.any(Number),
    },
  ])
  expect(online.text('upload-status')).toBe('云端已核对')

  const history = await cloud.open(HISTORY, finished)
  await history.settle()
  expect([history.all('result-'), gameCalls(history).length]).toEqual([['result-0'], 1])
})

test.each([
  ['BAD_MOVE', '云端未通过'],
  ['INTERNAL', '只在本机'],
])('a game that the cloud answers with %s is kept, marked "%s"', async (code, status) => {
  cloud.actions.submit = refusing(code)
  const page = await cloud.open(RESULT, await finishOffline())
  await page.settle()
  expect(page.text('upload-status')).toBe(status)
})

test('before consent, a finished game is not sent', async () => {
  cloud.hasConsent = false
  const page = await cloud.open(RESULT, await finishOffline())
  await page.settle()
  expect([gameCalls(page), page.text('upload-status')]).toEqual([[], '只在本机'])
})

test('a result from other rules keeps its scores', async () => {
  const [id] = await storeResults(cloud, [{ ...outcome, record: { ...record, rulesVersion: 99 } }])
  const page = await cloud.open(RESULT, { query: { id } })
  await page.settle()
  expect([page.text('total-0'), page.has('breakdown')]).toEqual([`${outcome.scores[0]}`, false])
})

test('the history has an offline state, an empty state and further pages', async () => {
  const page = await openOffline(HISTORY)
  await page.settle()
  expect(page.text('notice')).toContain('连不上网络')

  const empty = await cloud.open(HISTORY)
  await empty.settle()
  expect(empty.text('notice')).toContain('还没有打完的对局')

  await storeResults(
    cloud,
    range(21).map(() => outcome),
  )
  const long = await cloud.open(HISTORY)
  await long.settle()
  expect(long.all('result-')).toHaveLength(20)
  await long.tap('more')
  await long.settle()
  expect([long.all('result-').length, long.has('more')]).toEqual([21, false])
})

test('offline, the history lists twenty of the phone’s games, and then the rest', async () => {
  const stored = { ...record, ...outcome, moves: undefined, finishedAt: 1 }
  const games = range(21).map((n) => [
    `finished:${n}`,
    { format: 1, localId: `${n}`, status: 'refused', result: { ...stored, id: `${n}` }, record },
  ])
  const page = await openOffline(HISTORY, { storage: Object.fromEntries(games) })
  await page.settle()
  expect(page.all('result-')).toHaveLength(20)
  await page.tap('more')
  await page.settle()
  expect([page.all('result-').length, page.has('more')]).toEqual([21, false])
})

test('the history tells of a damaged finished game, even one set aside earlier', async () => {
  const first = await openOffline(HISTORY, { storage: { 'finished:torn': { format: 1 } } })
  expect(first.text('damaged')).toContain('有 1 局记录已损坏')
  const later = await openOffline(HISTORY, { storage: first.storage })
  expect(later.text('damaged')).toContain('有 1 局记录已损坏')
  expect((await openOffline(HISTORY)).has('damaged')).toBe(false)
})

test('a result is called missing only when the cloud has none', async () => {
  const query = { id: '0'.repeat(32) }
  expect((await cloud.open(RESULT, { query })).text('notice')).toContain('没有找到')
  cloud.actions.open = refusing('INTERNAL')
  expect((await cloud.open(RESULT, { query })).text('notice')).not.toContain('没有找到')
})
