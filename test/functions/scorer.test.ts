import fc from 'fast-check'
import type { ScoringRoom } from '../../miniprogram/utils/api/scorer'
import { HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { forestOf } from '../scorer/support'
import { openidOf, useClub } from '../support/club'

const club = useClub()
const PLAYERS = ['ann', 'bob', 'cat', 'dan', 'eve']
const CREATE = { request: 'r', rules: 'published', boxes: [] }
const lindens = (count: number) => forestOf(Array(count).fill({ center: 'linden' }))

/** The reply's data, or its code. `club.run` throws on a reply with another's openid in it. */
async function call(name: string, action: string, input: object): Promise<any> {
  const { reply } = await club.run('games', name, `scorer${action}`, input)
  return reply.ok ? reply.data : reply.code
}

let room: string
let code: string
const write = (name: string, revision: number, forest: unknown, isEntering?: boolean) =>
  call(name, 'Write', { room, revision, forest, isEntering })
const read = (name: string, version = 0) => call(name, 'Read', { room, version })
const totals = ({ seats }: ScoringRoom) => seats.map(({ total }) => total)
const stored = () => club.cloud.database.find('scoringRooms')

beforeEach(async () => {
  await club.seed(...PLAYERS, 'stranger')
  ;({ id: room, code } = await call('ann', 'Create', CREATE))
  await call('bob', 'Join', { code: code.toLowerCase() })
})

test('the cloud settles a majority across forests, and pays nothing for it', async () => {
  const before = await club.stored('ann')
  expect(totals(await write('ann', 1, lindens(1)))).toEqual([3, 0])
  expect(totals(await write('bob', 1, lindens(2)))).toEqual([6, 1])
  expect(totals(await read('ann'))).toEqual([1, 6])
  expect(await club.stored('ann')).toEqual(before)
  expect(await club.cloud.database.count('results')).toBe(0)
})

test('while symbols are open, every phone is given the same guess at the totals', async () => {
  const tree = fc.record({
    center: fc.constantFrom('birch', 'beech', 'linden'),
    left: fc.constantFrom([], ['roe-deer'], ['european-hare']),
  })
  const forest = fc.array(tree, { minLength: 1, maxLength: 2 }).map((trees) => forestOf(trees))
  let revision = 0
  await fc.assert(
    fc.asyncProperty(forest, forest, async (anns, bobs) => {
      await write('ann', ++revision, anns)
      const bobSees = totals(await write('bob', revision, bobs))
      expect(totals(await read('ann'))).toEqual(bobSees.toReversed())
    }),
    { seed: 1, numRuns: 15 },
  )
})

test('a forest is unfinished until its owner says otherwise', async () => {
  const entering = async () => (await read('ann')).seats.map(({ isEntering }) => isEntering)
  expect(await entering()).toEqual([true, true])
  await write('ann', 1, lindens(1), true)
  await write('bob', 1, lindens(2), false)
  expect(await entering()).toEqual([true, false])
})

test('a forest leaves with its owner before anyone has counted', async () => {
  await write('ann', 1, lindens(1), true)
  await write('bob', 1, lindens(2), true)
  await call('bob', 'Leave', { room })
  expect(totals(await read('ann'))).toEqual([3])
})

test('after a count it stays, closed to its owner until they join again', async () => {
  await write('ann', 1, lindens(1), false)
  await write('bob', 1, lindens(2), true)
  await call('bob', 'Leave', { room })
  await call('bob', 'Leave', { room })
  expect(await write('bob', 2, lindens(0))).toBe('NO_SUCH_SCORING_ROOM')
  expect(totals(await read('ann'))).toEqual([1, 6])
  expect((await read('ann')).seats).toMatchObject([{ isEntering: false }, { isEntering: false }])
  expect(totals(await call('bob', 'Join', { code }))).toEqual([6, 1])
  for (const name of ['bob', 'ann']) await call(name, 'Leave', { room })
  expect(await stored()).toEqual([])
})

test('a forest that was left behind is still erased with its account', async () => {
  await write('bob', 1, lindens(2), false)
  await call('bob', 'Leave', { room })
  await club.call('bob', 'deleteAccount')
  expect(JSON.stringify(await club.everything())).not.toContain(openidOf('bob'))
})

test('repeats and late writes change nothing, and an idle poll is one request', async () => {
  const { version } = await write('ann', 2, lindens(2))
  const before = await stored()
  await call('ann', 'Create', CREATE)
  await call('bob', 'Join', { code })
  await write('ann', 2, lindens(2))
  await write('ann', 1, lindens(1))
  expect(await stored()).toEqual(before)
  expect(await club.run('games', 'bob', 'scorerRead', { room, version })).toMatchObject({
    reply: { data: null },
    requests: 1,
  })
})

test('five players who write at once all land, and a sixth finds the room full', async () => {
  for (const name of PLAYERS.slice(2)) await call(name, 'Join', { code })
  await Promise.all(PLAYERS.map((name, seat) => write(name, 1, forestOf([], seat + 1))))
  expect(totals(await read('ann'))).toEqual([1, 2, 3, 4, 5])
  expect(await call('stranger', 'Join', { code })).toBe('SCORING_ROOM_FULL')
})

test('a player writes only their own forest, and a stranger finds no room', async () => {
  await call('bob', 'Write', { room, revision: 1, seat: 0, forest: { ...lindens(1), total: 99 } })
  expect([await read('stranger'), await write('stranger', 1, lindens(1))]).toEqual(
    Array(2).fill('NO_SUCH_SCORING_ROOM'),
  )
  await call('stranger', 'Leave', { room })
  expect(totals(await read('ann'))).toEqual([0, 3])
})

test.each([
  [forestOf([{ center: 'oak', bottom: ['goshawk'] }]), 'Player 2, tree 1, bottom'],
  [forestOf([{ center: 'stone-pine' }]), 'Player 2, tree 1, center'],
  [forestOf([{ center: 'oak', top: ['goshawk', 'goshawk'] }]), 'Player 2, tree 1, top'],
  [forestOf([{ center: 'oak', top: [{ $ne: 1 }] }]), 'Player 2, tree 1, top'],
  [forestOf([], 1.5), 'Player 2, cave'],
  [lindens(61), 'Player 2: a forest has up to 60'],
  [null, 'Player 2'],
])('an impossible forest is refused by player and slot (%#)', async (forest, named) => {
  const { reply } = await club.run('games', 'bob', 'scorerWrite', { room, revision: 1, forest })
  expect(reply).toMatchObject({ ok: false, message: expect.stringContaining(named) })
  expect((await read('bob')).revision).toBe(0)
})

test('nobody opens or joins a room before consent', async () => {
  expect([await call('child', 'Create', CREATE), await call('child', 'Join', { code })]).toEqual([
    'NO_CONSENT',
    'NO_CONSENT',
  ])
})

test('after twenty wrong codes even the right one waits an hour', async () => {
  for (const guess of range(20))
    expect(await call('cat', 'Join', { code: `${guess}` })).toBe('NO_SUCH_SCORING_ROOM')
  expect(await call('cat', 'Join', { code })).toBe('RATE_LIMITED')
  club.cloud.advance(HOUR_MS)
  expect(await call('cat', 'Join', { code })).toMatchObject({ id: room })
})

test('a forest takes 90 writes a minute', async () => {
  await write('ann', 1, lindens(1))
  await club.cloud.database.update(
    'scoringRooms',
    { _id: room },
    { $set: { 'seats.0.writes.count': 89 } },
    false,
  )
  expect(await write('ann', 2, lindens(2))).toMatchObject({ revision: 2 })
  expect(await write('ann', 3, lindens(3))).toBe('RATE_LIMITED')
})

test('a room closes after twelve hours, and the timer removes it', async () => {
  club.cloud.advance(12 * HOUR_MS - 1)
  await club.settle()
  expect(await read('ann')).toMatchObject({ id: room })
  club.cloud.advance(1)
  expect([
    await read('ann'),
    await write('ann', 1, lindens(1)),
    await call('cat', 'Join', { code }),
  ]).toEqual(Array(3).fill('NO_SUCH_SCORING_ROOM'))
  club.cloud.advance(HOUR_MS)
  await club.settle()
  expect(await stored()).toEqual([])
})

test('an export has the own forest alone, a deletion removes it, and the last to leave ends the room', async () => {
  await write('ann', 1, lindens(1))
  await write('bob', 1, lindens(2))
  const { data } = await club.call('bob', 'exportData')
  expect(data.scoredForests).toEqual([expect.objectContaining({ forest: lindens(2) })])
  await club.call('bob', 'deleteAccount')
  expect(JSON.stringify(await club.everything())).not.toContain(openidOf('bob'))
  expect(totals(await read('ann'))).toEqual([3])
  await call('ann', 'Leave', { room })
  expect(await stored()).toEqual([])
})
