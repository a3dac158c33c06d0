import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { assignmentsOn, BIRD, WEEK } from '../support/assignments'
import { useClub } from '../support/club'

const club = useClub()
const { call, play } = club
const { classWithQuiz, assign, storeSet, ask, answer, report } = assignmentsOn(club)
const REVIEW = { activity: { kind: 'review' } }
const CHINESE = { activity: { kind: 'practice', subject: 'chinese' } }

let classId: string
let quiz: string
beforeEach(async () => {
  ;({ classId, quiz } = await classWithQuiz())
})

const refusal = (action: string, input: object) => club.outcome('ann', action, input, 'adventure')
const assignAnother = async (...drafts) =>
  assign(classId, { source: await storeSet(classId, drafts) })

test('each assignment keeps its own question, which can be answered while another is open', async () => {
  const other = await assignAnother(WEEK)
  const [bird, week] = [(await ask('ann', quiz))!, (await ask('ann', other))!]
  expect([bird.stem, week.stem]).toEqual([BIRD.stem, WEEK.stem])
  expect((await play('ann', 'ask', CHINESE)).question?.skill).toMatch(/^chinese/)
  expect(await ask('ann', quiz)).toEqual(bird)
  await play('ann', 'report', { ticket: week.ticket, reason: 'typo' })
  await play('ann', 'answer', { ticket: week.ticket, response: ['7', 'Monday'] })
  expect((await report(classId, other)).pupils[0]).toMatchObject({ answered: 1, right: 1 })
  expect((await report(classId, quiz)).pupils[0]).toMatchObject({ answered: 0 })
})

test('a withdrawn assignment’s open question is neither asked nor graded', async () => {
  const { ticket } = (await ask('ann', quiz))!
  await call('teacher', 'withdraw', { classId, assignment: quiz })
  const activity = { kind: 'assignment', assignment: quiz }
  expect(await refusal('ask', { activity })).toBe('NO_SUCH_ASSIGNMENT')
  expect(await refusal('answer', { ticket, response: [0] })).toBe('NO_SUCH_QUESTION')
  expect((await play('ann', 'ask', CHINESE)).question?.skill).toMatch(/^chinese/)
})

test('nor is its open review', async () => {
  await answer('ann', quiz, '鲸')
  club.cloud.advance(10 * MINUTE_MS)
  const { question } = await play('ann', 'ask', REVIEW)
  expect((await play('ann', 'ask', REVIEW)).question).toEqual(question)
  await call('teacher', 'withdraw', { classId, assignment: quiz })
  const input = { ticket: question!.ticket, response: [0] }
  expect(await refusal('answer', input)).toBe('NO_SUCH_QUESTION')
  expect((await play('ann', 'ask', REVIEW)).question).toBeNull()
})

test('the mistake book hides the key of a question that waits in another assignment', async () => {
  const source = await storeSet(classId, [BIRD])
  const [one, other] = [await assign(classId, { source }), await assign(classId, { source })]
  await answer('ann', one, '鲸')
  await ask('ann', other)
  await play('ann', 'ask', CHINESE)
  expect((await play('ann', 'mistakes')).entries).toMatchObject([
    { options: BIRD.options, answer: '', explanation: '' },
  ])
})

test.each([
  [['八', 'Monday'], ['7', 'Monday'], false],
  [['7', 'Monday'], ['八', 'x'], true],
])('%j, filed by a killed call, counts after other work', async (filed, later, isCorrect) => {
  const other = await assignAnother(WEEK)
  const { ticket } = (await ask('ann', other))!
  await club.run('adventure', 'ann', 'answer', { ticket, response: filed }, { killAfterWrite: 1 })
  await answer('ann', quiz, '鲸')
  expect((await answer('ann', other, later)).verdict).toMatchObject({ isCorrect, response: filed })
})
