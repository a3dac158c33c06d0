import { setTimeout as sleep } from 'node:timers/promises'
import type { Match } from '../../cloudfunctions/common/matches'
import { pulseOf } from '../../cloudfunctions/common/pulses'
import { PROGRESS_ID } from '../../cloudfunctions/common/settlement'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { overdueModels, storeCopies, type Overdue } from '../support/backlog'
import { NEXT_MONDAY, openidOf, useClub } from '../support/club'
import { UNHURRIED, UNHURRIED_TEST_MS } from '../support/database'
import { Hold } from '../support/hold'
import { matchesOn } from '../support/matches'

jest.setTimeout(UNHURRIED_TEST_MS)

const club = useClub(UNHURRIED)
const matches = matchesOn(club)
const count = (name: string, where = {}) => club.cloud.database.count(name, where)

let models: Record<Overdue, Match>
beforeEach(async () => {
  models = await overdueModels(club)
  await club.settle()
})

/** A slow machine takes more ticks, and each may cut a hundred in two. */
async function requestsToSettle() {
  const { requests, ticks } = await club.settle()
  return requests - 10 * (ticks - 1)
}

test('2,000 lapsed rooms and their pulses go in three requests for each thousand', async () => {
  await storeCopies(club, models.unstarted, 'room', 2000)
  expect(await requestsToSettle()).toBeLessThanOrEqual(2 + 2 * 3)
  expect([await count('matches'), await count('pulses')]).toEqual([0, 0])
})

test('abandoned matches take a request each, and seven more for each hundred', async () => {
  await storeCopies(club, models.abandoned, 'gone', 200)
  expect(await requestsToSettle()).toBeLessThanOrEqual(3 + 2 * 107)
  expect([await count('matches', { stage: 'over' }), await count('results')]).toEqual([200, 400])
  expect(await matches.pulseAt(pulseOf('gone7'))).toBe((await matches.stored('gone7')).version)
})

test('unpaid matches take a request for each player, and eight more for each hundred', async () => {
  await storeCopies(club, models.unpaid, 'unpaid', 100)
  expect(await requestsToSettle()).toBeLessThanOrEqual(3 + 208)
  expect(await count('players', { 'paidMatches.id': { $regex: '^unpaid' } })).toBe(200)
})

test('endings are written side by side, so they cost one wait between them', async () => {
  await storeCopies(club, models.abandoned, 'gone', 20)
  const hold = new Hold({ kind: 'update', collection: 'matches' })
  const held = jest.spyOn(hold, 'beforeRequest')
  const tick = club.cloud.tick('settle', { hold })
  const writes = () => held.mock.calls.filter(([{ kind }]) => kind === 'update').length
  while (writes() < 20) await sleep(20)
  hold.release()
  await tick
  expect(await count('matches', { stage: 'over' })).toBe(20)
})

test('older matches that need a bot, or that throw, hold up none of the rest', async () => {
  const damaged = { ...models.abandoned, dealt: { ...models.abandoned.dealt!, deal: 'damaged' } }
  await storeCopies(club, models.late, 'late', 1100, 2 * MINUTE_MS)
  await storeCopies(club, damaged, 'damaged', 3, MINUTE_MS)
  await storeCopies(club, { ...models.unpaid, outcome: null }, 'void', 1, MINUTE_MS)
  await storeCopies(club, models.unpaid, 'unpaid', 5)
  await storeCopies(club, models.abandoned, 'gone', 5)
  await club.cloud.database.update(
    'players',
    { _id: openidOf('unpaid0_0') },
    { $set: { format: 99 } },
    false,
  )

  const untouched = { version: models.late.version }
  // The hold stops a tick once it has closed its matches. A slow machine needs more than one.
  for (let closed = 0; closed < 9;) {
    const hold = new Hold({ kind: 'update', collection: 'pulses' })
    const tick = club.cloud.tick('settle', { hold })
    await Promise.allSettled([hold.reached])
    expect(await count('matches', untouched)).toBe(1100)
    closed = await count('matches', { stage: 'over' })
    if (closed === 9) await club.cloud.database.remove('matches', untouched, true)
    hold.release()
    await tick
  }
})

test('one player’s matches are paid in one write, each once', async () => {
  const copies = ['a', 'b', 'c'].map((_id) => ({ ...models.unpaid, _id, dueAt: 0 }))
  await club.cloud.database.insert('matches', copies)
  const { version } = await club.stored('other')
  await Promise.all([club.settle(), club.settle()])
  const winner = await club.stored('other')
  // Three wins between equal ratings, at half of K each.
  expect([winner.version, winner.profile.games.forest.rating]).toEqual([version + 1, 1048])
  expect(await count('results')).toBe(6)
})

test.each([
  ['prizes', 'settlement', PROGRESS_ID],
  ['tidy', 'players', openidOf('leaver')],
  ['hourly', 'settlement', 'chores'],
])('the chore %s fails alone, is logged, and is done once it can be', async (chore, name, _id) => {
  const { database } = club.cloud
  await club.seed({ name: 'ann', weekExp: 90 }, 'leaver')
  await database.update(
    'players',
    { _id: openidOf('leaver') },
    { $set: { isLeaving: true } },
    false,
  )
  club.cloud.setTime(NEXT_MONDAY + 10 * MINUTE_MS)
  await storeCopies(club, models.unstarted, 'room', 1)
  const undone = async () => ({
    prizes: (await club.stored('ann')).prizes.length === 0,
    tidy: (await count('players', { isLeaving: true })) > 0,
    matches: (await count('matches')) > 0,
  })
  const [{ format }] = await database.find(name, { _id })
  await database.update(name, { _id }, { $set: { format: 99 } }, false)
  await club.settle()
  expect(await undone()).toEqual({
    prizes: chore !== 'tidy',
    tidy: chore !== 'prizes',
    matches: false,
  })
  expect(club.cloud.logs.at(-1)).toContain(`"during":"${chore}"`)

  await database.update(name, { _id }, { $set: { format } }, false)
  await club.settle()
  expect(await undone()).toEqual({ prizes: false, tidy: false, matches: false })
})
