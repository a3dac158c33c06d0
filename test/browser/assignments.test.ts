import { classWithSet, enrolled, tapAll } from './classroom'
import { startStage, type Stage } from './support'

const QUESTIONS = `1. 哪个是鸟？
A. 鲸  B. 燕  C. 蝠  D. 以上都不对
答案：B
2. 一周有____天，第一天的英文是____。
答案：7||七|Monday`

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

/** A class with one pupil, 王小安, and one question set. */
async function setUpClass(): Promise<string> {
  const { classId, code, teach } = await classWithSet(stage, 'teacher', QUESTIONS)
  const asAnn = await enrolled(stage, 'ann')
  await asAnn('club', 'join', { code, roster: '王小安' })
  const { waiting } = await teach('club', 'roster', { classId })
  await teach('club', 'admit', { classId, member: waiting[0].id })
  return classId
}

test('a teacher’s own questions go from an assignment to a pupil’s home page, and into a report on her computer', async () => {
  const page = `classroom/pages/assignments/index?id=${await setUpClass()}`
  const teacher = await stage.openPhone({
    player: 'teacher',
    page,
    width: 320,
    platform: 'windows',
  })
  await tapAll(teacher, 'notice-action', 'source-set', 'set-0', 'assign')
  expect(await teacher.text('headline')).toContain('0 / 1 人完成')

  const pupil = await stage.openPhone({ player: 'ann' })
  await pupil.tap('homework-0')
  expect(await pupil.text('option-3')).toContain('以上都不对')
  await pupil.tap('option-3')
  await pupil.find('next').waitFor()
  // The page ignores a tap that comes soon enough to be the second of a double tap.
  await pupil.page.waitForTimeout(400)
  await pupil.tap('next')
  await pupil.type('blank-0', '七')
  await pupil.type('blank-1', 'monday ')
  await pupil.tap('submit')
  await pupil.page.getByText('答对了！').waitFor()

  await tapAll(teacher, 'wx-back', 'assignment-0', 'tab-questions')
  expect(await teacher.text('question-0')).toMatch(/哪个是鸟.*燕.*以上都不对.*1 人/s)
  await teacher.tap('tab-topics')
  expect(await teacher.text('heat-1')).toMatch(/王小安\s*▼50/)
  await teacher.tap('export')
  expect(await teacher.text('send-export')).toBe('保存表格')
  const download = teacher.page.waitForEvent('download')
  await teacher.tap('send-export')
  expect((await download).suggestedFilename()).toMatch(/^三年二班 .*作业报告\.xlsx$/)
  expect([...teacher.errors, ...pupil.errors]).toEqual([])
})
