import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import { range } from '../../miniprogram/utils/core/lists'
import { useClub } from '../support/club'
import { matchesOn, MOST_SEATS, ROOM } from '../support/matches'

const club = useClub()
const matches = matchesOn(club)
const { call, outcome, open, begin, stored } = matches

beforeEach(() => club.seed('ann', 'bob', 'cat', 'dan', 'teacher'))

const kindsOf = ({ room }) => room.seats.map(({ kind }) => kind)
const idsOf = ({ rooms }) => rooms.map(({ id }) => id)

/** Sends a request twice, and requires the same answer and no second change. */
async function twice(name, action, input): Promise<any> {
  const first = await call(name, action, input)
  const before = await club.cloud.database.find('matches')
  expect(await call(name, action, input)).toEqual(first)
  expect(await club.cloud.database.find('matches')).toEqual(before)
  return first
}

describe.each(GAME_IDS)('%s', (game) => {
  test('a room goes from its creation to a rematch with every request sent twice', async () => {
    const setup = { ...ROOM, game, rules: 'published', seats: ['empty', 'empty', 'empty'] }
    const { id, code } = (await twice('ann', 'create', { ...setup, request: 'r' })).room
    expect((await twice('bob', 'join', { id })).room.seat).toBe(1)
    expect((await twice('cat', 'join', { code: ` ${code.toLowerCase()} ` })).room.seat).toBe(2)
    await twice('cat', 'leave', { id })
    const withBot = await twice('ann', 'setSeat', { id, seat: 2, kind: 'easy' })
    expect(kindsOf(withBot)).toEqual(['person', 'person', 'easy', 'empty'])

    const started = await twice('ann', 'start', { id })
    expect(kindsOf(started).sort()).toEqual(['easy', 'normal', 'person', 'person'])
    expect(started.room).toMatchObject({ stage: 'playing', code: '' })
    expect(started.table.view).toMatchObject({ rules: 'published', seat: started.room.seat })
    const { name, input } = await matches.nextMove(id)
    await twice(name, 'move', input)
    await twice('ann', 'comeBack', { id })
    await twice('ann', 'remind', { id, had: 0 })
    expect((await twice('ann', 'resign', { id })).room.stage).toBe('playing')
    expect(await outcome('bob', 'rematch', { id })).toBe('NOT_OVER')
    const { room } = await twice('bob', 'resign', { id })
    expect((await twice('bob', 'result', { id: room.resultId })).result.match.id).toBe(id)
    expect(await outcome('ann', 'result', { id: room.resultId })).toBe('NOT_FOUND')

    const again = await twice('bob', 'rematch', { id })
    expect(again.room).toMatchObject({ game, rules: 'published', stage: 'open', seat: 0 })
    expect((await call('ann', 'sync', { id }))!.room.hasRematch).toBe(true)
    const both = await twice('ann', 'rematch', { id })
    expect(both.room.id).toBe(again.room.id)
    expect(kindsOf(both).sort()).toEqual(['easy', 'normal', 'person', 'person'])
  })

  test('a table that the game does not have is refused', async () => {
    const tooMany = range(MOST_SEATS[game]).map(() => 'easy')
    for (const bad of [{ seats: [] }, { seats: tooMany }, { boxes: ['moon'] }]) {
      const input = { ...ROOM, game, request: 'r', ...bad }
      expect(await outcome('ann', 'create', input)).toBe('BAD_OPTIONS')
    }
    expect(await club.cloud.database.count('matches')).toBe(0)
  })

  test('a latecomer watches, and can change nothing', async () => {
    const { id } = await begin(['ann', 'bob'], { game })
    const watching = await call('cat', 'join', { id })
    expect(watching).toMatchObject({ room: { seat: null }, table: { view: { seat: null } } })
    const { input } = await matches.nextMove(id)
    expect(await outcome('cat', 'move', input)).toBe('NO_SEAT')
    for (const action of ['resign', 'comeBack', 'start', 'rematch'] as const)
      expect(await outcome('cat', action, { id })).toBe('NO_SEAT')
    const poll = { id, step: 0, version: watching.version }
    expect(await matches.run('cat', 'sync', poll)).toMatchObject({
      reply: { data: null },
      requests: 1,
    })
    await matches.move(id)
    expect((await call('cat', 'sync', poll))!.table).toMatchObject({ since: 0, step: 1 })
  })
})

test('only the host arranges and starts a room, and the next person inherits it', async () => {
  const { id } = (await open('ann', { seats: ['easy', 'empty'] })).room
  await call('bob', 'join', { id })
  expect(await outcome('bob', 'start', { id })).toBe('NOT_ALLOWED')
  expect(await outcome('bob', 'setSeat', { id, seat: 1, kind: 'normal' })).toBe('NOT_ALLOWED')
  for (const seat of [0, 3])
    expect(await outcome('ann', 'setSeat', { id, seat, kind: 'normal' })).toBe('INVALID_INPUT')
  expect(await outcome('ann', 'resign', { id })).toBe('NOT_PLAYING')
  await call('ann', 'leave', { id })
  await call('bob', 'start', { id })
  expect(await outcome('bob', 'leave', { id })).toBe('ALREADY_STARTED')
  expect(await outcome('bob', 'setSeat', { id, seat: 1, kind: 'normal' })).toBe('ALREADY_STARTED')
})

test('a room asked for again takes the new choices, until its host has used it', async () => {
  const create = (choices: object) => call('ann', 'create', { ...ROOM, request: 'r', ...choices })
  const { id } = (await create({})).room
  await call('bob', 'join', { id })
  const choices = { pace: 'slow', rules: 'published', seats: ['hard', 'empty'] }
  const again = await twice('ann', 'create', { ...ROOM, request: 'r', ...choices })
  expect(again.room).toMatchObject({
    id,
    pace: 'slow',
    rules: 'published',
    dueAt: again.now + 3 * DAY_MS,
  })
  expect(kindsOf(again)).toEqual(['person', 'hard', 'person'])
  expect(await club.cloud.database.count('matches')).toBe(1)

  const used = await call('ann', 'setSeat', { id, seat: 1, kind: 'easy' })
  expect(await create(choices)).toEqual(used)
})

test('a host who saw an empty seat removes nobody who has sat down since', async () => {
  const { id } = (await open('ann')).room
  await call('bob', 'join', { id })
  expect(await outcome('ann', 'setSeat', { id, seat: 1, kind: 'easy', keepsPerson: true })).toBe(
    'STALE',
  )
})

test('of three who race for the last seat, one sits and two watch', async () => {
  const { id } = (await open('ann')).room
  const joined = await Promise.all(['bob', 'cat', 'dan'].map((name) => call(name, 'join', { id })))
  expect(joined.map(({ room }) => room.seat).sort()).toEqual([1, null, null])
  expect(joined.filter(({ room }) => room.code !== '')).toHaveLength(1)
})

test('a room goes with its last person, and so does its pulse', async () => {
  const { id, code, pulse } = (await open('ann')).room
  await twice('ann', 'leave', { id })
  expect(await outcome('bob', 'join', { id })).toBe('NO_SUCH_MATCH')
  expect(await outcome('bob', 'join', { code })).toBe('NO_SUCH_MATCH')
  expect(await matches.pulseAt(pulse)).toBeUndefined()
})

test.each([
  ['live', HOUR_MS],
  ['slow', 3 * DAY_MS],
] as const)('a %s room that never starts is cleared away after %i ms', async (pace, ms) => {
  const { id, pulse } = (await open('ann', { pace })).room
  club.cloud.advance(ms - 1)
  await club.settle()
  expect(await stored(id)).toBeDefined()
  club.cloud.advance(1)
  await club.settle()
  expect([await stored(id), await matches.pulseAt(pulse)]).toEqual([undefined, undefined])
})

test('a player has at most ten unfinished matches, and the home list says whose turn it is', async () => {
  const { id, order } = await begin(['ann', 'bob'])
  const [{ actor, seat }] = (await call(order[0], 'mine')).rooms
  expect([actor, seat]).toEqual([0, 0])
  for (let n = 0; n < 9; n++) await open('ann')
  expect(await outcome('ann', 'create', { ...ROOM, request: 'r' })).toBe('TOO_MANY_MATCHES')
  const other = (await open('cat')).room
  expect(await outcome('ann', 'join', { id: other.id })).toBe('TOO_MANY_MATCHES')
  await call('ann', 'resign', { id })
  expect(idsOf(await call('ann', 'mine'))).not.toContain(id)
  expect((await call('ann', 'join', { id: other.id })).room.seat).toBe(1)
})

test('a watcher of the pulse hears of each change', async () => {
  const { id, pulse } = (await open('ann')).room
  let hear: (docs: unknown) => void = () => undefined
  const next = () => new Promise((resolve) => (hear = resolve))
  const first = next()
  const watch = club.cloud.watch('pulses', pulse, 'anyone', ({ docs }) => hear(docs))
  await first
  for (const [name, action] of [
    ['bob', 'join'],
    ['ann', 'start'],
  ] as const) {
    const heard = next()
    const { version } = await call(name, action, { id })
    expect(await heard).toEqual([{ _id: pulse, format: 1, version, day: expect.any(Number) }])
  }
  watch.close()
})

describe('a class’s room', () => {
  let classId: string
  beforeEach(async () => {
    ;({ classId } = await club.found('teacher', { pupils: ['ann', 'bob'] }))
    await club.call('ann', 'rename', { name: '小安' })
  })

  test('is listed to the class until it ends, and alone shows chosen names', async () => {
    const elsewhere = await open('ann')
    const { id } = (await open('ann', { classId })).room
    const { rooms } = await call('bob', 'classRooms', {})
    expect(rooms).toMatchObject([{ id, seat: null, code: '', seats: [{ name: '小安' }, {}] }])
    expect(JSON.stringify(elsewhere)).not.toContain('小安')
    await call('bob', 'join', { id })
    await call('ann', 'start', { id })
    expect(idsOf(await call('teacher', 'classRooms', {}))).toEqual([id])
    await call('ann', 'resign', { id })
    expect(idsOf(await call('teacher', 'classRooms', {}))).toEqual([])
  })

  test('asked for again as anyone’s, it shows no chosen name', async () => {
    const { id } = (await call('bob', 'create', { ...ROOM, classId, request: 'r' })).room
    await call('ann', 'join', { id })
    await call('bob', 'create', { ...ROOM, request: 'r' })
    expect(JSON.stringify(await call('cat', 'join', { id }))).not.toContain('小安')
  })

  test('is closed to outsiders, even with its card or its code', async () => {
    const { id, code } = (await open('ann', { classId })).room
    const outcomes = [
      await outcome('cat', 'join', { id }),
      await outcome('cat', 'join', { code }),
      await outcome('cat', 'sync', { id }),
      await outcome('cat', 'create', { ...ROOM, classId, request: 'r' }),
    ]
    expect(new Set(outcomes)).toEqual(new Set(['NOT_IN_CLASS']))
    expect(idsOf(await call('cat', 'classRooms', {}))).toEqual([])
  })

  test('is listed in one call with those of the player’s other classes', async () => {
    const other = (await club.found('teacher', { pupils: ['bob', 'cat'] })).classId
    const { id: here } = (await open('ann', { classId })).room
    const { id: there } = (await open('cat', { classId: other })).room
    expect(new Set(idsOf(await call('bob', 'classRooms', {})))).toEqual(new Set([here, there]))
    expect(idsOf(await call('cat', 'classRooms', {}))).toEqual([there])
  })

  test('cannot be made, listed or joined once the class hides the games', async () => {
    const { id } = (await open('ann', { classId })).room
    await club.call('teacher', 'configure', { classId, hidesGames: true })
    const outcomes = [
      await outcome('bob', 'join', { id }),
      await outcome('bob', 'create', { ...ROOM, classId, request: 'r' }),
    ]
    expect(new Set(outcomes)).toEqual(new Set(['GAMES_HIDDEN']))
    expect(idsOf(await call('bob', 'classRooms', {}))).toEqual([])
  })

  test('hiding the games closes outsiders’ rooms and the daily deal to its pupils too', async () => {
    const { id, code } = (await open('cat')).room
    const [started, begun] = [
      await matches.begin(['cat', 'ann']),
      await matches.begin(['cat', 'bob']),
    ]
    await club.call('teacher', 'configure', { classId, hidesGames: true })
    await matches.finish(begun.id)
    const outcomes = [
      await outcome('bob', 'join', { id }),
      await outcome('bob', 'join', { code }),
      await outcome('bob', 'sync', { id: started.id }),
      await outcome('bob', 'create', { ...ROOM, request: 'r' }),
      await outcome('bob', 'rematch', { id: begun.id }),
      await outcome('bob', 'playDaily', { game: 'forest' }),
    ]
    expect(new Set(outcomes)).toEqual(new Set(['GAMES_HIDDEN']))
    expect(await outcome('teacher', 'join', { id })).toBe('ok')
  })
})
