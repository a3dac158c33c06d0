import { DAY_MS, dayKey } from '../../miniprogram/utils/core/calendar'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import { names, openidOf, openidsIn, useClub } from '../support/club'
import { matchesOn } from '../support/matches'

const PUPILS = names('p', 6)
const THURSDAY = Date.parse('2030-01-10T00:00:00+08:00')

const club = useClub()
const matches = matchesOn(club)
const { call, outcome, stored, finish } = matches

let classId: string

beforeEach(async () => {
  await club.seed('teacher', 'stranger', ...PUPILS)
  ;({ classId } = await club.found('teacher', { pupils: PUPILS }))
})

describe.each(GAME_IDS)('%s', (game) => {
  const play = async (name) => (await call(name, 'playDaily', { game })).room.id
  const board = (name) => call(name, 'daily', { game, classId })

  test('everyone gets the same deal, and the bot answers the same moves alike', async () => {
    const ids = await Promise.all(['p0', 'p1'].map(play))
    for (let moves = 0; moves < 6; moves++) {
      const { input } = await matches.nextMove(ids[0])
      const one = await call('p0', 'move', input)
      const other = await call('p1', 'move', { ...input, id: ids[1] })
      expect(other.table).toEqual(one.table)
    }
    const [one, other] = await Promise.all(ids.map(stored))
    expect(other.dealt).toEqual(one.dealt)
    expect(one.seats[1].botMoves).toBeGreaterThan(0)
  })

  test('nobody watches it, so a move takes two requests and leaves no pulse', async () => {
    const { input } = await matches.nextMove(await play('p0'))
    expect(await matches.run('p0', 'move', input)).toMatchObject({
      reply: { ok: true },
      requests: 2,
    })
    expect(await club.cloud.database.count('pulses')).toBe(0)
  })

  test('it is played once: neither resigning, a rematch nor a new account deals it again', async () => {
    expect((await board('p0')).stage).toBe('unplayed')
    const id = await play('p0')
    await matches.move(id)
    expect((await call('p0', 'playDaily', { game })).table!.step).toBeGreaterThan(0)
    expect(await outcome('p0', 'leave', { id })).toBe('ALREADY_STARTED')
    await call('p0', 'resign', { id })
    expect((await call('p0', 'playDaily', { game })).room).toMatchObject({ id, stage: 'over' })
    expect(await board('p0')).toMatchObject({ stage: 'resigned', finished: 0, rows: [] })
    expect(await outcome('p0', 'rematch', { id })).toBe('NOT_OVER')

    await club.call('p0', 'deleteAccount')
    expect(openidsIn(await club.everything())).not.toContain(openidOf('p0'))
    await club.enrol('p0')
    expect(await outcome('p0', 'playDaily', { game })).toBe('DAILY_PLAYED')
    club.cloud.advance(DAY_MS)
    await club.settle()
    expect(await stored(id)).toBeUndefined()
    expect(await outcome('p0', 'playDaily', { game })).toBe('ok')
  })

  test('another’s game and score stay hidden until one’s own has ended', async () => {
    const theirs = await play('p0')
    await finish(theirs)
    const mine = await play('p1')
    for (const name of ['p1', 'p2']) {
      expect(await board(name)).toMatchObject({ finished: 1, rows: [] })
      for (const action of ['sync', 'join'] as const)
        expect(await outcome(name, action, { id: theirs })).toBe('DAILY_HIDDEN')
    }
    await finish(mine)
    expect((await board('p1')).rows.map(({ matchId }) => matchId).sort()).toEqual(
      [theirs, mine].sort(),
    )
    expect((await call('p1', 'sync', { id: theirs }))!.room).toMatchObject({
      seat: null,
      isDaily: true,
    })
    expect((await club.stored('p1')).profile).toMatchObject({
      achievements: expect.arrayContaining(['first_daily_deal']),
      games: { [game]: { played: 1, rating: null } },
    })
  })

  test('the class’s board shows its upper half and oneself, with ties sharing a rank', async () => {
    const scores = { p0: 10, p1: 60, p2: 60, p3: 40, p4: 30, p5: 20, stranger: 99 }
    for (const [name, score] of Object.entries(scores)) {
      const ending = { scores: [score, 25], ranks: [1, 2], isComplete: true, at: 0 }
      await matches.rewrite(await play(name), { stage: 'over', outcome: ending })
    }
    const { rows, finished } = await board('p0')
    expect(finished).toBe(6)
    expect(rows.map(({ rank, score, lead, isMe }) => [rank, score, lead, isMe])).toEqual([
      [1, 60, 35, false],
      [1, 60, 35, false],
      [3, 40, 15, false],
      [6, 10, -15, true],
    ])
    expect(await outcome('stranger', 'daily', { game, classId })).toBe('NOT_IN_CLASS')
  })

  test('a classmate’s game replays as they saw it, for those who have ended their own', async () => {
    await club.call('p0', 'rename', { name: '小安' })
    for (const name of ['p0', 'p1', 'stranger']) await finish(await play(name))
    await play('p2')
    const { resultId: id, score } = (await board('p1')).rows.find(({ isMe }) => !isMe)!
    const { result, isOwn } = await call('p1', 'result', { id })
    expect([isOwn, result.match]).toMatchObject([false, { names: ['小安', ''], events: [] }])
    const replay = await call('p1', 'replay', { id, from: 0 })
    expect(replay).toEqual(await call('p0', 'replay', { id, from: 0 }))
    expect(replay.shots.at(-1)!.scores[0]).toBe(score)

    const refusals = (name: string) =>
      Promise.all([outcome(name, 'result', { id }), outcome(name, 'replay', { id, from: 0 })])
    for (const name of ['p2', 'p3'])
      expect(await refusals(name)).toEqual(['DAILY_HIDDEN', 'DAILY_HIDDEN'])
    expect(await refusals('stranger')).toEqual(['NOT_FOUND', 'NOT_FOUND'])
  })

  test('a game finished after midnight is on its own day’s board, which outlasts the matches', async () => {
    const day = dayKey(THURSDAY - 1)
    club.cloud.setTime(THURSDAY - 1)
    await finish(await play('p1'))
    const [late, left] = [await play('p0'), await play('p2')]
    club.cloud.advance(1)
    const { resultId } = (await finish(late)).room
    expect((await call('p0', 'result', { id: resultId })).day).toBe(day)
    const boardOf = (name: string) => call(name, 'daily', { game, classId, day })
    const { rows, ...yesterday } = await boardOf('p0')
    expect([rows.length, yesterday]).toMatchObject([2, { day, today: day + 1, stage: 'finished' }])

    await matches.abandon(left)
    expect(await stored(late)).toBeUndefined()
    expect((await boardOf('p0')).rows).toEqual(expect.arrayContaining(rows))
    expect(await boardOf('p2')).toMatchObject({ stage: 'abandoned', finished: 2 })
    expect(await boardOf('p3')).toMatchObject({ stage: 'unplayed', rows: [] })
  })

  test('midnight in China brings a new deal, while yesterday’s can still be finished', async () => {
    club.cloud.setTime(THURSDAY - 1)
    const yesterdays = await play('p0')
    club.cloud.advance(1)
    const todays = await play('p0')
    expect((await stored(todays)).dealt!.deal).not.toBe((await stored(yesterdays)).dealt!.deal)
    await finish(yesterdays)
    expect(await board('p0')).toMatchObject({ stage: 'playing', matchId: todays, finished: 0 })
    expect(await outcome('p0', 'sync', { id: await play('p1') })).toBe('DAILY_HIDDEN')
    club.cloud.advance(2 * DAY_MS)
    await club.settle()
    expect(await club.cloud.database.count('deals')).toBe(0)
  })
})
