import type { SharedCard } from '../../tools/preview/cards'
import { NEXT_MONDAY, WEDNESDAY } from '../support/club'
import { classWithSet, enrolled, shareCard, tapAll } from './classroom'
import { startStage, type Phone, type Stage } from './support'

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

function setClock(time: number) {
  return fetch(`${stage.url}/clock`, {
    method: 'POST',
    body: JSON.stringify({ action: 'set', time }),
  })
}

test('a card brings a newcomer from the group into the class, and Monday pays them', async () => {
  await setClock(WEDNESDAY)
  const teacher = await stage.openPhone({ player: 'teacher' })
  await tapAll(teacher, 'wx-tab-3', 'notice-action', 'grade-3', 'agree', 'consent', 'create-class')
  await teacher.type('class-name', '三年二班')
  await teacher.tap('create')
  const card = await shareCard(teacher)
  await teacher.openCard(card, 'oak')
  await teacher.find('to-class').waitFor()

  const pupil = await stage.openPhone({ player: 'ann', card, group: 'oak', theme: 'dark' })
  await tapAll(pupil, 'notice-action', 'grade-3', 'agree', 'consent')
  await pupil.tap('to-class')
  expect(await pupil.text('scope-0')).toBe('三年二班')
  expect(await pupil.text('around')).toContain('你')

  await tapAll(teacher, 'to-class', 'manage-class', 'members-1', 'wx-sheet-0')
  await teacher.find('wx-modal-input').fill('王小安')
  await teacher.tap('wx-modal-confirm')
  await teacher.find('members-1').getByText('王小安').waitFor()
  await teacher.tap('wx-back')
  await teacher.find('podium').getByText('王小安').waitFor()
  await pupil.tap('board-class_rank')
  expect(await pupil.text('podium')).not.toContain('王小安')

  // Both have only the day's visit, so they tie for first place.
  await setClock(NEXT_MONDAY + 3_600_000)
  do {
    await pupil.restart()
    await pupil.page.waitForTimeout(500)
  } while (!(await pupil.has('prize')))
  expect(await pupil.text('prize')).toMatch(/\+500 金币.*第 1 名/s)
  expect(await pupil.text('champion')).toContain('每周之星')
  await pupil.tap('take-prize')
  await pupil.find('prize').waitFor({ state: 'detached' })
  expect([...teacher.errors, ...pupil.errors]).toEqual([])
})

describe('between a teacher and a pupil, each step going on from the last', () => {
  let teacher: Phone
  let pupil: Phone
  let classCard: SharedCard
  let homeworkCard: SharedCard
  const sees = (phone: Phone, words: string | RegExp) =>
    phone.page.getByText(words).and(phone.page.locator(':not([inert] *)')).first().waitFor()

  beforeAll(async () => {
    await classWithSet(stage, 'wang', '1. 哪个是鸟？\nA. 鲸  B. 燕  C. 以上都不对\n答案：B')
    await enrolled(stage, 'cat')
    teacher = await stage.openPhone({ player: 'wang', page: 'pages/class/index', width: 320 })
    pupil = await stage.openPhone({ player: 'cat', width: 320, theme: 'dark' })
  })

  test('the first group in which she opens the card becomes the class’s, and no other', async () => {
    classCard = await shareCard(teacher)
    await teacher.openCard(classCard, 'birch')
    await sees(teacher, '这个群已设为班级群')
    await teacher.openCard(classCard, 'elm')
    await sees(teacher, '班级群还是原来的那个')
    expect(await teacher.text('notice')).not.toContain('已设为班级群')
  })

  test('an applicant from the other group is declined and told so, and later admitted', async () => {
    await pupil.openCard(classCard, 'elm')
    await pupil.type('roster', '李小猫')
    await tapAll(pupil, 'to-class')
    await pupil.find('awaiting').waitFor()
    await tapAll(teacher, 'to-class', 'manage-class', 'waiting-0', 'wx-sheet-2', 'wx-modal-confirm')
    await teacher.find('waiting-0').waitFor({ state: 'detached' })
    await tapAll(pupil, 'wx-tab-0', 'wx-tab-3')
    expect(await pupil.text('declined')).toContain('老师没有同意')
    await pupil.tap('understood')
    await pupil.find('declined').waitFor({ state: 'detached' })

    await pupil.openCard(classCard, 'elm')
    await pupil.type('roster', '李小猫')
    await pupil.tap('join')
    await sees(pupil, '老师能看到了')
    await tapAll(teacher, 'wx-back', 'manage-class', 'waiting-0', 'wx-sheet-0')
    expect(await teacher.text('members-1')).toContain('李小猫')
    await pupil.tap('to-class')
    expect(await pupil.text('scope-0')).toBe('三年二班')
  })

  test('an assignment’s card leads to an answer, and the answer to the report', async () => {
    await tapAll(teacher, 'open-assignments', 'notice-action', 'source-set', 'set-0', 'assign')
    await teacher.find('headline').waitFor()
    homeworkCard = await shareCard(teacher)
    await pupil.openCard(homeworkCard, 'birch')
    await tapAll(pupil, 'assignment-0', 'option-2')
    await pupil.find('next').waitFor()
    await tapAll(teacher, 'wx-back', 'assignment-0')
    expect(await teacher.text('pupil-0')).toMatch(/李小猫\s*答对 0 \/ 1\s*已完成/)
  })

  test('a pupil who leaves and comes back by that card finds it done, with the same mark', async () => {
    await pupil.restart({ page: 'pages/class/index' })
    await pupil.tap('leave-class')
    expect(await pupil.text('wx-modal')).toContain('作业记录保留 180 天')
    await pupil.tap('wx-modal-confirm')
    await pupil.find('join-class').waitFor()
    await pupil.openCard(homeworkCard, 'birch')
    await tapAll(pupil, 'notice-action', 'to-class')
    expect(await pupil.text('assignment-0')).toMatch(/答对 0 \/ 1\s*已完成/)
    await tapAll(teacher, 'wx-back', 'assignment-0')
    expect(await teacher.text('pupil-0')).toMatch(/李小猫\s*答对 0 \/ 1\s*已完成/)
  })

  test('she hands the class over and deletes her account, and its set and assignment stay', async () => {
    await tapAll(teacher, 'wx-back', 'wx-back', 'members-1', 'wx-sheet-2')
    await teacher.tap('wx-modal-confirm')
    await teacher.find('members-1').getByText('班主任').waitFor()
    await teacher.restart({ page: 'account/pages/settings/index' })
    await teacher.tap('delete-account')
    await teacher.tap('wx-modal-confirm')
    await sees(teacher, '账号已注销')

    await pupil.restart({ page: 'pages/class/index' })
    await tapAll(pupil, 'manage-class', 'open-sets')
    expect(await pupil.text('set-0')).toMatch(/第一课.*1 题/s)
    await tapAll(pupil, 'wx-back', 'open-assignments')
    expect(await pupil.text('assignment-0')).toContain('第一课')
    expect([...teacher.errors, ...pupil.errors]).toEqual([])
  })
})

test('at 320 px the class tab shows long names whole', async () => {
  const names = ['阳光实验小学三年级第一班', '阳光实验小学三年级第二班']
  const teach = await enrolled(stage, 'li')
  for (const name of names) await teach('club', 'create', { name, request: name })
  const phone = await stage.openPhone({ player: 'li', page: 'pages/class/index', width: 320 })
  await phone.find('scope-1').waitFor()
  const whole = await phone
    .find(/^scope-\d/)
    .evaluateAll((tabs) =>
      tabs.filter((tab) => tab.scrollWidth <= tab.clientWidth).map((tab) => tab.textContent),
    )
  expect(whole.sort()).toEqual(names)
})
