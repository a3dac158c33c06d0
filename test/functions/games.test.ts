import fc from 'fast-check'
import { CONSENT_VERSION } from '../../miniprogram/utils/api/adventure'
import type { GameResult } from '../../miniprogram/utils/api/games'
import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { replay } from '../../miniprogram/utils/core/replay'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { startTestCloud, type TestCloud } from '../support/cloud'
import { UNHURRIED, UNHURRIED_TEST_MS } from '../support/database'
import { playedOut } from '../support/forestGames'

jest.setTimeout(UNHURRIED_TEST_MS)

const record = playedOut({ seed: 7 })
const scores = forest.scores(replay(forest, record))
const NOON = Date.UTC(2027, 0, 4, 4)

let cloud: TestCloud
let players = 0
let me: string

beforeAll(async () => {
  cloud = await startTestCloud(UNHURRIED)
})
afterAll(() => cloud.close())
beforeEach(async () => {
  me = `player-${players++}`
  cloud.setTime(NOON)
  await cloud.call('adventure', { action: 'enrol', grade: 3, consent: CONSENT_VERSION }, me)
})

const submit = (sent: unknown, openid = me) =>
  cloud.call<GameResult>('games', { action: 'submit', record: sent }, openid)

const submitAsOf = (finishedAt: unknown, sent = record) =>
  cloud.call<GameResult>('games', { action: 'submit', record: sent, finishedAt }, me)

async function history(skip = 0, openid = me) {
  const reply = await cloud.call<{ results: GameResult[]; more: boolean }>(
    'games',
    { action: 'history', skip },
    openid,
  )
  if (!reply.ok) throw new Error(reply.message)
  return reply.data
}

test('a finished game is replayed, and stored with the server’s scores and time', async () => {
  const claims = { scores: [999, 0], ranks: [1, 2], finishedAt: 1, owner: 'someone-else' }
  expect(await submit({ ...record, ...claims })).toMatchObject({
    ok: true,
    data: { scores, finishedAt: NOON },
  })
  expect((await history()).results).toMatchObject([{ scores, rules: 'house', game: 'forest' }])
  expect((await history(0, 'someone-else')).results).toEqual([])
})

test.each([
  ['three days ago', NOON - 3 * DAY_MS, NOON - 3 * DAY_MS],
  ['in the future', NOON + 1, NOON],
  ['in 1970', 86_400, NOON],
  ['at no whole ms', NOON - 0.5, NOON],
  ['at no time at all', { $gt: 0 }, NOON],
])(
  'a game that was finished %s gets a date that can be true, once',
  async (_, claimed, finishedAt) => {
    expect(await submitAsOf(claimed)).toMatchObject({ data: { finishedAt, receivedAt: NOON } })
    await submitAsOf(NOON - DAY_MS)
    expect((await history()).results).toMatchObject([{ finishedAt }])
  },
)

test('a game is refused, and nothing is stored, before a guardian has consented', async () => {
  expect(await submit(record, 'newcomer')).toMatchObject({ ok: false, code: 'NO_CONSENT' })
  expect(await cloud.database.count('results', { owner: 'newcomer' })).toBe(0)
})

test('a game sent twenty times at once, and again later, is stored once', async () => {
  const replies = await Promise.all(Array.from({ length: 20 }, () => submit(record)))
  cloud.advance(60_000)
  const reordered = record.moves.map((move) => Object.fromEntries(Object.entries(move).reverse()))
  replies.push(await submit({ ...record, moves: reordered }))
  for (const reply of replies) expect(reply).toEqual(replies[0])
  expect((await history()).results).toHaveLength(1)
})

test('a stored game survives a restart, and opens for its owner alone', async () => {
  await submit(record)
  await cloud.restart()
  const [{ id }] = (await history()).results
  expect(await cloud.call('games', { action: 'open', id }, me)).toMatchObject({ data: { record } })
  expect(await cloud.call('games', { action: 'open', id }, 'stranger')).toMatchObject({
    code: 'NOT_FOUND',
  })
  expect(await cloud.call('games', { action: 'open', id: { $ne: '' } }, me)).toMatchObject({
    code: 'INVALID_INPUT',
    field: 'id',
  })
})

test('a tampered move is refused with its number, wherever it is', async () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ type: 'take', card: 9999 }))
  await fc.assert(
    fc.asyncProperty(fc.nat(record.moves.length - 1), junk, async (index, move) => {
      const moves = record.moves.map((each, at) => (at === index ? move : each))
      expect(await submit({ ...record, moves })).toMatchObject({
        code: 'BAD_MOVE',
        moveNumber: index + 1,
      })
    }),
    { seed: 2, numRuns: 25 },
  )
  expect((await history()).results).toEqual([])
})

test('a cut-off game is refused with the number of the first missing move', async () => {
  expect(await submit({ ...record, moves: record.moves.slice(0, 40) })).toMatchObject({
    code: 'UNFINISHED_GAME',
    moveNumber: 41,
  })
})

test('a game padded with 4,000 moves is refused at the first move past its end', async () => {
  const moves = [...record.moves, ...Array(4000).fill({ type: 'draw' })]
  expect(await submit({ ...record, moves })).toMatchObject({
    code: 'BAD_MOVE',
    moveNumber: record.moves.length + 1,
  })
})

test.each([
  [{ seed: -1 }, 'BAD_RECORD', 'seed'],
  [{ game: 'chess' }, 'BAD_RECORD', 'forest'],
  [{ seats: ['person'] }, 'BAD_OPTIONS', '2 to 5'],
  [{ boxes: ['moon'] }, 'BAD_OPTIONS', 'boxes'],
  [{ moves: 'all' }, 'BAD_RECORD', 'moves'],
  [{ rulesVersion: 99 }, 'RULES_VERSION', '99'],
  [{ format: 99 }, 'NEWER_VERSION', '99'],
])('a record with %j is refused as %s', async (change, code, cause) => {
  expect(await submit({ ...record, ...change })).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  })
})

describe('a player with a hundred results in the past hour', () => {
  beforeEach(async () => {
    await submitAsOf(NOON - DAY_MS)
    const [stored] = await cloud.database.find('results', { owner: me })
    for (let copy = 1; copy < 100; copy++) {
      await cloud.database.insert('results', [
        {
          ...stored,
          _id: `${me}-${copy}`,
          finishedAt: NOON - DAY_MS - copy,
          receivedAt: NOON - copy,
        },
      ])
    }
  })

  test('must wait to store another, whatever their dates, but can still repeat one', async () => {
    const another = playedOut({ seed: 8 })
    const retryAt = NOON - 99 + HOUR_MS
    expect(await submitAsOf(NOON - DAY_MS, another)).toMatchObject({
      code: 'RATE_LIMITED',
      retryAt,
    })
    expect(await submit(record)).toMatchObject({ ok: true })
    cloud.setTime(retryAt)
    expect(await submit(another)).toMatchObject({ ok: true })
  })

  test('reads them newest first, twenty at a time', async () => {
    const [first, last] = [await history(), await history(80)]
    expect(first.results.map(({ finishedAt }) => NOON - DAY_MS - finishedAt)).toEqual([
      ...Array(20).keys(),
    ])
    expect([first.more, last.more, last.results.length]).toEqual([true, false, 20])
  })
})
