// Second taps, refusals and other activities, as the quiz, the map and the shop meet them.

import { mapOf } from '../../miniprogram/utils/adventure/maps'
import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import type { MountedPage } from '../support/mountPage'
import { responseTo } from '../support/pupil'
import { quizOn } from '../support/quizPage'
import { delayed, refusing, StandInCloud, tapAfterReading } from '../support/standInCloud'

const QUIZ = 'adventure/pages/quiz'
const MAP = 'adventure/pages/map'
const SHOP = 'adventure/pages/shop'
const MATHS = { query: { subject: 'math' } }
const SCIENCE = { query: { subject: 'science' } }
const [SUMS, PLANTS] = [mapOf('math', 2)[0].id, mapOf('science', 2)[0].id]

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud(3)
})
const { respond, play } = quizOn(() => cloud)
const question = () => cloud.player.asked!.question
const said = ({ phone }: MountedPage) => JSON.stringify([phone.toasts, phone.modals])

async function playUntil(page: MountedPage, isWanted: () => boolean) {
  while (!isWanted()) await play(page, 1)
}

test('a sum left open is not asked under 语文练习, and waits in its own practice', async () => {
  const { stem } = (await cloud.open(QUIZ, MATHS)).data
  const chinese = await cloud.open(QUIZ, { query: { subject: 'chinese' } })
  expect([chinese.phone.title, chinese.data.arena.theme]).toEqual(['语文练习', 'chinese'])
  expect((await cloud.open(QUIZ, MATHS)).data.stem).toEqual(stem)
})

describe('starting a stage', () => {
  beforeEach(async () => play(await cloud.open(QUIZ, { query: { stage: SUMS } }), 2, 1))

  test.each([[['next-stage']], [[`stop-${PLANTS}`, 'go']]])(
    'by %j asks before it discards the one under way',
    async (taps) => {
      const map = await cloud.open(MAP, SCIENCE)
      map.phone.modalAnswer = { confirm: false }
      for (const id of taps) await map.tap(id)
      expect(said(map)).toContain('已经答了 3 题')
      expect(map.phone.navigations).toEqual([])
      map.phone.modalAnswer = { confirm: true }
      await tapAfterReading(map, taps.at(-1)!)
      expect(JSON.stringify(map.phone.navigations)).toContain(PLANTS)
    },
  )

  test('asks nothing to carry on with the same', async () => {
    const map = await cloud.open(MAP, MATHS)
    await map.tap('next-stage')
    expect([map.phone.modals, map.phone.navigations.length]).toEqual([[], 1])
  })

  test('asks on 下一题 too, if another phone has begun one since', async () => {
    const page = await cloud.open(QUIZ, { query: { stage: SUMS } })
    const run = { stage: PLANTS, right: 4, wrong: 0 }
    cloud.player.profile.run = run
    page.phone.modalAnswer = { confirm: false }
    await play(page, 1)
    expect(said(page)).toContain('已经答了 4 题')
    expect(cloud.player.profile.run).toEqual(run)
  })
})

describe('an answer', () => {
  test('that is refused leaves its question open, to be answered again', async () => {
    const page = await cloud.open(QUIZ, SCIENCE)
    await playUntil(page, () => question().kind === 'single')
    cloud.actions.answer = refusing('BAD_RESPONSE')
    await respond(page, false)
    expect([page.data.phase, page.phone.toasts.length > 0]).toEqual(['asking', true])
    delete cloud.actions.answer
    await respond(page, true)
    expect(page.text('verdict')).toContain('答对了')
  })

  test('to a question that has gone is told so, and the next is asked', async () => {
    const page = await cloud.open(QUIZ, MATHS)
    const { ticket } = question()
    cloud.player.asked!.question.ticket = 'another'
    cloud.player.asked!.fingerprint = '00000000'
    await respond(page, true)
    expect(cloud.sent('answer')).toMatchObject([{ ticket }])
    expect([page.data.phase, cloud.player.profile.answered]).toEqual(['asking', 0])
    expect(page.phone.toasts.at(-1)).toContain('这道题')
    await respond(page, true)
    expect(page.text('verdict')).toContain('答对了')
  })

  test.each(['INTERNAL', 'RATE_LIMITED'] as const)('that meets %s is kept', async (code) => {
    const page = await cloud.open(QUIZ, MATHS)
    const response = responseTo(cloud.player.asked!, true)
    cloud.actions.answer = refusing(code)
    await respond(page, true)
    await page.settle()
    delete cloud.actions.answer
    await tapAfterReading(page, 'resend')
    expect(cloud.player.last?.verdict).toMatchObject({ isCorrect: true, response })
  })

  test('for an account that has been deleted leads to the way in', async () => {
    const page = await cloud.open(QUIZ, MATHS)
    cloud.hasConsent = false
    await respond(page, true)
    expect([page.data.status, page.has('stem')]).toEqual(['NO_CONSENT', false])
  })
})

describe('a second tap', () => {
  test.each([0, 150, 2000])('on 下一题 answers nothing, at %i ms a call', async (ms) => {
    cloud.player.profile.today.answered = 40
    const page = await cloud.open(QUIZ, SCIENCE)
    do {
      await respond(page, true)
      cloud.actions.ask = delayed(ms, cloud.actions.ask)
      await tapAfterReading(page, 'next')
      await page.advance(Math.max(200, ms + 100))
      delete cloud.actions.ask
    } while (question().kind !== 'single')
    const answers = cloud.sent('answer').length
    await page.tapInPlace('option-3')
    expect([cloud.sent('answer').length, page.data.phase]).toEqual([answers, 'asking'])
    await tapAfterReading(page, 'option-3')
    expect(page.has('verdict')).toBe(true)
  })

  test('on a key of the number pad is a second digit', async () => {
    const page = await cloud.open(QUIZ, MATHS)
    await playUntil(page, () => question().kind === 'number')
    await page.tap('key-1')
    await page.tapInPlace('key-1')
    expect(page.text('typed')).toBe('11')
  })

  test('in the shop neither puts a ware back nor buys it', async () => {
    cloud.player.profile.gold = 500
    const page = await cloud.open(SHOP)
    await page.tap('ware-ribbon')
    await page.advance(200)
    await page.tapInPlace('ware-ribbon')
    await page.tapInPlace('act')
    expect([page.has('offer'), cloud.sent('buy')]).toEqual([true, []])
  })

  test('on 出发 opens one quiz', async () => {
    const page = await cloud.open(MAP, MATHS)
    await page.tap('next-stage')
    await page.advance(200)
    await page.tapInPlace('next-stage')
    expect(page.phone.navigations).toHaveLength(1)
  })
})

describe('a change of gold', () => {
  test('by a purchase names its achievement, though that brings a level too', async () => {
    Object.assign(cloud.player.profile, { gold: 500, exp: 79 })
    const page = await cloud.open(SHOP)
    for (const id of ['ware-ribbon', 'act']) await tapAfterReading(page, id)
    expect(said(page)).toMatch(/获得成就.*金币.*升级啦/)
  })

  test('by a call that is the first of its day names the quest', async () => {
    cloud.player.prizes = [{ week: 0, rank: 1, gold: 500 }]
    const page = await cloud.open('pages/home')
    cloud.setTime(cloud.now() + DAY_MS)
    page.phone.toasts.length = 0
    await page.tap('take-prize')
    expect(said(page)).toMatch(/完成任务.*\+10 金币/)
  })

  test.each([true, false])('that set work has had a share of says so (right: %s)', async (is) => {
    Object.assign(cloud.player.profile.today, { assigned: 40, held: { right: 40, wrong: 0 } })
    const page = await cloud.open(QUIZ, MATHS)
    expect(page.text('progress')).toBe('今日奖励 0 / 40')
    await respond(page, is)
    expect(page.text()).toContain('做作业时已经先领了一份')
  })
})

test('a review’s bar fills with the review', async () => {
  await play(await cloud.open(QUIZ, MATHS), 0, 4)
  const page = await cloud.open(QUIZ, { now: cloud.now() + 11 * MINUTE_MS })
  expect([page.data.arena.percent, page.text('progress')]).toEqual([0, '还剩 4 题'])
  await play(page, 1)
  expect([page.data.arena.percent, page.text('progress')]).toEqual([25, '还剩 3 题'])
})

test('a mistake shows its options or its unit, in an order that tells nothing', async () => {
  const quiz = await cloud.open(QUIZ, MATHS)
  const missed = async (isWanted: () => boolean) => {
    await playUntil(quiz, isWanted)
    const { asked } = cloud.player
    await play(quiz, 0, 1)
    return asked!
  }
  const choice = await missed(
    () => question().options.filter((each) => /^\d+$/.test(each)).length === 4,
  )
  const typed = await missed(() => question().unit !== '')
  const book = await cloud.open('adventure/pages/mistakes')
  expect(book.text('mistake-1')).toContain(`正确答案：${typed.answer}${typed.question.unit}`)

  const due = await cloud.open('adventure/pages/mistakes', { now: cloud.now() + 11 * MINUTE_MS })
  const ascending = choice.question.options.toSorted((one, other) => +one - +other)
  expect([0, 1, 2, 3].map((at) => due.text(`choice-0-${at}`))).toEqual(ascending)
  expect(due.text('mistake-1')).toContain(`单位：${typed.question.unit}`)
  expect(due.text()).not.toContain('正确答案')
})
