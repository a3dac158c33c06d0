// Every file that leaves the app, from a phone and from a computer.

import { read, utils } from '@e965/xlsx'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { toTraditional } from '../../tools/generate/text'
import { classWithMe } from '../support/arrangements'
import { assignmentsOn, BIRD } from '../support/assignments'
import type { MountedPage } from '../support/mountPage'
import { delayed, ME, StandInCloud, type OpenOptions } from '../support/standInCloud'

const REPORT_FILE = '三-二班 第一课（1月8日截止）作业报告.xlsx'

let cloud: StandInCloud
let work: ReturnType<typeof assignmentsOn>
let ids: { classId: string; setId: string; assignment: string }
beforeEach(async () => {
  cloud = new StandInCloud()
  const { classId } = await classWithMe(cloud, 'teacher', { pupils: ['ann'] })
  await cloud.club.call('teacher', 'configure', { classId, name: '三/二班' })
  work = assignmentsOn(cloud.club)
  const source = await work.storeSet(classId, [BIRD], ME)
  ids = { classId, setId: source.set, assignment: await work.assign(classId, { source }) }
})

const openReport = (options?: OpenOptions) =>
  cloud.open('classroom/pages/report', {
    query: { id: ids.classId, assignment: ids.assignment },
    ...options,
  })

/** The rows of each sheet of the workbook that was last sent. */
function sentSheets({ phone }: MountedPage): Record<string, unknown[][]> {
  const { Sheets } = read(phone.sharedFiles.at(-1)?.content, { type: 'base64' })
  const rowsOf = (name: string) => utils.sheet_to_json<unknown[]>(Sheets[name], { header: 1 })
  return Object.fromEntries(Object.keys(Sheets).map((name) => [name, rowsOf(name)]))
}

describe.each([
  ['account/pages/settings', 'export', 'send-export', 'forest-club-data.json'],
  ['classroom/pages/report', 'export', 'send-export', REPORT_FILE],
  ['classroom/pages/set', 'export', 'send-file-0', '第一课.xlsx'],
  ['classroom/pages/import', 'template', 'send-file-0', '题目模板.xlsx'],
])('%s', (route, prepare, deliver, name) => {
  test.each([
    ['ios', '发送', 'sharedFiles'],
    ['windows', '保存', 'savedFiles'],
    ['mac', '保存', 'savedFiles'],
  ] as const)('on %s, %s gives the file under its name', async (platform, verb, files) => {
    const page = await cloud.open(route, { platform, query: { ...ids, id: ids.classId } })
    await page.tap(prepare)
    expect(page.text(deliver)).toContain(verb)
    await page.tap(deliver)
    expect(page.phone[files]).toMatchObject([{ name }])
  })
})

test.each([
  ['cancel', '表格已备好，点「保存表格」'],
  ['permission denied', '没能保存，请换个文件夹再试一次'],
])('a file that is not saved (%s) can be saved again', async (reason, lastToast) => {
  const page = await openReport({ platform: 'windows', failing: { saveFileToDisk: reason } })
  for (const control of ['export', 'send-export']) await page.tap(control)
  expect([page.phone.toasts.at(-1), page.has('send-export')]).toEqual([lastToast, true])
})

test('an export clears away the files of earlier launches', async () => {
  const page = await openReport()
  page.phone.files.set('wxfile://usr/old.xlsx', 'marks')
  await page.tap('export')
  expect([...page.phone.files.keys()]).toEqual([`wxfile://usr/${REPORT_FILE}`])
})

test('deleting the account removes every file that the app has written', async () => {
  const page = await cloud.open('account/pages/settings')
  await page.tap('export')
  page.phone.files.set('wxfile://usr/report.xlsx', 'marks')
  await page.tap('delete-account')
  expect([cloud.hasConsent, page.phone.files.size]).toEqual([false, 0])
})

describe('a prepared export', () => {
  test.each([
    ['account/pages/settings', 'send-export'],
    ['classroom/pages/report', 'send-export'],
    ['classroom/pages/set', 'send-file-0'],
  ])('is taken back when %s is shown again', async (route, send) => {
    const page = await cloud.open(route, { query: { ...ids, id: ids.classId } })
    await page.tap('export')
    expect(page.has(send)).toBe(true)
    await page.hide()
    await page.show()
    expect(page.has(send)).toBe(false)
  })

  test.each([0, 2000])('is dropped by a change of settings, if it takes %i ms', async (ms) => {
    if (ms > 0) cloud.actions.exportData = delayed(ms, cloud.actions.exportData)
    const page = await cloud.open('account/pages/settings')
    for (const control of ['export', 'animal-panda']) await page.tap(control)
    await page.advance(ms)
    expect(page.has('send-export')).toBe(false)
    await page.tap('export')
    await page.advance(ms)
    await page.tap('send-export')
    expect(page.phone.sharedFiles[0].content).toContain('panda')
  })

  test('is written again after a minute, with what a pupil has answered since', async () => {
    const page = await openReport()
    await page.tap('export')
    await work.answer('ann', ids.assignment)
    await page.advance(MINUTE_MS + 1)
    await page.tap('send-export')
    expect([page.phone.sharedFiles, page.phone.toasts.at(-1)]).toEqual([
      [],
      expect.stringContaining('重新导出'),
    ])
    await page.tap('send-export')
    expect(sentSheets(page)['完成情况'][1]).toContain('已完成')
  })

  test('takes its toast with it when it has been sent', async () => {
    const page = await openReport()
    await page.tap('export')
    const hideToast = jest.spyOn((globalThis as any).wx, 'hideToast')
    await page.tap('send-export')
    expect([page.has('send-export'), hideToast.mock.calls.length]).toEqual([false, 1])
  })
})

test('two sets of one name are two columns, on the page and in the workbook', async () => {
  const twin = await work.assign(ids.classId, { source: await work.storeSet(ids.classId, [BIRD]) })
  await work.answer('ann', ids.assignment)
  await work.answer('ann', twin, '鲸')
  const page = await openReport()
  for (const control of ['tab-topics', 'export', 'send-export']) await page.tap(control)
  expect(page.all('topic-').map((id) => page.text(id))).toEqual(['(1) 第一课', '(2) 第一课'])
  expect(sentSheets(page)['知识点正确率']).toEqual([
    ['姓名', '(1) 第一课', '(2) 第一课'],
    [expect.any(String), 100, 0],
  ])
})

test('a Traditional phone gets the Traditional twin of the workbook, but for what was typed', async () => {
  await work.answer('ann', ids.assignment, '鲸')
  const exportIn = async (language: string) => {
    const page = await openReport({ language })
    for (const control of ['export', 'send-export']) await page.tap(control)
    return JSON.stringify(sentSheets(page)).replace(/第一课|哪个是鸟|鲸/g, '')
  }
  const traditional = await exportIn('zh_TW')
  expect(traditional).toContain('完成情況')
  expect(toTraditional(traditional)).toBe(traditional)
})
