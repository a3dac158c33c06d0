import { deal, isRight, keyOf, posed } from '../../cloudfunctions/adventure/deal'
import { findQuestion, optionsOf, shelvesOf } from '../../cloudfunctions/adventure/questions/bank'
import { MATH_GENERATORS } from '../../cloudfunctions/adventure/questions/math/index'
import { skillNames } from '../../miniprogram/adventure/text/hans/skills'
import { SYLLABUS } from '../../miniprogram/utils/adventure/syllabus'
import { MAX_TYPED_LENGTH } from '../../miniprogram/utils/adventure/typedNumber'
import { DIFFICULTIES, subjectOf, SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import { range, sum } from '../../miniprogram/utils/core/lists'
import { seededRandom } from '../../miniprogram/utils/core/random'
import { chanceOfGuessing, GUESSES } from './math/guessing'

const random = seededRandom(1)
const skills = SUBJECTS.flatMap((subject) =>
  SYLLABUS[subject].flatMap((zones, index) =>
    zones.flat().map((topic) => ({ skill: `${subject}.${topic}`, band: index + 1 })),
  ),
)
const SHELVES = SUBJECTS.flatMap(shelvesOf)
/** Every written question, and some from each generator. */
const bank = SHELVES.flatMap((shelf) => shelf.sample(random))
const written = bank.filter(({ ref }) => subjectOf(ref.skill) !== 'math')

const stemsWhere = (isFaulty, among = bank) =>
  among.filter(isFaulty).map(({ problem }) => problem.stem)
const dealt = (found) => deal(posed(found), { kind: 'review' }, 6, random)
const mean = (items, valueOf) => sum(items, valueOf) / items.length

test('maths has at least sixty generators', () => {
  expect(MATH_GENERATORS.length).toBeGreaterThanOrEqual(60)
})

test('every skill, and no other, has questions for both its grades at each difficulty', () => {
  const wanted = skills.flatMap(({ skill, band }) =>
    [band * 2 - 1, band * 2].flatMap((grade) =>
      DIFFICULTIES.map((each) => `${skill} ${grade} ${each}`),
    ),
  )
  const stocked = SHELVES.filter((shelf) => shelf.sample(random).length > 0)
  expect(
    stocked.map(({ skill, grade, difficulty }) => `${skill} ${grade} ${difficulty}`).sort(),
  ).toEqual(wanted.sort())
})

test('every skill, and no other, has a name', () => {
  const named = Object.keys(skillNames).filter((skill) => skillNames[skill] !== '')
  expect(named.sort()).toEqual(skills.map(({ skill }) => skill).sort())
})

test('every lesson can fill a stage by itself', () => {
  const sizeOf = ({ skill, grade }) =>
    written.filter(({ ref }) => ref.skill === skill && ref.grade === grade).length
  const lessons = SHELVES.filter(({ skill }) => subjectOf(skill) !== 'math')
  expect(lessons.filter((lesson) => sizeOf(lesson) < 10)).toEqual([])
})

test('no written question appears twice, even with other wrong options or punctuation', () => {
  const bare = (text) => text.replace(/[\s，。？！“”：]/g, '')
  const gists = written.map(
    ({ problem }) => `${bare(problem.stem)} ${keyOf(problem).sort().join()}`,
  )
  expect(gists.filter((gist, index) => gists.indexOf(gist) < index)).toEqual([])
  expect(new Set(written.map(({ fingerprint }) => fingerprint)).size).toBe(written.length)
})

test('options are distinct, none is blank, and some are wrong', () => {
  const isFaulty = ({ problem }) => {
    const options = optionsOf(problem).map((option) => option.trim())
    return (
      problem.wrong?.length === 0 || options.includes('') || new Set(options).size < options.length
    )
  }
  expect(stemsWhere(isFaulty)).toEqual([])
})

test('options are shuffled, so no text refers to a position', () => {
  const position = /选项 ?[A-E]|[A-E] ?选项|第[一二三四]个选项|以上都|都不对/
  expect(
    stemsWhere(({ problem }) => position.test([problem.explanation, ...optionsOf(problem)].join())),
  ).toEqual([])
})

test('every explanation says more than the answer', () => {
  expect(
    stemsWhere(
      ({ problem }) =>
        problem.explanation.length < 5 || keyOf(problem).includes(problem.explanation),
    ),
  ).toEqual([])
})

test('every key can be sent and is graded right, and a typed one also with its unit', () => {
  const isFaulty = (found) => {
    const asked = dealt(found)
    const { answer, question } = asked
    const responses = typeof answer === 'string' ? [answer, answer + question.unit] : [answer]
    return responses.some(
      (response) => response.length > MAX_TYPED_LENGTH || !isRight(asked, response),
    )
  }
  expect(stemsWhere(isFaulty)).toEqual([])
})

test('multiple choice is right only with every right option and no wrong one', () => {
  for (const asked of bank.filter(({ problem }) => problem.kind === 'multiple').map(dealt)) {
    const key = asked.answer as number[]
    const responses = [
      [...key].reverse(),
      key.slice(1),
      key.map(() => key[0]),
      range(asked.question.options.length),
    ]
    expect(responses.map((response) => isRight(asked, response))).toEqual([
      true,
      false,
      false,
      false,
    ])
  }
})

test('every question is found again from what the mistake book keeps', () => {
  expect(stemsWhere((found) => findQuestion(found)?.problem.stem !== found.problem.stem)).toEqual(
    [],
  )
})

test('the right option is dealt to each of four places equally often', () => {
  const singles = bank.filter(
    ({ problem }) => problem.kind === 'single' && problem.wrong.length === 3,
  )
  const places = singles.map((found) => dealt(found).answer[0])
  for (const place of range(4)) {
    expect(Math.abs(mean(places, (each) => Number(each === place)) - 0.25)).toBeLessThan(0.03)
  }
})

test('pinyin is offered to pupils of grades 1 and 2 alone, on any grade’s questions, but never where it would tell', () => {
  const hasPinyin = (found, grade) =>
    deal(posed(found), { kind: 'review' }, grade, random).question.pinyin !== null
  const isAllowed = ({ problem }) => !problem.hidesPinyin
  expect(
    stemsWhere((found) => hasPinyin(found, 2) !== isAllowed(found) || hasPinyin(found, 3)),
  ).toEqual([])
})

describe.each([
  ['chinese', 600],
  ['english', 600],
  ['science', 300],
  ['social', 300],
])('%s', (subject, least) => {
  const problems = written
    .filter(({ ref }) => subjectOf(ref.skill) === subject)
    .map(({ problem }) => problem)

  test(`has at least ${least} questions`, () => {
    expect(problems.length).toBeGreaterThanOrEqual(least)
  })

  test.each(['longest', 'shortest', 'oddLength'])(
    'gives nothing away to picking the %s option',
    (name) => {
      const singles = problems.filter((problem) => problem.kind === 'single')
      const edge = (problem) => {
        const options = optionsOf(problem)
        return chanceOfGuessing(GUESSES[name], problem.right, options) - 1 / options.length
      }
      expect(mean(singles, edge)).toBeLessThan(0.05)
    },
  )

  test('has about as many true statements as false ones', () => {
    const statements = problems.filter((problem) => problem.kind === 'trueFalse')
    expect(mean(statements, ({ isTrue }) => Number(isTrue))).toBeCloseTo(0.5, 1)
  })
})
