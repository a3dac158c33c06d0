import { DAY_MS, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { range, sum } from '../../miniprogram/utils/core/lists'
import { MATHS, useAdventure, Visitor } from '../adventure/visitor'
import { Hold } from '../support/hold'
import { MONDAY_NOON, Pupil, responseTo } from '../support/pupil'

const world = useAdventure()
const BASE_EXP = { easy: 30, medium: 50, hard: 80 }

const twenty = <Result>(call: (copy: number) => Promise<Result>) => Promise.all(range(20).map(call))
const logins = (updates) =>
  updates.flatMap(({ events }) => events).filter(({ id }) => id === 'daily_login')

function withGold(gold: number) {
  const pupil = new Pupil(3)
  pupil.profile.gold = gold
  pupil.profile.achievements.push('items_1')
  pupil.profile.today.questsDone.push('daily_login')
  return world.resumed(pupil)
}

describe('paying and charging once', () => {
  test('twenty copies of an answer pay it, its quest and its achievements once', async () => {
    const me = await world.enrolled()
    for (let turn = 0; turn < 4; turn++) await me.play()
    const { input } = await me.prepare()
    const before = (await me.stored()).profile
    const [first, ...copies] = await twenty(() => me.get('answer', input))
    for (const copy of copies) expect(copy).toEqual(first)

    const { events } = first.verdict
    expect(events).toContainEqual({ type: 'quest', id: 'math_practice', exp: 120, gold: 60 })
    expect((await me.stored()).profile).toMatchObject({
      answered: 5,
      streak: 5,
      exp: before.exp + sum(events, (event) => event['exp'] ?? 0),
      gold: before.gold + sum(events, (event) => event['gold'] ?? 0),
    })
  })

  test('of right and wrong responses sent at once, one is graded and all get its verdict', async () => {
    const me = await world.enrolled()
    const { asked, input } = await me.prepare()
    const replies = await twenty((copy) =>
      me.get('answer', { ...input, response: responseTo(asked, copy % 2 > 0) }),
    )
    for (const reply of replies) expect(reply).toEqual(replies[0])
    expect(replies[0].me.profile.answered).toBe(1)
  })

  test('twenty asks at once open one question', async () => {
    const me = await world.enrolled()
    const replies = await twenty(() => me.get('ask', { activity: MATHS }))
    expect(new Set(replies.map(({ question }) => question?.ticket)).size).toBe(1)
  })

  test('twenty copies of a purchase charge once', async () => {
    const me = await withGold(500)
    await twenty(() => me.get('buy', { item: 'cap' }))
    expect((await me.stored()).profile).toMatchObject({
      gold: 400,
      owned: ['cap'],
      worn: { head: 'cap' },
    })
  })

  test('rival purchases never take gold below zero', async () => {
    const me = await withGold(70)
    const items = ['ribbon', 'pencil', 't_shirt', 'balloon']
    const replies = await twenty((copy) => me.send('buy', { item: items[copy % 4] }))
    const { gold, owned } = (await me.stored()).profile
    expect(owned).toHaveLength(1)
    expect(gold).toBe({ ribbon: 20, pencil: 20, t_shirt: 10, balloon: 0 }[owned[0]])
    expect(replies.filter((reply) => !reply.ok && reply.code === 'NOT_ENOUGH_GOLD')).toHaveLength(
      15,
    )
  })

  test('an answer and a purchase that cross both land', async () => {
    const me = await withGold(100)
    const { input } = await me.prepare(false)
    const hold = new Hold({ kind: 'update' })
    const slow = me.send('answer', input, { hold })
    await hold.reached
    await me.get('buy', { item: 'cap' })
    hold.release()
    await slow
    expect((await me.stored()).profile).toMatchObject({ answered: 1, owned: ['cap'], gold: 20 })
  })

  test('an ordinary question takes at most five database requests', async () => {
    const me = await world.enrolled()
    const asking = await world.cloud.run('adventure', { action: 'ask', activity: MATHS }, me.openid)
    const { input } = await me.prepare()
    const answering = await world.cloud.run('adventure', { action: 'answer', ...input }, me.openid)
    expect([asking.reply.ok, answering.reply.ok]).toEqual([true, true])
    expect(asking.requests + answering.requests).toBeLessThanOrEqual(5)
  })
})

describe('a lost reply', () => {
  test('is retried for the same verdict, even tomorrow and with another response', async () => {
    const me = await world.enrolled()
    const { asked, input, verdict, me: after } = await me.play(false)
    world.cloud.advance(DAY_MS)
    const again = await me.get('answer', { ...input, response: responseTo(asked, true) })
    expect(again.verdict).toEqual(verdict)
    expect(again.me.profile).toEqual(after.profile)
  })

  test('of a call that was killed after its write is repeated safely', async () => {
    const me = await withGold(100)
    const killed = async (action, input) =>
      expect(await me.send(action, input, { killAfterWrite: 1 })).toMatchObject({ code: 'KILLED' })
    await killed('buy', { item: 'ribbon' })
    expect((await me.get('buy', { item: 'ribbon' })).me.profile.gold).toBe(50)

    await killed('ask', { activity: MATHS })
    const { asked } = await me.stored()
    const prepared = await me.prepare()
    expect(prepared.asked).toEqual(asked)

    await killed('answer', prepared.input)
    const { profile } = await me.stored()
    expect(profile.answered).toBe(1)
    expect(await me.get('answer', prepared.input)).toMatchObject({
      me: { profile },
      verdict: { isCorrect: true },
    })
  })
})

describe('a forgery gains nothing', () => {
  test.each([
    ['seconds', 0.1],
    ['now', 0],
    ['exp', 9999],
    ['gold', 9999],
    ['isCorrect', true],
    ['difficulty', 'hard'],
    ['openid', 'someone'],
    ['ticket', { $ne: '' }],
    ['response', [-1]],
  ])('an answer with its own %s is refused by name', async (field, value) => {
    const me = await world.enrolled()
    const { input } = await me.prepare()
    const before = await me.stored()
    expect(await me.send('answer', { ...input, [field]: value })).toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining(field),
    })
    expect(await me.stored()).toEqual(before)
  })

  test.each([
    ['buy', { item: 'cap', price: 0 }, 'INVALID_INPUT'],
    ['buy', { item: 'constructor' }, 'INVALID_INPUT'],
    ['buy', { item: 'math_crown' }, 'NOT_FOR_SALE'],
    ['wear', { item: 'wand', isOn: true }, 'NOT_OWNED'],
    ['ask', { activity: { ...MATHS, difficulty: 'hard' } }, 'INVALID_INPUT'],
    ['ask', { activity: { kind: 'stage', stage: 'math-2-1-boss' } }, 'STAGE_LOCKED'],
    ['ask', { activity: { kind: 'stage', stage: 'moon' } }, 'NO_SUCH_STAGE'],
    ['configure', { profile: { gold: 9999 } }, 'INVALID_INPUT'],
    ['open', { timeZone: 'Pacific/Kiritimati' }, 'INVALID_INPUT'],
    ['setGrade', { grade: 7 }, 'INVALID_INPUT'],
  ])('%s with %j is refused as %s', async (action, input, code) => {
    const me = await world.enrolled()
    const before = await me.stored()
    expect(await me.send(action, input)).toMatchObject({ ok: false, code })
    expect(await me.stored()).toEqual(before)
  })

  test('a made-up, used or borrowed ticket is no question, whoever the caller claims to be', async () => {
    const [me, other] = [await world.enrolled(), await world.enrolled()]
    const used = (await me.play()).input
    await me.play()
    const borrowed = { ...(await other.prepare()).input, userInfo: { openId: other.openid } }
    const { input } = await me.prepare()
    const before = [await me.stored(), await other.stored()]
    for (const forged of [used, borrowed, { ...input, ticket: 'made-up' }]) {
      expect(await me.send('answer', forged)).toMatchObject({ code: 'NO_SUCH_QUESTION' })
    }
    expect([await me.stored(), await other.stored()]).toEqual(before)
  })

  test('a phone can neither read nor write its own document', async () => {
    const { openid } = await world.enrolled()
    for (const request of [{ action: 'get' }, { action: 'update', data: { totalExp: 9999 } }]) {
      const { reply } = await world.cloud.post(
        '/database/players',
        { where: { _id: openid }, ...request },
        openid,
      )
      expect(reply).toMatchObject({ code: expect.stringContaining('PERMISSION_DENIED') })
    }
  })

  test('enrolling again changes nothing, and before consent nothing is stored', async () => {
    const me = await world.enrolled()
    const played = (await me.play()).me
    expect(await me.get('enrol', { grade: 1, consent: 1 })).toEqual({ me: played, events: [] })

    const stranger = new Visitor(world.cloud)
    expect(await stranger.send('open')).toEqual({ ok: true, data: null })
    expect(await stranger.send('ask', { activity: MATHS })).toMatchObject({ code: 'NO_CONSENT' })
    expect(await stranger.send('enrol', { grade: 1, consent: 0 })).toMatchObject({
      field: 'consent',
    })
    expect(await world.cloud.database.count('players', { _id: stranger.openid })).toBe(0)
  })
})

describe('the server’s clock', () => {
  const midnight = Date.parse('2030-01-08T00:00:00+08:00')
  const nextMonday = Date.parse('2030-01-14T00:00:00+08:00')
  const archive = ({ openid }) => world.cloud.database.find('weeks', { owner: openid })

  function openAt(me: Visitor, time: number) {
    world.cloud.setTime(time)
    return me.get('open')
  }

  test('times an answer from its question', async () => {
    const me = await world.enrolled()
    const { asked, input } = await me.prepare()
    world.cloud.advance({ easy: 8001, medium: 15_001, hard: 30_001 }[asked.ref.difficulty])
    const [paid] = (await me.get('answer', input)).verdict.events
    expect(paid).toMatchObject({ bonuses: [{ label: '快速作答' }] })
  })

  test('brings an open question back with its first time, whatever was asked for between', async () => {
    const me = await world.enrolled()
    const { asked, input } = await me.prepare()
    world.cloud.advance(61_000)
    await me.get('setGrade', { grade: 2 })
    await me.get('ask', { activity: { kind: 'stage', stage: 'english-1-1-1' } })
    const { question } = await me.get('ask', { activity: MATHS })
    expect(question).toEqual(asked.question)
    const [paid] = (await me.get('answer', input)).verdict.events
    expect(paid).toMatchObject({ exp: BASE_EXP[asked.ref.difficulty], bonuses: [] })
  })

  test('rolls the day once, at midnight in UTC+8', async () => {
    const me = await world.enrolled()
    await me.play()
    expect(await openAt(me, midnight - 1)).toMatchObject({
      events: [],
      me: { profile: { today: { answered: 1 } } },
    })
    const opens = await twenty(() => openAt(me, midnight))
    expect(logins(opens)).toHaveLength(1)
    expect(opens[0].me.profile).toMatchObject({ today: { answered: 0 }, streak: 1 })
  })

  test('rolls nothing at the midnight of the server or of a phone in any other zone', async () => {
    const me = await world.enrolled()
    const rolledAt: number[] = []
    for (let hours = 1; hours <= 48; hours++) {
      if (logins([await openAt(me, MONDAY_NOON + hours * HOUR_MS)]).length > 0) rolledAt.push(hours)
    }
    expect(rolledAt).toEqual([12, 36])
  })

  test('rolls the week once on Monday, even if an instance then lags behind it', async () => {
    const me = await world.enrolled()
    const { exp, week } = (await openAt(me, nextMonday - 1)).me.profile
    expect(week.exp).toBe(exp)
    const opens = await twenty(() => openAt(me, nextMonday))
    opens.push(await openAt(me, nextMonday - 1), await openAt(me, nextMonday))
    expect(logins(opens)).toHaveLength(1)
    expect((await me.stored()).weekExp).toBe(logins(opens)[0].exp)
    expect(await archive(me)).toMatchObject([{ week: week.key, exp }])
  })

  test.each([7, 100])(
    'rolls once after %i days away, though the first call is killed',
    async (days) => {
      const me = await world.enrolled()
      const { exp, week } = (await me.play()).me.profile
      world.cloud.advance(days * DAY_MS)
      expect(await me.send('open', {}, { killAfterWrite: 1 })).toMatchObject({ code: 'KILLED' })
      expect(logins([await me.get('open'), await me.get('open')])).toHaveLength(1)
      expect(await archive(me)).toMatchObject([{ week: week.key, exp }])
    },
  )

  test('counts an answer after midnight for the new day and week', async () => {
    const me = await world.enrolled()
    world.cloud.setTime(nextMonday - 1000)
    const { input } = await me.prepare()
    world.cloud.advance(2000)
    const { me: after, verdict } = await me.get('answer', input)
    expect(after.profile).toMatchObject({
      today: { answered: 1 },
      week: { exp: sum(verdict.events, (event) => event['exp'] ?? 0) },
    })
  })
})
