import fc from 'fast-check'
import { posed } from '../../cloudfunctions/adventure/deal'
import { pageOf } from '../../cloudfunctions/adventure/mistakes'
import { findQuestion } from '../../cloudfunctions/adventure/questions/bank'
import { answer, ask } from '../../cloudfunctions/adventure/quiz'
import { packed } from '../../cloudfunctions/common/book'
import { openQuestions, type Asked } from '../../cloudfunctions/common/quiz'
import { STAGES } from '../../miniprogram/utils/adventure/maps'
import { SUBJECTS, type Activity } from '../../miniprogram/utils/adventure/vocabulary'
import { DAY_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { always, Pupil, responseTo } from '../support/pupil'

const REVIEW = { kind: 'review' } as const
const SCIENCE = { kind: 'practice', subject: 'science' } as const
const PRACTICE = SUBJECTS.map((subject) => ({ kind: 'practice', subject }) as const)
const stage = (id: string) => ({ kind: 'stage', stage: id }) as const
const [FIRST, OTHER] = [stage('science-2-1-1'), stage('math-2-1-1')]

/** Opens an assignment whose next question is the bank's `like`. */
function askAssigned(pupil: Pupil, assignment: string, like: Asked): Asked {
  const problem = posed(findQuestion(like)!)
  const filing = { homework: 'sheet', assignment, index: 0, options: problem.options }
  const supply = { assigned: { problem, filing, terms: 'assigned' as const } }
  const activity = { kind: 'assignment', assignment } as const
  pupil.player = ask(pupil.player, activity, pupil.now, seededRandom(1), supply).player
  return pupil.player.asked!
}

function reply(pupil: Pupil, asked: Asked, isRight: boolean) {
  const { ticket } = asked.question
  const { player, result } = answer(pupil.player, ticket, responseTo(asked, isRight), pupil.now)
  pupil.player = player
  return result
}

test('however a pupil wanders, each question waits in its own activity with its first time', () => {
  const activities = fc.constantFrom<Activity>(...PRACTICE, REVIEW, FIRST, FIRST, OTHER)
  const steps = fc.tuple(activities, fc.constantFrom(null, true, false), fc.nat(9 * MINUTE_MS))
  fc.assert(
    fc.property(fc.array(steps, { minLength: 50, maxLength: 50 }), (walk) => {
      const pupil = new Pupil(3)
      const waiting = new Map<Activity, Asked>()
      for (const [activity, isRight, wait] of walk) {
        pupil.now += wait
        const asked = pupil.ask(activity)
        if (!asked) continue
        expect(asked.question.activity).toEqual(activity)
        expect(asked).toEqual(waiting.get(activity) ?? asked)
        for (const [other, twin] of waiting) {
          if (twin.fingerprint !== asked.fingerprint) continue
          expect(asked.issuedAt).toBe(twin.issuedAt)
          waiting.delete(other)
        }
        if (isRight === null) waiting.set(activity, asked)
        else reply(pupil, asked, isRight)

        const open = [...waiting.values()].map(({ fingerprint }) => fingerprint)
        expect(new Set(openQuestions(pupil.player))).toEqual(new Set(waiting.values()))
        const told = pageOf(pupil.player, 0, pupil.now).entries.filter((entry) => entry.answer)
        expect(told.filter(({ id }) => open.includes(id))).toEqual([])
      }
    }),
    { seed: 1, numRuns: 15 },
  )
})

test('a stage that is left for another starts again from the question that it was left at', () => {
  const pupil = new Pupil(3)
  pupil.play(FIRST, always(true))
  const left = pupil.ask(FIRST)
  pupil.play(OTHER, always(true))
  const run = range(10).map(() => {
    pupil.ask(FIRST)
    pupil.ask(PRACTICE[0])
    return pupil.play(FIRST, always(true)).asked
  })
  expect(run[0]).toEqual(left)
  expect(new Set(run.map(({ fingerprint }) => fingerprint)).size).toBe(10)
  expect(pupil.profile.stars).toEqual({ [FIRST.stage]: 3 })
})

test('a question that an assignment asks too is open there alone, and is not reviewed meanwhile', () => {
  const pupil = new Pupil(3)
  pupil.play(SCIENCE, always(false))
  pupil.now += 10 * MINUTE_MS
  const reviewed = pupil.ask(REVIEW)!
  const assigned = askAssigned(pupil, 'a', reviewed)
  expect(() => reply(pupil, reviewed, false)).toThrow('none of your open questions')
  expect(pupil.ask(REVIEW)).toBeNull()
  expect(pupil.player.mistakes).toHaveLength(1)
  expect(reply(pupil, assigned, true).isCorrect).toBe(true)
})

test('set work makes none of the pupil’s own questions count as seen, nor uses up their 600', () => {
  const skipped = new Pupil(3).ask(FIRST)!
  const pupil = new Pupil(3)
  reply(pupil, askAssigned(pupil, 'a', skipped), true)
  pupil.profile.today.assigned = 600
  expect(pupil.ask(FIRST)).toMatchObject({ fingerprint: skipped.fingerprint, wasSeen: false })
  expect(() => askAssigned(pupil, 'b', skipped)).toThrow('600 answers')
})

test.each([
  ['reworded', (asked: Asked) => (asked.fingerprint = '00000000')],
  ['given another key', (asked: Asked) => (asked.answer = responseTo(asked, false))],
])('a question that the bank has since %s does not come back', (_, makeOutdated) => {
  const pupil = new Pupil(3)
  const old = pupil.ask(SCIENCE)!
  makeOutdated(old)
  expect(pupil.ask(SCIENCE)!.question.ticket).not.toBe(old.question.ticket)
  expect(pupil.player.aside).toEqual([])
})

test('opening every stage and many assignments keeps 27 questions at most, and all practice', () => {
  const pupil = new Pupil(1)
  pupil.profile.unlocked = STAGES.map(({ id }) => id)
  const practice = PRACTICE.map((activity) => pupil.ask(activity))
  const [first] = STAGES.map(({ id }) => pupil.ask(stage(id))!)
  const elsewhere = new Pupil(6)
  for (const id of range(30))
    askAssigned(pupil, `${id}`, elsewhere.play(PRACTICE[1], always(true)).asked)

  expect(pupil.player.aside).toHaveLength(5 + 16 + 5)
  expect(Buffer.byteLength(packed(pupil.player).aside.join())).toBeLessThan(40_000)
  expect(JSON.stringify(pupil.player.seen)).toContain(first.fingerprint)
  pupil.now += 8 * DAY_MS
  expect(PRACTICE.map((activity) => pupil.ask(activity))).toEqual(practice)
  expect(openQuestions(pupil.player).filter(({ filing }) => filing)).toEqual([])
})
