import { setTimeout as sleep } from 'node:timers/promises'
import { deal, posed } from '../../cloudfunctions/adventure/deal'
import { shelvesOf } from '../../cloudfunctions/adventure/questions/bank'
import type { Asked, Posed } from '../../cloudfunctions/common/quiz'
import { SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import { maxBy } from '../../miniprogram/utils/core/lists'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { responseTo } from '../support/pupil'
import { startStage, type Phone, type PhoneOptions, type Stage } from './support'

const PRACTICE = 'adventure/pages/quiz/index?subject=science'
const random = seededRandom(1)
const BANK = SUBJECTS.flatMap(shelvesOf)
  .flatMap((shelf) => shelf.sample(random))
  .map(posed)
  .filter(({ allowsPinyin }) => allowsPinyin)

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

async function call(player: string, event: object) {
  const request = { method: 'POST', headers: { 'x-openid': player }, body: JSON.stringify(event) }
  const reply = await (await fetch(`${stage.url}/cloud/adventure`, request)).json()
  return (reply as { data }).data
}

async function phoneOf(player: string, options: PhoneOptions = {}): Promise<Phone> {
  await call(player, { action: 'enrol', grade: 2, consent: 1 })
  return stage.openPhone({ player, touch: true, page: PRACTICE, ...options })
}

/** Gives any answer that the question on the screen takes. */
async function guess(phone: Phone, which: number): Promise<void> {
  await phone.find('stem').waitFor()
  await phone.tap((await phone.has('key-1')) ? `key-${which}` : `option-${which}`)
  if (await phone.has('submit')) await phone.tap('submit')
  await phone.find('verdict').waitFor()
}

/** The bank's longest question of a kind, with its right options as far apart or as low as can be. */
function longest(kind: string, textOf: (problem: Posed) => string) {
  const ofKind = BANK.filter((problem) => problem.kind === kind)
  const problem = maxBy(ofKind, (each) => textOf(each).replace(/[ -~]/g, '').length)!
  const options = [...problem.options.slice(1), ...problem.options.slice(0, 1)]
  const placed = { ...problem, options, fixed: options.map((_, at) => at) }
  return deal(placed, { kind: 'practice', subject: 'science' }, 2, random) as Asked
}

/** Deals these questions in turn in place of the cloud's, and calls each answer wrong. */
async function dealInstead(phone: Phone, me: object, questions: Asked[]): Promise<void> {
  const paid = { type: 'answer', exp: 5, gold: 0, bonuses: [], reductions: ['paidAhead'] }
  const events = [paid, { type: 'level', level: 2 }]
  let turn = 0
  await phone.page.route('**/cloud/adventure', (route) => {
    const { action, response } = route.request().postDataJSON()
    const { question, answer, explanation } = questions[turn % questions.length]
    if (action !== 'ask' && action !== 'answer') return route.continue()
    if (action === 'answer') turn++
    const verdict = { isCorrect: false, response, answer, explanation, events }
    return route.fulfill({ json: { ok: true, data: { me, events: [], question, verdict } } })
  })
  await phone.restart({ page: PRACTICE })
}

test.each([
  [360, 640],
  [320, 568],
])(
  'at %i×%i the verdict covers no right option of the longest questions',
  async (width, height) => {
    const questions = [
      ...['single', 'multiple', 'trueFalse', 'number'].map((kind) => longest(kind, (q) => q.stem)),
      ...['single', 'multiple'].map((kind) => longest(kind, (q) => q.options.join(''))),
    ]
    const phone = await phoneOf('ann', { width, height })
    await dealInstead(phone, (await call('ann', { action: 'open' })).me, questions)
    for (const asked of questions) {
      const [wrong] = responseTo(asked, false)
      await guess(phone, Number(wrong))
      const title = (await phone.find('wx-title').boundingBox())!
      const verdict = (await phone.find('judgement').boundingBox())!
      const right = [asked.answer]
        .flat()
        .map((at) => (typeof at === 'number' ? `option-${at}` : 'typed'))
      for (const id of right) {
        const { y, height: tall } = (await phone.find(id).boundingBox())!
        const isInView = y >= title.y + title.height - 1 && y + tall <= verdict.y + 1
        expect([asked.question.stem, id, isInView]).toEqual([asked.question.stem, id, true])
      }
      await phone.tap('next')
      await phone.find('verdict').waitFor({ state: 'detached' })
    }
    expect(phone.errors).toEqual([])
  },
)

test('a double tap on 下一题 answers nothing, on a quick network or a slow one', async () => {
  const phone = await phoneOf('bob', { width: 360, height: 640 })
  // Its options fill the screen, so that one lies where 下一题 was.
  const crowded = longest('single', ({ options }) => options.join(''))
  await dealInstead(phone, (await call('bob', { action: 'open' })).me, [crowded])
  let delay = 0
  await phone.page.route('**/cloud/adventure', (route) => sleep(delay).then(() => route.fallback()))
  for (const [latency, gap] of [
    [0, 160],
    [0, 250],
    [150, 250],
    [600, 200],
  ]) {
    await guess(phone, 0)
    delay = latency
    await phone.doubleTap('next', gap)
    await sleep(latency + 300)
    delay = 0
    await phone.find('verdict').waitFor({ state: 'detached' })
    expect(await phone.has('patience')).toBe(false)
  }
  expect(phone.errors).toEqual([])
})

test('one account on two phones is asked one question, and is paid for it once', async () => {
  const [one, other] = [await phoneOf('cat'), await phoneOf('cat')]
  expect(await other.text('stem')).toBe(await one.text('stem'))
  await guess(one, 0)
  const { me } = await call('cat', { action: 'open' })
  await guess(other, 1)
  expect(await other.text('judgement')).toBe(await one.text('judgement'))
  expect((await call('cat', { action: 'open' })).me.profile).toEqual(me.profile)

  // The first phone runs on, and the second's question is by then long gone.
  for (const phone of [one, other]) {
    await phone.tap('next')
    await phone.find('verdict').waitFor({ state: 'detached' })
  }
  for (let turn = 0; turn < 2; turn++) {
    await guess(one, 0)
    await one.tap('next')
    await one.find('verdict').waitFor({ state: 'detached' })
  }
  await other.tap((await other.has('key-1')) ? 'key-1' : 'option-0')
  if (await other.has('submit')) await other.tap('submit')
  await other.find('wx-toast').getByText('这道题已经答过').waitFor()
  await other
    .find('stem')
    .filter({ hasText: (await one.find('stem').textContent())! })
    .waitFor()
  expect((await call('cat', { action: 'open' })).me.profile.answered).toBe(3)
  expect([...one.errors, ...other.errors]).toEqual([])
})
