import { pinyin } from 'pinyin-pro'
import { CHINESE_LESSONS } from '../../cloudfunctions/adventure/questions/chinese/index'
import { SYLLABUS } from '../../miniprogram/utils/adventure/syllabus'
import { DIFFICULTIES } from '../../miniprogram/utils/adventure/vocabulary'

/** The dictionary's readings of the words that pinyin-pro reads otherwise. */
const MISREAD = {
  理发: 'lǐ fà',
  盛饭: 'chéng fàn',
  系鞋带: 'jì xié dài',
  呕吐: 'ǒu tù',
  教书: 'jiāo shū',
  还钱: 'huán qián',
}

const READING_STEM = /^“(.+)”的“(.)”读什么？$/
/** A word with its pinyin in brackets: 银行（yín háng）. */
const GLOSS = /(\p{Script=Han}+)（([\p{Script=Latin} ]+)）/gu
const TONE_MARK = /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]/

const problemsOf = (lessons) =>
  lessons.flatMap((lesson) => DIFFICULTIES.flatMap((difficulty) => lesson[difficulty]))
const optionsOf = (problem) => [problem.right ?? [], problem.wrong ?? []].flat()
const readingOf = (word) => MISREAD[word] ?? pinyin(word)

const problems = problemsOf(CHINESE_LESSONS)
const readings = problems.flatMap((problem) => {
  const [, word, character] = READING_STEM.exec(problem.stem) ?? []
  return word ? [{ ...problem, word, character }] : []
})
const glosses = problems.flatMap(({ explanation }) =>
  [...explanation.matchAll(GLOSS)].map(([, word, given]) => ({ word, given })),
)

describe('readings', () => {
  test.each(readings)('$character in $word is read $right', ({ word, character, right }) => {
    const syllables = readingOf(word).split(' ')
    expect(syllables.filter((_, index) => word[index] === character)).toEqual([right])
  })

  test.each(glosses)('an explanation spells $word as $given', ({ word, given }) => {
    expect(given).toBe(readingOf(word))
  })

  test('every exception is a word of the bank that pinyin-pro does misread', () => {
    const words = new Set([...readings, ...glosses].map(({ word }) => word))
    const needless = Object.keys(MISREAD).filter(
      (word) => !words.has(word) || pinyin(word) === MISREAD[word],
    )
    expect(needless).toEqual([])
  })

  test('no pinyin is shown over a question about sounds, of any grade', () => {
    const aboutSounds = problemsOf(CHINESE_LESSONS).filter(
      (problem) =>
        /读音(?!，)|拼音|注音|音序|声母|韵母|音节|读第.声/.test(problem.stem) ||
        TONE_MARK.test([problem.stem, ...optionsOf(problem)].join()),
    )
    expect(aboutSounds).not.toEqual([])
    expect(aboutSounds.filter(({ hidesPinyin }) => !hidesPinyin)).toEqual([])
  })
})

describe.each(SYLLABUS.chinese.flat(2).map((topic) => `chinese.${topic}`))('%s', (id) => {
  const own = problemsOf(CHINESE_LESSONS.filter(({ skill }) => skill === id))

  test('offers two or three right options among four or five in multiple choice', () => {
    const choices = own.filter(({ kind }) => kind === 'multiple')
    expect(choices).not.toEqual([])
    for (const problem of choices) {
      expect([2, 3]).toContain(problem.right.length)
      expect([4, 5]).toContain(optionsOf(problem).length)
    }
  })

  test('has as many true statements as false ones', () => {
    const statements = own.filter(({ kind }) => kind === 'trueFalse')
    expect(statements).not.toEqual([])
    expect(statements.filter(({ isTrue }) => isTrue)).toHaveLength(statements.length / 2)
  })
})
