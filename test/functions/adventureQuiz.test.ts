import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { MATHS, REVIEW, useAdventure } from '../adventure/visitor'
import { always, honest, MONDAY_NOON, Pupil, tapping } from '../support/pupil'

const world = useAdventure()
const SCIENCE = { kind: 'stage', stage: 'science-2-1-1' } as const

/** A pupil who has already met this many questions, all in one way. */
function after(count: number, isRight: boolean, grade = 3) {
  const pupil = new Pupil(grade as 3)
  for (let turn = 0; turn < count; turn++) pupil.play(MATHS, always(isRight, 1))
  return pupil
}

/** A pupil whose open question is a typed number, or a single choice. */
function facing(kind: string) {
  const pupil = new Pupil(3)
  while (pupil.ask(MATHS)?.question.kind !== kind) pupil.play(MATHS, always(true))
  return world.resumed(pupil)
}

describe('a question', () => {
  test('gives away neither key nor explanation through any action, even when it is under review', async () => {
    const me = await world.enrolled()
    const first = await me.play(false, SCIENCE)
    world.cloud.advance(10 * MINUTE_MS)
    const { asked } = await me.prepare(true, REVIEW)
    const { ticket } = asked.question
    expect(asked.explanation).toBe(first.verdict.explanation)

    const replies = [
      await me.get('ask', { activity: REVIEW }),
      await me.get('open'),
      await me.get('enrol', { grade: 3, consent: 1 }),
      await me.get('report', { ticket, reason: 'wrongKey' }),
      await me.get('mistakes'),
      await me.get('setGrade', { grade: 4 }),
      await me.get('configure', { listed: false }),
      await me.get('seePrizes', { week: 0 }),
      await me.send('buy', { item: 'ribbon' }),
      await me.send('wear', { item: 'ribbon', isOn: true }),
      await me.send('answer', { ticket, response: [] }),
      await me.send('answer', first.input),
      await world.cloud.call('club', { action: 'exportData', page: 0 }, me.openid),
    ]
    expect(replies.at(-1)).toMatchObject({ ok: true })
    for (const text of replies.map((reply) => JSON.stringify(reply))) {
      expect(text).not.toContain(asked.explanation)
      expect(text).not.toMatch(/"(answer|right|isTrue|value|explanation)":("[^"]|\[|t|f)/)
    }
    expect(Object.keys(asked.question).sort()).toEqual([
      'activity',
      'difficulty',
      'kind',
      'options',
      'pinyin',
      'skill',
      'stem',
      'ticket',
      'unit',
    ])
  })

  test('is answered in full-width digits, and stays open after what is no number', async () => {
    const me = await facing('number')
    const { input } = await me.prepare()
    for (const response of ['', 'abc', [0]]) {
      expect(await me.send('answer', { ...input, response })).toMatchObject({
        code: 'NOT_A_NUMBER',
      })
    }
    const response = ` ${String(input.response).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])} `
    expect((await me.get('answer', { ...input, response })).verdict.isCorrect).toBe(true)
  })

  test('with one right option stays open after none, all, or one that it lacks', async () => {
    const me = await facing('single')
    const { input } = await me.prepare()
    for (const response of [[], [0, 1, 2, 3], [4], '0']) {
      expect(await me.send('answer', { ...input, response })).toMatchObject({
        code: 'BAD_RESPONSE',
      })
    }
    expect((await me.get('answer', input)).verdict.isCorrect).toBe(true)
  })

  test.each([
    [1, 1, true],
    [2, 1, true],
    [3, 1, false],
    [2, 2, true],
  ])('for grade %i on a map of band %i has pinyin: %s', async (grade, band, hasPinyin) => {
    const me = await world.enrolled(grade)
    const { question } = await me.get('ask', {
      activity: { kind: 'stage', stage: `social-${band}-1-1` },
    })
    const lengths = [question!.stem, ...question!.options].map((text) => [...text].length)
    expect(question!.pinyin?.map(({ length }) => length)).toEqual(hasPinyin ? lengths : undefined)
  })

  test('is reported once, while it is open or was the last', async () => {
    const me = await world.enrolled()
    const report = ({ input }) => me.send('report', { ticket: input.ticket, reason: 'typo' })
    const [old, last, open] = [await me.play(), await me.play(), await me.prepare()]
    expect(await report(old)).toMatchObject({ code: 'NO_SUCH_QUESTION' })
    for (const each of [last, open, open])
      expect(await report(each)).toEqual({ ok: true, data: null })
    const reports = await world.cloud.database.find('reports', { owner: me.openid })
    expect(reports.map(({ stem }) => stem).sort()).toEqual(
      [last, open].map(({ asked }) => asked.question.stem).sort(),
    )
  })
})

test('a stage is cleared through the cloud, and playing it again pays only the easy rate', async () => {
  const me = await world.enrolled()
  async function playStage() {
    const turns: Awaited<ReturnType<typeof me.play>>[] = []
    while (turns.length < 10) turns.push(await me.play(true, SCIENCE))
    return turns
  }
  const first = await playStage()
  expect(new Set(first.map(({ asked }) => asked.fingerprint)).size).toBe(10)
  expect(first[9].verdict.events[1]).toMatchObject({ type: 'stage', stars: 3, exp: 100, gold: 40 })

  const second = await playStage()
  const met = first.map(({ asked }) => asked.fingerprint)
  const repeats = second.filter(({ asked }) => met.includes(asked.fingerprint))
  // Easy, at once and on a long streak: 30 × (100 + 50 + 50)%.
  expect(new Set(repeats.map(({ verdict }) => verdict.events[0]['exp']))).toEqual(new Set([60]))
  expect(second[9].verdict.events[1]).toMatchObject({ type: 'stage', exp: 0, gold: 0 })
})

describe('the mistake book', () => {
  test('shows a mistake with its answer, and asks it again after ten minutes', async () => {
    const me = await world.enrolled()
    await me.play(true)
    const {
      asked,
      me: { mistakes },
    } = await me.play(false)
    expect(mistakes).toEqual({ total: 1, due: 0 })
    const { stem } = asked.question
    const due = MONDAY_NOON + 10 * MINUTE_MS
    expect((await me.get('mistakes')).entries).toMatchObject([
      { stem, due, explanation: asked.explanation },
    ])

    world.cloud.setTime(due - 1)
    expect((await me.get('ask', { activity: REVIEW })).question).toBeNull()
    world.cloud.setTime(due)
    expect((await me.get('mistakes')).entries).toMatchObject([{ answer: '', explanation: '' }])
    expect(await me.get('ask', { activity: REVIEW })).toMatchObject({
      question: { stem },
      me: { mistakes: { due: 1 } },
    })
  })

  test('waits longer after each right review, ten minutes after a lapse, and lets a learnt one go', async () => {
    const me = await world.enrolled()
    await me.play(false)
    async function waitAfterReview(isRight: boolean) {
      world.cloud.setTime((await me.stored()).mistakes[0].card.due)
      await me.play(isRight, REVIEW)
      const [entry] = (await me.get('mistakes')).entries
      return entry ? entry.due - world.cloud.now() : Infinity
    }
    expect(await waitAfterReview(true)).toBeGreaterThanOrEqual(DAY_MS)
    expect(await waitAfterReview(false)).toBe(10 * MINUTE_MS)
    let wait = 0
    for (let reviews = 0; reviews < 10 && wait < Infinity; reviews++) {
      const next = await waitAfterReview(true)
      expect(next).toBeGreaterThan(wait)
      wait = next
    }
    expect(wait).toBe(Infinity)
  })

  test('takes a review from an instance whose clock is behind the last one’s', async () => {
    const me = await world.enrolled()
    await me.play(false)
    world.cloud.advance(10 * MINUTE_MS)
    const { input } = await me.prepare(true, REVIEW)
    world.cloud.advance(-DAY_MS)
    expect((await me.get('answer', input)).verdict.isCorrect).toBe(true)
  })

  test('stops at 200, making room for the newest, and is read in pages', async () => {
    const me = await world.resumed(after(260, false, 6))
    const {
      asked,
      me: { mistakes },
    } = await me.play(false, SCIENCE)
    expect(mistakes.total).toBe(200)
    const ids = new Set()
    for (let skip: number | null = 0; skip !== null;) {
      const { entries, next } = await me.get('mistakes', { skip })
      for (const { id } of entries) ids.add(id)
      skip = next
    }
    expect(ids.size).toBe(200)
    expect(ids).toContain(asked.fingerprint)
  })

  test('drops questions that were withdrawn or reworded, and asks the rest', async () => {
    const pupil = after(4, false)
    const [withdrawn, reworded, kept, last] = pupil.player.mistakes
    withdrawn.ref.skill = last.ref.skill = 'math.gone'
    reworded.fingerprint = '00000000'
    pupil.now += 10 * MINUTE_MS
    const me = await world.resumed(pupil)
    expect((await me.get('mistakes')).entries).toMatchObject([{ id: kept.fingerprint }])
    expect((await me.play(true, REVIEW)).asked.fingerprint).toBe(kept.fingerprint)
    expect(await me.get('ask', { activity: REVIEW })).toMatchObject({
      question: null,
      me: { mistakes: { total: 1, due: 0 } },
    })
  })
})

describe('limits', () => {
  test('the 121st change in a minute must wait, while repeats and reading go on', async () => {
    const me = await world.enrolled()
    const { input } = await me.play()
    for (let change = 4; change <= 120; change++)
      await me.get('configure', { listed: change % 2 > 0 })
    const retryAt = MONDAY_NOON + MINUTE_MS
    expect(await me.send('ask', { activity: MATHS })).toMatchObject({
      code: 'RATE_LIMITED',
      retryAt,
    })
    expect([await me.send('answer', input), await me.send('open')]).toMatchObject([
      { ok: true },
      { ok: true },
    ])
    world.cloud.setTime(retryAt)
    expect(await me.send('ask', { activity: MATHS })).toMatchObject({ ok: true })
  })

  test('a full minute in the future does not lock out a pupil after the clock is put back', async () => {
    const pupil = new Pupil(3)
    pupil.player.writes = { start: pupil.now + DAY_MS, count: 120 }
    expect(await (await world.resumed(pupil)).send('ask', { activity: MATHS })).toMatchObject({
      ok: true,
    })
  })

  test('the 600th answer of a day is its last', async () => {
    const me = await world.resumed(after(599, true))
    await me.play()
    expect(await me.send('ask', { activity: MATHS })).toMatchObject({ code: 'ENOUGH_FOR_TODAY' })
    world.cloud.advance(DAY_MS)
    expect((await me.play()).verdict.events[0]['exp']).toBeGreaterThan(0)
  })
})

// The server's own dice are secret, so these two are held to bounds that luck cannot break.
test('over two days in the cloud, tapping three times as often earns far less than honest work', async () => {
  async function expFrom(manner, answersADay) {
    world.cloud.setTime(MONDAY_NOON)
    const me = await world.enrolled()
    const random = seededRandom(1)
    for (const turn of range(2 * answersADay)) {
      if (turn === answersADay) world.cloud.advance(DAY_MS)
      const { asked, input } = await me.prepare()
      const { response, seconds } = manner(asked, random)
      world.cloud.advance(Math.round(seconds * 1000))
      await me.get('answer', { ...input, response })
    }
    return (await me.stored()).totalExp
  }
  const tapped = await expFrom(tapping, 120)
  expect(tapped).toBeLessThan(
    0.75 *
      (await expFrom(
        honest(() => 0.8),
        40,
      )),
  )
})

test('in the cloud, practice climbs for a pupil who is always right and eases for one who is not', async () => {
  async function gradeReached(isRight: boolean) {
    const me = await world.enrolled()
    for (let turn = 0; turn < 55; turn++) await me.play(isRight)
    return (await me.prepare()).asked.ref.grade
  }
  expect(await gradeReached(false)).toBe(1)
  expect(await gradeReached(true)).toBeGreaterThan(3)
})
