// Finished games between a phone and the cloud: their dates, their room, and each one counted once.

import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { outcomeOf } from '../../miniprogram/utils/core/replay'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { storeResults } from '../support/arrangements'
import { atDeckSize, playedOut, storageWith } from '../support/forestGames'
import { FOREST_TABLE } from '../support/forestTable'
import { launchApp } from '../support/launchApp'
import { mountPage, type MountedPage } from '../support/mountPage'
import { MONDAY_NOON } from '../support/pupil'
import { neverAnswering, refusing, StandInCloud } from '../support/standInCloud'
import { PhoneStorage } from '../support/storage'

const HISTORY = 'games/pages/history'
const STATISTICS = 'games/pages/statistics'
const LAST_WEEK = MONDAY_NOON - 7 * DAY_MS

const records = [4, 5, 6].map((seed) => playedOut({ seed }))
const [record] = records
const outcome = outcomeOf(forest, record)
const share = { seat: 0, cards: [{ card: 'wolf', points: 10 }] }

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud()
})

/** A waiting game as the first release stored it. The higher `n`, the later it was finished. */
function waiting(n: number, played = record): [string, object] {
  const { game, rules, boxes, seats, seed, moves } = played
  const end = played === record ? outcome : outcomeOf(forest, played)
  const localId = [game, n < records.length ? seed : `copy${n}`, moves.length, ...end.scores].join(
    '-',
  )
  const result = { ...end, id: localId, game, rules, boxes, seats, finishedAt: LAST_WEEK + n }
  return [
    `finished:${localId}`,
    { format: 1, localId, status: 'waiting', result, record: played, share },
  ]
}

const threeWaiting = () =>
  new PhoneStorage(Object.fromEntries(records.map((each, n) => waiting(n, each))))
const gamesOn = (storage: PhoneStorage) =>
  storage.keys().filter((key) => key.startsWith('finished:'))

async function gamesCounted(storage: PhoneStorage, options = {}): Promise<number> {
  const page = await cloud.open(STATISTICS, { storage, ...options })
  await page.advance(MINUTE_MS)
  return Number(page.text('total-games'))
}

function watchReads(): () => string[] {
  const reads = jest.spyOn(wx, 'getStorageSync')
  return () => reads.mock.calls.map(([key]) => key).filter((key) => key.startsWith('finished:'))
}

/** Every `submit` is carried out, and no reply to one arrives. */
function loseSubmitReplies() {
  const { submit } = cloud.actions
  cloud.actions.submit = async (input) => {
    await submit(input)
    throw new Error('The reply was lost')
  }
}

test('a game finished offline keeps its date, on this phone and on another', async () => {
  const table = await mountPage(FOREST_TABLE, { storage: storageWith(record), now: LAST_WEEK })
  await table.settle()
  for (const storage of [table.storage, {}]) {
    const page = await cloud.open(HISTORY, { storage })
    await page.settle()
    expect(page.all('result-')).toHaveLength(1)
    expect(page.text('result-0')).toContain('2029/12/31')
    expect(page.text('result-0')).not.toContain('只在本机')
  }
})

test('a game whose replies are all lost is listed once and counted once, online and off', async () => {
  const storage = threeWaiting()
  loseSubmitReplies()
  await (await cloud.open(HISTORY, { storage })).settle()
  expect(await cloud.database.count('results')).toBe(1)

  const page = await cloud.open(HISTORY, { storage })
  await page.settle()
  expect(page.all('result-')).toHaveLength(3)
  expect(await gamesCounted(storage)).toBe(3)
  expect(await gamesCounted(storage, { cloud: undefined })).toBe(3)

  delete cloud.actions.submit
  await (await cloud.open(HISTORY, { storage })).settle()
  expect(await gamesCounted(storage, { cloud: undefined })).toBe(3)
  expect(await gamesCounted(storage)).toBe(3)
})

describe('past the hour’s limit', () => {
  const sent = () => cloud.sent('submit').length
  async function launch(storage: PhoneStorage) {
    const page = await cloud.open('pages/games', { storage })
    return { page, app: await launchApp(page) }
  }
  beforeEach(() =>
    storeResults(
      cloud,
      range(99).map(() => ({ receivedAt: MONDAY_NOON })),
    ),
  )

  test('the phone sends nothing more, through shows and a restart, and then goes on by itself', async () => {
    const storage = threeWaiting()
    const first = await launch(storage)
    await first.page.advance(MINUTE_MS)
    first.app.onShow()
    await first.page.advance(MINUTE_MS)
    cloud.setTime(MONDAY_NOON + HOUR_MS - MINUTE_MS)
    const { page } = await launch(storage)
    await page.advance(MINUTE_MS - 1)
    expect(sent()).toBe(2)
    await page.advance(1000)
    expect([sent(), await cloud.database.count('results')]).toEqual([4, 102])
  })

  test('a clock that is set back does not lengthen the wait', async () => {
    const storage = threeWaiting()
    await (await launch(storage)).page.advance(MINUTE_MS)
    cloud.phoneIsAhead = -DAY_MS
    cloud.setTime(MONDAY_NOON + HOUR_MS)
    await (await launch(storage)).page.advance(MINUTE_MS)
    expect(await cloud.database.count('results')).toBe(102)
  })
})

test('games that were sent and then left the phone still count offline', async () => {
  const storage = new PhoneStorage(Object.fromEntries(range(15).map((n) => waiting(n + 3))))
  let sent = 0
  const { submit } = cloud.actions
  cloud.actions.submit = async (input) => ({
    ...((await submit(input)) as object),
    id: `${sent++}`,
  })
  await (await cloud.open(HISTORY, { storage })).settle()
  expect(gamesOn(storage)).toHaveLength(10)
  expect(await gamesCounted(storage, { cloud: undefined })).toBe(15)
})

describe('a guest', () => {
  beforeEach(() => {
    cloud.hasConsent = false
  })

  function fullPhone(): PhoneStorage {
    const storage = new PhoneStorage()
    expect(() => range(5000).forEach((n) => storage.set(...waiting(n + 3)))).toThrow('10MB')
    return storage
  }

  async function finishGames(page: MountedPage, count: number) {
    const { queueFinishedGame } = jest.requireActual('../../miniprogram/services/outbox')
    for (const seed of range(count)) {
      jest.advanceTimersByTime(1)
      expect(queueFinishedGame({ ...record, seed: 1000 + seed }, outcome, share)).not.toBeNull()
    }
    await page.advance(0)
  }

  test('who finishes 1,260 games keeps at most 500, is told so, and has them all counted', async () => {
    const page = await cloud.open(HISTORY)
    await finishGames(page, 1260)
    const kept = gamesOn(page.storage).length
    expect(kept).toBeGreaterThanOrEqual(450)
    expect(kept).toBeLessThanOrEqual(500)
    expect(gamesOn(page.storage).at(-1)).toContain('-2259-')
    await page.show()
    expect(page.text('limits')).toContain(`最早的 ${1260 - kept} 局`)
    expect(await gamesCounted(page.storage)).toBe(1260)
  })

  test('whose phone the first release filled has room again at launch, and no show reads a game', async () => {
    const storage = fullPhone()
    const games = gamesOn(storage).length
    await launchApp(await cloud.open('pages/games', { storage }))
    expect(storage.info().currentSize).toBeLessThan(9.5 * 1024)
    expect(games - gamesOn(storage).length).toBeLessThanOrEqual(100)

    const page = await cloud.open('pages/games', { storage })
    const reads = watchReads()
    ;(await launchApp(page)).onShow()
    await page.advance(1000)
    expect(reads()).toEqual([])
    expect(await gamesCounted(storage)).toBe(games)
  })

  test('can save a game on such a phone at once', async () => {
    const storage = fullPhone()
    const begun = storageWith(playedOut({}, atDeckSize(Infinity)))
    storage.remove(gamesOn(storage)[0])
    storage.set('save:forest', begun['save:forest'])
    expect(() =>
      range(9000).forEach((n) => storage.set(`${n}`, 'x'.repeat(n < 5 ? 500 : 20))),
    ).toThrow('10MB')
    const page = await mountPage(FOREST_TABLE, { storage })
    await page.tap('dock-draw')
    expect(page.phone.modals).toEqual([])
    expect(storage.get('save:forest')).not.toMatchObject(begun['save:forest'] as object)
  })

  test('who enrols keeps what was dropped, and has no game counted both there and in the cloud', async () => {
    const storage = threeWaiting()
    cloud.hasConsent = true
    loseSubmitReplies()
    const page = await cloud.open(HISTORY, { storage })
    await page.settle()
    await finishGames(page, 500)
    expect(storage.get('dropped-games')).toMatchObject({ games: 50 })
    expect(await gamesCounted(storage)).toBe(503)
  })

  test('sees a history that is no failure, with or without a network', async () => {
    for (const [options, note] of [
      [{}, '家长同意后'],
      [{ cloud: undefined }, '只看了这部手机'],
    ] as const) {
      const page = await cloud.open(HISTORY, { storage: threeWaiting(), ...options })
      await page.settle()
      expect([page.text('gate-note'), page.has('retry')]).toEqual([
        expect.stringContaining(note),
        false,
      ])
    }
    const empty = await cloud.open(HISTORY)
    await empty.settle()
    expect([empty.text('notice'), cloud.sent('history')]).toEqual([
      expect.stringContaining('还没有打完'),
      [],
    ])
  })
})

describe('the history', () => {
  test('lists the cloud’s games while an upload hangs', async () => {
    await storeResults(cloud, [{}])
    cloud.actions.submit = neverAnswering
    const page = await cloud.open(HISTORY, { storage: threeWaiting() })
    await page.advance(100)
    expect([page.all('result-').length, page.has('loading')]).toEqual([4, false])
  })

  test('shows the phone’s games at once when everything hangs, and a retry after one wait', async () => {
    const storage = threeWaiting()
    await (await cloud.open('pages/me', { storage })).settle()
    for (const action of ['open', 'submit', 'history']) cloud.actions[action] = neverAnswering
    const page = await cloud.open(HISTORY, { storage })
    expect([page.all('result-').length, page.has('loading')]).toEqual([3, true])
    await page.advance(15_000)
    expect(page.has('loading')).toBe(false)
    delete cloud.actions.history
    await page.tap('retry')
    expect(page.has('gate-note')).toBe(false)
  })

  test('reads each game once, and asks the cloud again only after a minute away', async () => {
    cloud.actions.submit = refusing('BAD_MOVE')
    const page = await cloud.open(HISTORY, { storage: threeWaiting() })
    await page.settle()
    const [reads, asked] = [watchReads(), cloud.sent('history').length]
    await storeResults(cloud, [{}])
    await page.show()
    expect([reads(), cloud.sent('history').length]).toEqual([[], asked])
    await page.advance(MINUTE_MS)
    await page.show()
    expect(page.all('result-')).toHaveLength(4)
  })
})
