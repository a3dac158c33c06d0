import { readFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Player } from '../../cloudfunctions/common/player'
import { HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { parseCron } from '../../tools/cloud/timers/cron'
import { FUNCTION_BUNDLES } from '../../tools/paths'
import {
  MONDAY,
  names,
  NEXT_MONDAY,
  openidOf,
  useClub,
  WEEK,
  WEEK_MS,
  type Club,
} from '../support/club'
import { UNHURRIED, UNHURRIED_TEST_MS } from '../support/database'
import { Hold } from '../support/hold'

jest.setTimeout(UNHURRIED_TEST_MS)

const DUE = NEXT_MONDAY + 10 * MINUTE_MS
const DISGUISE = { Type: 'Timer', TriggerName: 'settle', SOURCE: 'wx_trigger', userInfo: {} }
const prize = (rank: number, gold: number, week = WEEK) => ({ week, rank, gold })

/** Ann and Cat have been back since the week ended, and the others have not. */
async function arrange(club: Club) {
  await club.reset()
  await club.seed(
    { name: 'ann', weekExp: 90 },
    { name: 'bob', weekExp: 70 },
    { name: 'cat', weekExp: 70 },
    { name: 'dan', weekExp: 10 },
    { name: 'idle' },
    { name: 'shy', weekExp: 500, listed: false },
  )
  club.cloud.setTime(DUE)
  for (const name of ['ann', 'cat']) await club.play(name, 'open')
  const goldBefore = await eachPlayer(club, ({ profile }) => profile.gold)

  return async function expectPaidOnce() {
    const prizes = [[prize(1, 500)], [prize(2, 300)], [prize(2, 300)], [prize(4, 150)], [], []]
    expect(await eachPlayer(club, (player) => player.prizes)).toEqual(prizes)
    expect(await eachPlayer(club, ({ profile }, n) => profile.gold - goldBefore[n])).toEqual([
      500, 300, 300, 150, 0, 0,
    ])
  }
}

async function eachPlayer<Value>(club: Club, read: (player: Player, n: number) => Value) {
  const players = await club.cloud.database.find('players', {}, { sort: { _id: 1 } })
  return (players as unknown as Player[]).map(read)
}

describe('the settlement', () => {
  const club = useClub(UNHURRIED)
  const tick = (faults = {}) => club.cloud.tick('settle', faults)
  const prizesOf = async (name: string) => (await club.stored(name)).prizes

  test('pays 500, 300, 150 and 50 gold down to 50th place, and the title for first', async () => {
    const players = names('p', 55)
    await club.seed(...players.map((name, n) => ({ name, weekExp: 100 - n })))
    club.cloud.setTime(DUE)
    await club.settle()
    const paid = await Promise.all(players.map((name) => club.stored(name)))
    const gold = [500, 300, 300, ...Array(7).fill(150), ...Array(40).fill(50), ...Array(5).fill(0)]
    expect(paid.map(({ profile }) => profile.gold)).toEqual(gold)
    expect(paid.filter(({ championUntil }) => championUntil > DUE)).toEqual([paid[0]])
  })

  test('shows a winner the prize until they have seen it, and the title for a week', async () => {
    await arrange(club)
    await club.settle()
    const prizes = async () => (await club.play('dan', 'open'))?.me.prizes
    expect([await prizes(), await prizes()]).toEqual([[prize(4, 150)], [prize(4, 150)]])
    await club.play('dan', 'seePrizes', { week: WEEK })
    await club.settle()
    expect(await prizes()).toEqual([])

    const champions = async () =>
      (await club.call('dan', 'board', { type: 'level' })).top.filter((row) => row.isChampion)
    club.cloud.advance(WEEK_MS - 1)
    expect(await champions()).toMatchObject([{ alias: (await club.stored('ann')).alias }])
    club.cloud.advance(1)
    expect(await champions()).toEqual([])
  })

  test('pays nothing while the week’s last calls may still be running', async () => {
    await club.seed({ name: 'ann', weekExp: 90 })
    for (const time of [NEXT_MONDAY - 1, NEXT_MONDAY + 3000]) {
      club.cloud.setTime(time)
      await club.settle()
    }
    expect(await prizesOf('ann')).toEqual([])
  })

  test('an idle tick makes two requests, and the first after the grace pays all the same', async () => {
    await club.seed({ name: 'ann', weekExp: 90 })
    club.cloud.setTime(NEXT_MONDAY - 10 * 60_000)
    await club.settle()
    club.cloud.setTime(NEXT_MONDAY + 5 * 60_000 - 1)
    expect((await tick()).requests).toBe(2)
    club.cloud.advance(1)
    await club.settle()
    expect(await prizesOf('ann')).toEqual([prize(1, 500)])
  })

  test('pays once when ticks run at once', async () => {
    const expectPaidOnce = await arrange(club)
    const ticks = await Promise.all(range(3).map(() => tick()))
    expect(ticks.map(({ reply }) => reply.ok)).toEqual([true, true, true])
    await club.settle()
    await expectPaidOnce()
  })

  test('pays once when a whole tick overtakes another at any one of its requests', async () => {
    await arrange(club)
    const { requests } = await tick()
    for (let number = 1; number <= requests; number++) {
      const expectPaidOnce = await arrange(club)
      const hold = new Hold({ number })
      const slow = tick({ hold })
      await hold.reached
      await club.settle()
      hold.release()
      expect((await slow).reply.ok).toBe(true)
      await club.settle()
      await expectPaidOnce()
    }
  })

  test('pays once when a tick is killed after any one of its writes', async () => {
    await arrange(club)
    const writes = (await tick()).trace.filter(({ commits }) => commits).length
    expect(writes).toBeGreaterThan(8)
    for (let killAfterWrite = 1; killAfterWrite <= writes; killAfterWrite++) {
      const expectPaidOnce = await arrange(club)
      expect((await tick({ killAfterWrite })).reply).toMatchObject({ code: 'KILLED' })
      await club.settle()
      await expectPaidOnce()
    }
  })

  test.each([
    ['has run before', true],
    ['has never run', false],
  ])(
    'catches up on three missed weeks, each with its own winners, when it %s',
    async (_, hasRun) => {
      await club.seed({ name: 'ann', weekExp: 900 }, { name: 'bob', weekExp: 800 })
      if (hasRun) await club.settle()
      club.cloud.advance(WEEK_MS)
      await club.seed({ name: 'cat', weekExp: 700 })
      await club.play('bob', 'open')
      club.cloud.advance(WEEK_MS)
      await club.play('ann', 'open')
      club.cloud.setTime(MONDAY + 3 * WEEK_MS + HOUR_MS)
      await club.play('cat', 'open')
      const before = await eachPlayer(club, ({ profile }) => profile.gold)
      await club.settle()
      await club.settle()
      expect(await eachPlayer(club, ({ prizes }) => prizes)).toEqual([
        [prize(1, 500), prize(1, 500, WEEK + 14)],
        [prize(2, 300), prize(2, 300, WEEK + 7)],
        [prize(1, 500, WEEK + 7)],
      ])
      expect(await eachPlayer(club, ({ profile }, n) => profile.gold - before[n])).toEqual([
        1000, 600, 500,
      ])
    },
  )

  test.each([
    ['lands before Monday’s first call', undefined, 'last'],
    ['lands after Monday’s first call has read the player', { kind: 'add' }, 'last'],
    ['lands after Monday’s first call has filed the week', { kind: 'update' }, 'last'],
    ['is overtaken by Monday’s first call', null, 'this'],
  ] as const)('counts in one week an answer sent before midnight that %s', async (_, at, week) => {
    await club.seed({ name: 'ann', weekExp: 10 })
    club.cloud.setTime(NEXT_MONDAY - 1)
    const input = await club.rightAnswer('ann')
    const { weekExp: sunday } = await club.stored('ann')
    await club.seed({ name: 'rival', weekExp: sunday + 1 })
    const answerHold = new Hold({ commits: true })
    const answer = club.run('adventure', 'ann', 'answer', input, { hold: answerHold })
    await answerHold.reached

    club.cloud.setTime(NEXT_MONDAY)
    const visitHold = new Hold(at ?? { number: 1 })
    const visit = club.run('adventure', 'ann', 'open', {}, { hold: visitHold })
    await visitHold.reached
    const order = [
      [answerHold, answer],
      [visitHold, visit],
    ] as const
    for (const [hold, call] of at === null ? order.toReversed() : order) {
      hold.release()
      expect((await call).reply.ok).toBe(true)
    }

    club.cloud.setTime(DUE)
    await club.settle()
    const [{ exp: filed }] = await club.cloud.database.find('weeks', { owner: openidOf('ann') })
    const { totalExp, weekExp, prizes, profile } = await club.stored('ann')
    expect([profile.answered, Number(filed) + weekExp]).toEqual([1, totalExp])
    expect(filed === sunday).toBe(week === 'this')
    expect(prizes).toEqual([week === 'last' ? prize(1, 500) : prize(2, 300)])
  })

  test('keeps last week’s result for a pupil who plays before it runs', async () => {
    await arrange(club)
    const lastWeek = () => club.call('cat', 'board', { type: 'weekly_exp', weeksAgo: 1 })
    expect(await lastWeek()).toMatchObject({ around: [{ rank: 2, score: 70 }], isSettling: true })
    await club.play('dan', 'answer', await club.rightAnswer('dan'))
    const { weekExp } = await club.stored('dan')
    await club.settle()
    expect(weekExp).toBeGreaterThan(70)
    expect(await club.stored('dan')).toMatchObject({ weekExp, prizes: [prize(4, 150)] })
    expect((await lastWeek()).top.map(({ score }) => score)).toEqual([90, 70, 70, 10])
  })

  test('loses neither the prize nor the answer of a winner who is playing as it pays', async () => {
    await club.seed({ name: 'ann', weekExp: 90 })
    club.cloud.setTime(DUE)
    const input = await club.rightAnswer('ann')
    const hold = new Hold({ kind: 'update', collection: 'players' })
    const paying = tick({ hold })
    await hold.reached
    const { me } = await club.play('ann', 'answer', input)
    hold.release()
    await paying
    expect((await club.stored('ann')).profile).toEqual({
      ...me.profile,
      gold: me.profile.gold + 500,
    })
  })

  test('carries on past a winner who deletes their account as it pays', async () => {
    await arrange(club)
    const hold = new Hold({ kind: 'add', collection: 'weeks' })
    const paying = tick({ hold })
    await hold.reached
    await club.call('bob', 'deleteAccount')
    hold.release()
    await paying
    await club.settle()
    expect(JSON.stringify(await club.everything())).not.toContain(openidOf('bob'))
    expect(await prizesOf('dan')).toEqual([prize(4, 150)])
  })

  test('pays all of 1,500 players tied for 50th place, in ticks that stop when their time is up', async () => {
    await club.seed(
      ...names('top', 49).map((name, n) => ({ name, weekExp: 100 + n })),
      ...names('tied', 1500).map((name) => ({ name, weekExp: 20 })),
      { name: 'next', weekExp: 19 },
    )
    club.cloud.setTime(DUE)
    const winners = () => club.cloud.database.count('players', { paidWeek: WEEK })
    // A slow tick may end before its first payment.
    while ((await winners()) === 0) {
      const hold = new Hold({ kind: 'update', collection: 'players' })
      const tick = club.cloud.tick('settle', { hold })
      await hold.reached.then(() => sleep(1500)).then(hold.release, hold.release)
      expect((await tick).reply).toEqual({ ok: true, data: { isDone: false } })
    }
    expect(await winners()).toBeLessThanOrEqual(20)
    await club.settle()
    const paid = { 'profile.gold': 50, prizes: [prize(50, 50)] }
    expect(await club.cloud.database.count('players', paid)).toBe(1500)
    expect(await prizesOf('next')).toEqual([])
  })

  test('makes more requests for more winners, but none for more players', async () => {
    async function requestsFor(players: number) {
      await club.reset()
      await club.seed(...names('p', players).map((name, n) => ({ name, weekExp: n + 1 })))
      club.cloud.setTime(DUE)
      const { requests, ticks } = await club.settle()
      return { requests, extraTicks: ticks - 1 }
    }
    const [few, fifty, many] = [
      await requestsFor(10),
      await requestsFor(50),
      await requestsFor(1500),
    ]
    expect(few.requests).toBeLessThan(fifty.requests)
    // A tick that runs out of time may leave the next one the other chores' reads to repeat.
    expect(many.requests).toBeLessThanOrEqual(fifty.requests + 15 * many.extraTicks)
  })

  test('cannot be called by a client', async () => {
    expect(await club.cloud.call('settle', DISGUISE)).toMatchObject({ code: 'PERMISSION_DENIED' })
  })
})

describe('with the access rule lifted', () => {
  const club = useClub({ liftAccessRules: true })

  test('settle itself refuses a client dressed as a timer, even on an instance that the timer used', async () => {
    await club.settle()
    const { reply, requests } = await club.cloud.run('settle', DISGUISE)
    expect([reply, requests]).toMatchObject([{ ok: false, code: 'TIMER_ONLY' }, 0])
  })
})

describe('with timers on', () => {
  const club = useClub({ timers: true })

  test('the built trigger is due every ten minutes, and moving the clock to Monday pays the week', async () => {
    const config = readFileSync(path.join(FUNCTION_BUNDLES, 'settle', 'config.json'), 'utf8')
    expect(parseCron(JSON.parse(config).triggers[0].config)(NEXT_MONDAY)).toBe(DUE)
    await club.seed({ name: 'ann', weekExp: 90 })
    club.cloud.setTime(DUE)
    while ((await club.stored('ann')).prizes.length === 0) await sleep(100)
    expect((await club.stored('ann')).prizes).toEqual([prize(1, 500)])
  })
})
