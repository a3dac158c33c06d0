import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { openidOf, openidsIn, useClub } from '../support/club'
import { Hold } from '../support/hold'
import { matchesOn } from '../support/matches'

const club = useClub()
const matches = matchesOn(club)
const { call, begin, resultOf } = matches

beforeEach(() => club.seed('ann', 'bob', 'cat', 'teacher'))

test.each([
  ['two people', ['ann', 'bob'], []],
  ['two people and a bot', ['ann', 'bob'], ['easy']],
  ['one person and a bot', ['ann'], ['easy']],
] as const)(
  'a match that %s abandon has no winner, and counts for nothing',
  async (_, people, seats) => {
    const { id } = await begin([...people], { seats })
    const before = await club.cloud.database.find('players')
    await matches.abandon(id)
    expect(await club.cloud.database.find('players')).toEqual(before)
    for (const name of people) {
      const { ranks, match } = await resultOf(id, name)
      expect(ranks).not.toContain(1)
      expect(match).toMatchObject({ isAbandoned: true, isComplete: false })
      expect(match!.exits!.join('')).toBe('')
      expect((await call(name, 'sync', { id }))!.room.isAbandoned).toBe(true)
      expect((await club.callsTo('games')(name, 'statistics')).careers).toEqual([])
    }
  },
)

test('a result says who resigned and who left their seat to a bot', async () => {
  const { id, order } = await begin(['ann', 'bob', 'cat'])
  club.cloud.advance(1.5 * MINUTE_MS)
  await call(order[1], 'sync', { id })
  await call(order[2], 'resign', { id })
  await matches.finish(id)
  for (const name of order)
    expect((await resultOf(id, name)).match).toMatchObject({
      exits: ['leftToBot', '', 'resigned'],
      isAbandoned: false,
    })
})

describe('chosen names', () => {
  const NAMES = { ann: '小安', bob: '小波', cat: '小凯' }
  const PUPILS = Object.keys(NAMES)
  let classId: string
  beforeEach(async () => {
    ;({ classId } = await club.found('teacher', { pupils: PUPILS }))
    for (const pupil of PUPILS) await club.call(pupil, 'rename', { name: NAMES[pupil] })
  })

  async function expectNoTraceOfAnn() {
    const everything = await club.everything()
    expect(JSON.stringify(everything)).not.toContain(NAMES.ann)
    expect(openidsIn(everything)).not.toContain(openidOf('ann'))
  }

  test('stay in a class match’s result as the table showed them, and in no other result or export', async () => {
    const [{ id, order }, outside] = [await begin(PUPILS, { classId }), await begin(PUPILS)]
    for (const each of [id, outside.id]) await matches.finish(each)
    await club.call('ann', 'rename', { name: '安安' })
    club.cloud.advance(4 * DAY_MS)
    await club.settle()
    expect((await resultOf(id, 'bob')).match!.names).toEqual(order.map((name) => NAMES[name]))
    expect((await resultOf(outside.id, 'bob')).match!.names).toEqual(['', '', ''])
    expect(JSON.stringify(await club.call('bob', 'exportData', { page: 0 }))).not.toContain(
      NAMES.ann,
    )
  })

  test('leave the others’ results with a deleted account, and theirs stay', async () => {
    const played = [await begin(PUPILS, { classId }), await begin(PUPILS, { classId })]
    for (const { id } of played) await matches.finish(id)
    await club.call('ann', 'deleteAccount')
    await expectNoTraceOfAnn()
    for (const { id, order } of played)
      expect((await resultOf(id, 'bob')).match!.names).toEqual(
        order.map((name) => (name === 'ann' ? '' : NAMES[name])),
      )
  })

  test('are not left behind by a deletion that overtakes the payout', async () => {
    const { id } = await begin(['ann', 'bob'], { classId })
    const hold = new Hold({ kind: 'add', collection: 'results' })
    const paying = matches.run('bob', 'resign', { id }, { hold })
    await hold.reached
    await club.call('ann', 'deleteAccount')
    hold.release()
    expect((await paying).reply.ok).toBe(true)
    await expectNoTraceOfAnn()
  })
})

describe('a rematch', () => {
  let id: string
  const rematch = async (name: string) => (await call(name, 'rematch', { id })).room
  const isOffered = async (name: string) => (await call(name, 'sync', { id }))!.room.hasRematch
  beforeEach(async () => {
    ;({ id } = await begin(['ann', 'bob', 'cat']))
    await matches.finish(id)
  })

  test('that has begun is no longer offered, and those who ask late meet in a new room', async () => {
    const first = await rematch('ann')
    expect(await isOffered('bob')).toBe(true)
    await call('ann', 'start', { id: first.id })
    expect(await isOffered('bob')).toBe(false)

    const second = await rematch('bob')
    expect(second).toMatchObject({ stage: 'open', seat: 0 })
    expect(await isOffered('cat')).toBe(true)
    expect(await rematch('cat')).toMatchObject({ id: second.id, seat: 1 })
    expect(await rematch('ann')).toMatchObject({ id: first.id, stage: 'playing' })
  })

  test('that begins as a player sits down gives them another room', async () => {
    const first = await rematch('ann')
    const hold = new Hold({ kind: 'update', collection: 'matches' })
    const asking = matches.run('bob', 'rematch', { id }, { hold })
    await hold.reached
    await call('ann', 'start', { id: first.id })
    hold.release()
    expect((await asking).reply).toMatchObject({ data: { room: { stage: 'open', seat: 0 } } })
  })

  test('is withdrawn when its host leaves', async () => {
    await call('ann', 'leave', { id: (await rematch('ann')).id })
    expect(await isOffered('bob')).toBe(false)
  })
})
