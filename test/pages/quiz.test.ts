import { mapOf } from '../../miniprogram/utils/adventure/maps'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { quizOn } from '../support/quizPage'
import { MONDAY_NOON } from '../support/pupil'
import { neverAnswering, refusing, StandInCloud, tapAfterReading } from '../support/standInCloud'

const QUIZ = 'adventure/pages/quiz'
const MISTAKES = 'adventure/pages/mistakes'
const MATHS = { query: { subject: 'math' } }
const STAGES = mapOf('math', 1)

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud(1)
})

const { respond, play } = quizOn(() => cloud)

test('a stage of eight right answers ends with two stars and its first prize', async () => {
  const page = await cloud.open(QUIZ, { query: { stage: STAGES[0].id } })
  expect([page.phone.title, page.text('progress')]).toEqual(['数学森林 1-1', '1 / 10'])
  await play(page, 8, 2)
  expect(page.text('ending')).toMatch(/闯关成功.*答对 8 题 · 答错 2 题.*\+100 EXP\s+\+40 金币/s)
  expect(page.data.ending.stars).toBe(2)
})

test('a boss wins at the third wrong answer, and falls to eight right ones', async () => {
  const boss = STAGES.findIndex(({ isBoss }) => isBoss)
  for (const { id } of STAGES.slice(0, boss)) cloud.player.profile.stars[id] = 1
  cloud.player.profile.exp = 500
  const page = await cloud.open(QUIZ, { query: { stage: STAGES[boss].id } })
  await play(page, 1, 3)
  expect(page.text('ending')).toContain('这次没过')
  await tapAfterReading(page, 'again')
  await play(page, 8)
  expect(page.text('ending')).toMatch(/打败首领了.*\+250 EXP/s)
})

test.each(['single', 'multiple', 'trueFalse', 'number'])(
  'a %s question can be answered, and is explained',
  async (kind) => {
    const page = await cloud.open(QUIZ, { query: { subject: 'science' } })
    while (cloud.player.asked!.question.kind !== kind) await play(page, 1)
    const { explanation } = cloud.player.asked!
    await respond(page, true)
    expect(page.text('verdict')).toContain('答对了')
    expect(page.text('explanation')).toBe(explanation)
  },
)

test('a first answer tells its bonus, its achievement and the new level', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  await respond(page, true)
  expect(page.text('bonuses')).toBe('闪电快答 +50%')
  expect(page.text()).toContain('初试身手')
  expect(page.text('level-up')).toContain('Lv.2 初阶冒险者')
})

test('pinyin can be turned off', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  while (!page.has('pinyin')) await play(page, 1)
  const { stem } = cloud.player.asked!.question
  expect(page.text('stem')).not.toBe(stem)
  await page.tap('pinyin')
  expect(page.text('stem')).toBe(stem)
})

test('the 41st answer of a day pays nothing, and says why', async () => {
  cloud.player.profile.today.answered = 40
  const page = await cloud.open(QUIZ, MATHS)
  await respond(page, true)
  expect(page.text('verdict')).not.toContain('EXP')
  expect(page.text('note-0')).toContain('40 题的奖励已经拿满')
})

test('a double tap skips neither the explanation nor the ending', async () => {
  const page = await cloud.open(QUIZ, { query: { stage: STAGES[0].id } })
  await play(page, 9)
  await respond(page, true)
  await page.tapInPlace('next')
  expect(page.has('explanation')).toBe(true)
  await tapAfterReading(page, 'next')
  await page.tapInPlace('again')
  await page.tapInPlace('to-map')
  expect([page.has('ending'), page.phone.navigations]).toEqual([true, []])
})

test('an answer whose reply is lost is sent again, and counts once', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  cloud.repliesToLose = 1
  await respond(page, true)
  await page.settle()
  expect(page.text('verdict')).toContain('答对了')
  expect([cloud.sent('answer').length, cloud.player.profile.answered]).toEqual([2, 1])
})

test('an answer given offline waits to be sent', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  page.phone.setOnline(false)
  await respond(page, true)
  expect(page.text()).toContain('连不上网络')
  page.phone.setOnline(true)
  await page.tap('resend')
  expect(page.text('verdict')).toContain('答对了')
})

test('a question can be reported', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  page.phone.actionSheetAnswer = 2
  await page.tap('report')
  const { ticket } = cloud.player.asked!.question
  expect(cloud.sent('report')).toEqual([{ ticket, reason: 'typo' }])
  expect(await cloud.database.find('reports')).toMatchObject([{ reason: 'typo' }])
})

test.each([
  ['a locked stage', { stage: STAGES[1].id }, 0, '还没有解锁'],
  ['a 601st question in a day', MATHS.query, 600, '明天再来'],
])('%s offers the way back, not a retry', async (_, query, answered, words) => {
  cloud.player.profile.today.answered = answered
  const page = await cloud.open(QUIZ, { query })
  expect(page.text('notice')).toContain(words)
  expect(page.text('notice-action')).toBe('返回')
})

test('a mistake shows its answer until it is due, and is then reviewed', async () => {
  expect((await cloud.open(MISTAKES)).text('notice')).toContain('错题本是空的')
  const quiz = await cloud.open(QUIZ, MATHS)
  const { explanation } = cloud.player.asked!
  await respond(quiz, false)
  const fresh = await cloud.open(MISTAKES)
  expect(fresh.text('mistake-0')).toContain(explanation)
  expect(fresh.attribute('review', 'aria-disabled')).toBe(true)

  const later = { now: MONDAY_NOON + 11 * MINUTE_MS }
  expect((await cloud.open(MISTAKES, later)).text('mistake-0')).not.toContain(explanation)
  const review = await cloud.open(QUIZ, later)
  await play(review, 1)
  expect(review.text('notice')).toContain('都复习完了')
})

describe.each([
  [QUIZ, 'ask'],
  [MISTAKES, 'mistakes'],
])('%s', (route, action) => {
  test('says that it is loading', async () => {
    cloud.actions[action] = neverAnswering
    expect((await cloud.open(route)).text('notice')).toBe('正在加载…')
  })

  test('says that it is offline', async () => {
    expect((await cloud.open(route, { cloud: undefined })).text('notice')).toContain('连不上网络')
  })

  test('tries again after a failure', async () => {
    cloud.actions[action] = refusing('INTERNAL')
    const page = await cloud.open(route)
    expect(page.text('notice')).toContain('出了点问题')
    delete cloud.actions[action]
    await page.tap('notice-action')
    expect(page.text('notice')).toContain('错题')
  })
})

test('under pinyin, punctuation stays with the character before it', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  const pinyin = [['xià', '', '', 'duì', '', '']]
  Object.assign(cloud.player.asked!.question, { stem: '下，5对？」', pinyin })
  const again = await cloud.open(QUIZ, { ...MATHS, storage: page.storage })
  const words = again.data.stem.map(({ text, tail = '' }: any) => text + tail)
  expect(words).toEqual(['下，', '5', '对？」'])
  expect(again.text('stem').replace(/[^下，5对？」]/g, '')).toBe('下，5对？」')
})

test('under pinyin, a group of pictures stays on one line', async () => {
  const page = await cloud.open(QUIZ, MATHS)
  const pinyin = [['', '', '', '', '', '', '', '', 'jǐ', 'gè']]
  Object.assign(cloud.player.asked!.question, { stem: '[🍎🍎] [🍎]几个', pinyin })
  const again = await cloud.open(QUIZ, { ...MATHS, storage: page.storage })
  expect(again.data.stem.map(({ text }: any) => text)).toEqual(['[🍎🍎]', ' ', '[🍎]', '几', '个'])
})
