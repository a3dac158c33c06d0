import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { names, useClub } from '../support/club'
import { UNHURRIED, UNHURRIED_TEST_MS } from '../support/database'
import { Hold } from '../support/hold'

jest.setTimeout(UNHURRIED_TEST_MS)

const club = useClub(UNHURRIED)
const { call, outcome, card } = club
/** No code holds a zero. */
const WRONG = { code: '000000' }

let classId: string
let code: string

beforeEach(async () => {
  await club.seed('teacher', 'ann', 'bob')
  ;({ classId, code } = await club.found('teacher', { group: 'oak' }))
})

const roster = (id = classId) => call('teacher', 'roster', { classId: id })
const fromGroup = (name: string, group = 'oak') => ({ code, group: card(name, group) })
const tally = (outcomes: string[], wanted: string) =>
  outcomes.filter((each) => each === wanted).length

describe('a card', () => {
  test('opened in the class’s group lets a pupil straight in, once however often', async () => {
    const joined = await call('ann', 'join', { ...fromGroup('ann'), roster: '07' })
    expect(joined).toMatchObject({ id: classId, role: 'pupil', size: 2, code: '' })
    expect(await call('ann', 'join', fromGroup('ann'))).toEqual(joined)
    expect((await roster()).members).toMatchObject([{ role: 'owner' }, { roster: '07' }])
  })

  test('is not needed by someone who comes from the class’s group', async () => {
    expect(await call('ann', 'join', { group: card('ann', 'oak') })).toMatchObject({ id: classId })
    expect(await outcome('bob', 'join', { group: card('bob', 'elm') })).toBe('NO_SUCH_CLASS')
    expect(await outcome('bob', 'join', {})).toBe('NO_SUCH_CLASS')
  })

  test('is needed in a group that has two classes', async () => {
    await club.found('bob', { group: 'oak' })
    expect(await outcome('ann', 'join', { group: card('ann', 'oak') })).toBe('NO_SUCH_CLASS')
    expect(await call('ann', 'join', fromGroup('ann'))).toMatchObject({ id: classId })
  })

  test('forwarded to another group waits for approval, until it is opened in the right one', async () => {
    expect(await call('ann', 'join', { ...fromGroup('ann', 'elm'), roster: '07' })).toBeNull()
    expect(await call('ann', 'join', fromGroup('ann', 'elm'))).toBeNull()
    expect(await call('ann', 'mine')).toEqual({ classes: [], awaiting: [classId] })
    expect((await roster()).waiting).toMatchObject([{ roster: '07', group: 1 }])
    await call('ann', 'join', fromGroup('ann'))
    expect(await roster()).toMatchObject({ members: [{}, { roster: '07' }], waiting: [] })
  })

  test.each<[string, () => string]>([
    ['forged', () => 'oak'],
    ['another player’s', () => card('bob', 'oak')],
    [
      'expired',
      () => {
        const cloudId = card('ann', 'oak')
        club.cloud.advance(5 * MINUTE_MS + 1)
        return cloudId
      },
    ],
    [
      'unverifiable',
      () => {
        club.cloud.wechat.reachable = false
        return card('ann', 'oak')
      },
    ],
  ])('with a cloudID that is %s proves no group', async (_, cloudId) => {
    const group = cloudId()
    expect(await outcome('ann', 'join', { group })).toBe('NO_SUCH_CLASS')
    expect(await call('ann', 'join', { code, group })).toBeNull()
    expect(await roster()).toMatchObject({ members: [{}], waiting: [{ group: 0 }] })
  })

  test('with a group that only looks resolved is refused', async () => {
    const group = { cloudID: 'x', data: { opengid: 'oak' } }
    expect(await outcome('ann', 'join', { code, group })).toBe('INVALID_INPUT')
  })

  test('names the class’s group only when a teacher opens it, which seats those waiting there', async () => {
    await club.seat(classId, ['bob'])
    await call('teacher', 'forgetGroup', { classId })
    await call('bob', 'join', fromGroup('bob', 'elm'))
    expect(await call('ann', 'join', fromGroup('ann', 'elm'))).toBeNull()
    expect(await call('teacher', 'join', fromGroup('teacher', 'elm'))).toMatchObject({
      size: 3,
      hasGroup: true,
    })
    await call('teacher', 'join', fromGroup('teacher', 'ash'))
    expect(await outcome('bob', 'join', { group: card('bob', 'ash') })).toBe('NO_SUCH_CLASS')
  })

  test('opened by a class of 50 at once lets them all in', async () => {
    const pupils = names('pupil', 50)
    await club.seed(...pupils)
    const outcomes = await Promise.all(pupils.map((name) => outcome(name, 'join', fromGroup(name))))
    expect(outcomes).toEqual(pupils.map(() => 'ok'))
    expect((await roster()).members).toHaveLength(51)
  })
})

describe('a join that has read the class', () => {
  /** Stops it before its write. The function that this gives lets it finish. */
  async function begun(name: string, input: object) {
    const hold = new Hold({ kind: 'update', collection: 'classes' })
    const running = club.run('club', name, 'join', input, { hold })
    await hold.reached
    return () => {
      hold.release()
      return running
    }
  }

  test.each([
    ['members', fromGroup, 3],
    ['waiting', () => ({ code }), 2],
  ] as const)('is among the %s in one write, whoever came meanwhile', async (list, input, size) => {
    const finish = await begun('ann', input('ann'))
    await call('bob', 'join', input('bob'))
    const { trace } = await finish()
    const writes = trace.filter(
      ({ kind, collection }) => kind === 'update' && collection === 'classes',
    )
    expect(writes).toHaveLength(1)
    expect((await roster())[list]).toHaveLength(size)
  })

  test('is not doubled by its own repeat', async () => {
    const finish = await begun('ann', fromGroup('ann'))
    await call('ann', 'join', fromGroup('ann'))
    await finish()
    expect((await roster()).members).toHaveLength(2)
  })

  test('waits for approval if the class has forgotten its group meanwhile', async () => {
    const finish = await begun('ann', fromGroup('ann'))
    await call('teacher', 'forgetGroup', { classId })
    await finish()
    expect(await roster()).toMatchObject({ members: [{}], waiting: [{}] })
  })

  test('is refused if the last place has gone meanwhile', async () => {
    await club.seat(classId, names('pupil', 198))
    const finish = await begun('ann', fromGroup('ann'))
    await call('bob', 'join', fromGroup('bob'))
    expect((await finish()).reply).toMatchObject({ code: 'CLASS_FULL' })
  })

  test('is refused after a ban, even one that has outlived the account', async () => {
    const finish = await begun('ann', fromGroup('ann'))
    await club.seat(classId, ['ann'])
    await call('teacher', 'remove', { classId, member: 'ann' })
    await call('ann', 'deleteAccount')
    await club.enrol('ann')
    expect((await finish()).reply).toMatchObject({ code: 'BANNED' })
  })

  test('is not overwritten by a change that read the class before it', async () => {
    const hold = new Hold({ kind: 'update', collection: 'classes' })
    await club.seat(classId, ['bob'])
    const leaving = club.run('club', 'bob', 'leave', { classId }, { hold })
    await hold.reached
    await call('ann', 'join', { ...fromGroup('ann'), roster: '07' })
    hold.release()
    await leaving
    expect((await roster()).members).toMatchObject([{ role: 'owner' }, { roster: '07' }])
  })
})

describe('a code', () => {
  test('typed in lower case, full width, or with spaces or a dash, waits for approval', async () => {
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))
    const split = [' ', '-', '—', '\u3000'].map((mark) => code.slice(0, 3) + mark + code.slice(3))
    for (const typed of [code.toLowerCase(), wide, ` ${code}\u200b\n`, ...split])
      expect(await call('ann', 'join', { code: typed })).toBeNull()
    expect((await roster()).waiting).toHaveLength(1)
    expect(await outcome('bob', 'join', { code: { $ne: '' } })).toBe('INVALID_INPUT')
  })

  test('is renewed once for a repeated request, after which the old one works only in the group', async () => {
    const renewed = (await call('teacher', 'renewCode', { classId, code })).summary.code
    expect(renewed).not.toBe(code)
    expect((await call('teacher', 'renewCode', { classId, code })).summary.code).toBe(renewed)
    expect(await outcome('ann', 'join', { code })).toBe('NO_SUCH_CLASS')
    expect(await call('ann', 'join', { code: renewed })).toBeNull()
    expect(await call('bob', 'join', fromGroup('bob'))).toMatchObject({ id: classId })
  })

  test('can be guessed 20 times an hour, even in parallel, and then not even rightly', async () => {
    // A new account also counts its misses, and a try that is then told BUSY is spent all the same.
    club.cloud.advance(HOUR_MS)
    const outcomes = await Promise.all(range(30).map(() => outcome('ann', 'join', WRONG)))
    expect([tally(outcomes, 'NO_SUCH_CLASS'), tally(outcomes, 'RATE_LIMITED')]).toEqual([20, 10])
    expect(await outcome('ann', 'join', { code })).toBe('RATE_LIMITED')
    club.cloud.advance(HOUR_MS)
    expect(await outcome('ann', 'join', { code })).toBe('ok')
  })

  test('cannot be guessed on and on by deleting the account and enrolling again', async () => {
    const outcomes: string[] = []
    for (const guesses of [20, 20, 5]) {
      for (let n = 0; n < guesses; n++) outcomes.push(await outcome('ann', 'join', WRONG))
      await call('ann', 'deleteAccount')
      await club.enrol('ann')
    }
    expect(tally(outcomes, 'NO_SUCH_CLASS')).toBe(40)
    expect(await outcome('ann', 'join', { code })).toBe('RATE_LIMITED')
    expect(await outcome('bob', 'join', { code })).toBe('ok')
  })
})

describe('a removed member', () => {
  beforeEach(async () => {
    await club.seat(classId, ['ann'])
    await call('teacher', 'remove', { classId, member: 'ann' })
  })

  test('cannot rejoin by card or code until a teacher lifts the ban', async () => {
    expect(await outcome('ann', 'join', fromGroup('ann'))).toBe('BANNED')
    expect(await outcome('ann', 'join', { code })).toBe('BANNED')
    await call('teacher', 'pardon', { classId, member: 'ann' })
    expect(await call('ann', 'join', fromGroup('ann'))).toMatchObject({ role: 'pupil' })
  })

  test('stays banned after deleting the account, for 180 days', async () => {
    await call('ann', 'deleteAccount')
    await club.enrol('ann')
    club.cloud.advance(180 * DAY_MS - 1)
    expect(await outcome('ann', 'join', fromGroup('ann'))).toBe('BANNED')
    club.cloud.advance(1)
    expect(await outcome('ann', 'join', fromGroup('ann'))).toBe('ok')
  })
})

describe('the limits', () => {
  test('a class stops at 200 members, however joins race, and a teacher cannot admit more', async () => {
    const racers = names('racer', 8)
    await club.seed(...racers)
    await club.seat(classId, names('pupil', 196))
    const outcomes = await Promise.all(racers.map((name) => outcome(name, 'join', fromGroup(name))))
    expect([tally(outcomes, 'ok'), tally(outcomes, 'CLASS_FULL')]).toEqual([3, 5])
    await call('ann', 'join', { code })
    const { members, waiting } = await roster()
    expect(members).toHaveLength(200)
    expect(await outcome('teacher', 'admit', { classId, member: waiting[0].id })).toBe('CLASS_FULL')
  })

  test('a player stops at five classes, however joins and creations race', async () => {
    const owners = names('owner', 6)
    await club.seed(...owners)
    for (const owner of owners) await club.found(owner, { group: owner })
    const outcomes = await Promise.all([
      ...owners.map((group) => outcome('ann', 'join', { group: card('ann', group) })),
      ...['a', 'b'].map((request) => outcome('ann', 'create', { name: '一班', request })),
    ])
    expect([tally(outcomes, 'ok'), tally(outcomes, 'TOO_MANY_CLASSES')]).toEqual([5, 3])
    expect((await call('ann', 'mine')).classes).toHaveLength(5)
  })

  test('an application takes one of the five places, and leaving frees a place at once', async () => {
    const own: { classId: string }[] = []
    while (own.length < 4) own.push(await club.found('ann'))
    await call('ann', 'join', { code })
    const sixth = { name: '六班', request: 'sixth' }
    expect(await outcome('ann', 'create', sixth)).toBe('TOO_MANY_CLASSES')
    expect(await outcome('ann', 'join', fromGroup('ann'))).toBe('ok')
    await call('ann', 'leave', { classId: own[3].classId })
    expect(await outcome('ann', 'create', sixth)).toBe('ok')
  })

  test('an application that nobody answers lapses after 14 days', async () => {
    await call('ann', 'join', { code })
    club.cloud.advance(14 * DAY_MS)
    expect(await call('ann', 'mine')).toEqual({ classes: [], awaiting: [] })
    expect((await roster()).waiting).toEqual([])
  })
})
