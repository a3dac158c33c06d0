import { afterDeadline } from '../../cloudfunctions/matches/play'
import { TURN_TEMPLATE_ID } from '../../tools/cloud/functions/environment'
import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import { openidOf, useClub } from '../support/club'
import { matchesOn } from '../support/matches'

const LIVE_TURN_MS = 90_000

const club = useClub({ variables: { MINIPROGRAM_STATE: 'trial' } })
const matches = matchesOn(club)
const { call, outcome, begin, stored, endTurn } = matches

beforeEach(() => club.seed('ann', 'bob', 'cat'))

const presencesIn = ({ seats }) => seats.map(({ presence }) => presence)

/** Lets time pass with nobody polling. */
async function wait(ms: number) {
  club.cloud.advance(ms)
  await club.settle()
}

describe.each(GAME_IDS)('%s', (game) => {
  test('after 90 s of live play a bot moves for the absent player, until they come back', async () => {
    const { id, order } = await begin(['ann', 'bob'], { game })
    club.cloud.advance(LIVE_TURN_MS - 1)
    expect((await call(order[1], 'sync', { id }))!.table!.step).toBe(0)
    club.cloud.advance(1)
    const { room, now } = (await call(order[1], 'sync', { id }))!
    expect(room).toMatchObject({ actor: 1, dueAt: now + LIVE_TURN_MS })
    expect(presencesIn(room)).toEqual(['away', 'present'])
    for (let n = 0; n < 6; n++) expect((await matches.move(id)).room.actor).toBe(1)

    club.cloud.advance(1000)
    const back = await call(order[0], 'comeBack', { id })
    expect(back.room).toMatchObject({ actor: 1, dueAt: room.dueAt })
    expect((await endTurn(id)).room.actor).toBe(0)
  })

  test('slow play waits a day, and counts a player as away at the second miss in a row', async () => {
    const { id } = await begin(['ann', 'bob'], { game, pace: 'slow' })
    await wait(DAY_MS - 1)
    expect((await stored(id)).actor).toBe(0)
    await wait(1)
    expect((await stored(id)).actor).toBe(1)
    await endTurn(id)
    await endTurn(id)
    for (const expected of ['present', 'away']) {
      await endTurn(id)
      await wait(DAY_MS)
      expect(presencesIn(await stored(id))).toEqual([expected, 'present'])
    }
  })

  test('a late turn that the bots have no time to end is carried on, and is one miss', async () => {
    const { id } = await begin(['ann', 'bob'], { game, pace: 'slow' })
    const later = club.cloud.now() + DAY_MS
    const before = await stored(id)
    let elapsed = 0
    const slowMachine = jest.spyOn(performance, 'now').mockImplementation(() => (elapsed += 5000))
    const cut = afterDeadline(before, later)
    slowMachine.mockRestore()
    expect(cut).toMatchObject({ actor: 0, dueAt: later })
    const carriedOn = afterDeadline(cut, later)
    expect(carriedOn).toEqual(afterDeadline(before, later))
    expect(carriedOn).toMatchObject({ actor: 1, seats: [{ missed: 1, presence: 'present' }, {}] })
  })

  test('with everyone away the match waits, and goes on for whoever returns', async () => {
    const { id } = await begin(['ann'], { game, seats: ['easy'] })
    await wait(LIVE_TURN_MS)
    const { dealt } = await stored(id)
    await wait(20 * MINUTE_MS)
    expect((await stored(id)).dealt).toEqual(dealt)
    const { room, now } = await call('ann', 'comeBack', { id })
    expect(room).toMatchObject({ actor: room.seat, dueAt: now + LIVE_TURN_MS })
  })

  test.each([
    ['live', 10 * MINUTE_MS, 3],
    ['slow', DAY_MS, 5],
  ] as const)(
    'an abandoned %s match ends unpaid and unrated, and is then cleared away',
    async (pace, ms, ticks) => {
      const { id } = await begin(['ann', 'bob'], { game, pace })
      for (let n = 0; n < ticks - 1; n++) await wait(ms)
      expect((await stored(id)).stage).toBe('playing')
      await wait(ms)
      expect(await stored(id)).toMatchObject({ stage: 'over', outcome: { ranks: [2, 2] } })
      await wait(3 * DAY_MS)
      for (const name of ['matches', 'pulses'])
        expect(await club.cloud.database.count(name)).toBe(0)
      expect(await matches.payOf(id, 'ann')).toMatchObject({ exp: 0, gold: 0, ratingChange: null })
    },
  )

  test('a bot plays on for one of three who resigns, and the first to resign comes last', async () => {
    const { id, order } = await begin(['ann', 'bob', 'cat'], { game })
    expect((await call(order[0], 'resign', { id })).room).toMatchObject({
      stage: 'playing',
      actor: 1,
    })
    expect(await outcome(order[0], 'comeBack', { id })).toBe('RESIGNED')
    expect(await outcome(order[0], 'move', (await matches.nextMove(id)).input)).toBe('RESIGNED')
    await call(order[2], 'resign', { id })
    expect((await stored(id)).outcome).toMatchObject({ ranks: [3, 1, 2], isComplete: false })
  })

  test('one consent buys one message, at the start of a slow turn', async () => {
    const { wechat } = club.cloud
    const { id, order } = await begin(['ann', 'bob'], { game, pace: 'slow' })
    const touser = openidOf(order[1])
    wechat.messages.length = 0
    const { room } = await call(order[1], 'sync', { id })
    wechat.subscribe(touser, room.reminderTemplate)
    for (let n = 0; n < 2; n++) await call(order[1], 'remind', { id, had: 0 })
    for (let n = 0; n < 3; n++) await endTurn(id)
    expect(wechat.messages).toMatchObject([
      { touser, page: `games/pages/room/index?id=${id}`, miniprogramState: 'trial' },
    ])

    wechat.subscribe(openidOf(order[0]), TURN_TEMPLATE_ID)
    await call(order[0], 'remind', { id, had: 0 })
    await wait(DAY_MS)
    expect(wechat.messages.map((message) => message.touser)).toEqual([touser, openidOf(order[0])])
    expect((await stored(id)).seats.map(({ reminders }) => reminders)).toEqual([0, 0])
  })
})

test('live play spends no consent, and a message that WeChat refuses fails no move', async () => {
  for (const [pace, reminders] of [
    ['live', 1],
    ['slow', 0],
  ] as const) {
    const { id, order } = await begin(['ann', 'bob'], { pace })
    await call(order[1], 'remind', { id, had: 0 })
    await endTurn(id)
    expect(await stored(id)).toMatchObject({ actor: 1, seats: [{}, { reminders }] })
  }
})

test('the home list runs the clock of an overdue match', async () => {
  const { order } = await begin(['ann', 'bob'])
  club.cloud.advance(LIVE_TURN_MS)
  expect((await call(order[1], 'mine')).rooms).toMatchObject([{ actor: 1, seat: 1 }])
})

test('a match that throws holds up neither the timer nor its players, and is void after a week', async () => {
  const broken = await begin(['ann', 'bob'])
  await matches.rewrite(broken.id, { 'dealt.deal': 'damaged' })
  club.cloud.advance(1000)
  const sound = await begin(['ann', 'bob'])
  await wait(LIVE_TURN_MS)
  expect((await stored(sound.id)).actor).toBe(1)
  expect(club.cloud.logs.join()).toContain('catchUp')
  expect((await call('ann', 'mine')).rooms).toHaveLength(2)
  await wait(7 * DAY_MS)
  expect(await stored(broken.id)).toBeUndefined()
})
