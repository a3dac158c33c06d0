// A release that the cloud has left behind, and then the one that replaces it, on the same storage.

import { outcomeOf } from '../../miniprogram/utils/core/replay'
import { VERSIONS } from '../../miniprogram/utils/core/versions'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { classWithMe } from '../support/arrangements'
import { assignmentsOn, BIRD } from '../support/assignments'
import { openidOf } from '../support/club'
import { atDeckSize, playedOut, storageWith } from '../support/forestGames'
import { FOREST_TABLE } from '../support/forestTable'
import { launchApp } from '../support/launchApp'
import { mountPage, type MountedPage } from '../support/mountPage'
import { responseTo } from '../support/pupil'
import { ME, StandInCloud } from '../support/standInCloud'

const QUIZ = 'adventure/pages/quiz'
const SCIENCE = { query: { subject: 'science' } }

let cloud: StandInCloud
beforeEach(() => {
  cloud = new StandInCloud(1)
})

/** From now on the cloud is a release ahead of this phone, or with -1 behind. */
function moveCloud({ phone }: MountedPage, releases = 1) {
  phone.cloud = async (name, event) => {
    const versions = { ...event.versions, api: event.versions.api - releases }
    return (await cloud.run(name, { ...event, versions }, openidOf(ME))).reply
  }
}

async function answerRightly(page: MountedPage) {
  const asked = cloud.player.asked!
  for (const each of responseTo(asked, true)) await page.tap(`option-${each}`)
  if (asked.question.kind === 'multiple') await page.tap('submit')
}

/** The quiz, on which a right answer has just been refused as outdated. */
async function refusedAnswer() {
  const page = await cloud.open(QUIZ, SCIENCE)
  const app = await launchApp(page)
  moveCloud(page)
  await answerRightly(page)
  return { page, app }
}

const answered = () => cloud.player.profile.subjects.science.answered

describe('the offer', () => {
  test('waits for a refusal, and then restarts the app on the new release', async () => {
    const page = await cloud.open(QUIZ, SCIENCE)
    await launchApp(page)
    page.phone.downloadUpdate()
    expect(page.phone.modals).toEqual([])
    moveCloud(page)
    await answerRightly(page)
    expect(page.phone.modals).toMatchObject([{ title: '小程序需要更新', confirmText: '立即更新' }])
    expect(page.phone.update).toBe('applied')
  })

  test('explains while nothing is downloaded, and comes when something is', async () => {
    const { page } = await refusedAnswer()
    expect(page.phone.modals).toMatchObject([{ content: expect.stringContaining('还没下载') }])
    expect(page.text()).toContain('小程序需要更新')
    page.phone.downloadUpdate()
    await page.advance(0)
    expect(page.phone.update).toBe('applied')
  })

  test('once declined, comes again only after a return to the app', async () => {
    const { page, app } = await refusedAnswer()
    page.phone.modalAnswer = { confirm: false }
    page.phone.downloadUpdate()
    await page.tap('resend')
    expect([page.phone.modals.length, page.phone.update]).toEqual([2, 'downloaded'])
    app.onShow()
    await page.tap('resend')
    expect(page.phone.modals).toHaveLength(3)
  })

  test('is not made to an app that is ahead of the cloud, whose answer counts once it catches up', async () => {
    const page = await cloud.open(QUIZ, SCIENCE)
    await launchApp(page)
    const caughtUp = page.phone.cloud
    moveCloud(page, -1)
    await answerRightly(page)
    expect([page.phone.modals, page.text()]).toEqual([[], expect.stringContaining('云端正在更新')])
    page.phone.cloud = caughtUp
    await page.tap('resend')
    expect(answered()).toBe(1)
  })
})

describe('after the update', () => {
  test('an answer is sent once, ahead of the next question, even if the first launch is offline', async () => {
    const { page } = await refusedAnswer()
    await page.tap('resend')
    const { storage } = page
    await cloud.open(QUIZ, { ...SCIENCE, storage, cloud: undefined })
    cloud.calls.length = 0
    await cloud.open(QUIZ, { ...SCIENCE, storage })
    await cloud.open(QUIZ, { ...SCIENCE, storage })
    expect(cloud.calls.map(({ action }) => action)).toEqual(['answer', 'ask', 'ask'])
    expect(cloud.player.last?.verdict.isCorrect).toBe(true)
  })

  test('an answer that has been overtaken is dropped, and holds nothing up', async () => {
    const { storage } = (await refusedAnswer()).page
    const otherPhone = await cloud.open(QUIZ, SCIENCE)
    await answerRightly(otherPhone)
    await cloud.club.play(ME, 'answer', await cloud.club.rightAnswer(ME))
    const page = await cloud.open(QUIZ, { ...SCIENCE, storage })
    expect([page.data.phase, storage.keys().includes('held-calls')]).toEqual(['asking', false])
    expect(cloud.player.profile.answered).toBe(2)
  })

  test('a teacher’s latest edit is saved', async () => {
    const { classId } = await classWithMe(cloud, 'owner')
    const { set: setId } = await assignmentsOn(cloud.club).storeSet(classId, [BIRD], ME)
    const id = `${setId}-0`
    const page = await cloud.open('classroom/pages/edit', { query: { setId, id } })
    moveCloud(page)
    for (const stem of ['哪个会飞？', '哪个有羽毛？']) {
      await page.input('stem', stem)
      await page.tap('save')
    }
    await cloud.open('pages/home', { storage: page.storage })
    const question = { stem: '哪个有羽毛？' }
    expect(cloud.sent('editQuestion')).toMatchObject([{ setId, id, version: 1, question }])
    expect(await cloud.database.find('setQuestions')).toMatchObject([{ question }])
  })

  test('pasted questions become a draft', async () => {
    const { classId } = await classWithMe(cloud, 'owner')
    const page = await cloud.open('classroom/pages/import', { query: { classId } })
    moveCloud(page)
    await page.input('pasted', '1. 燕是鸟。（对）')
    await page.tap('read-text')
    await cloud.open('pages/home', { storage: page.storage })
    expect(cloud.sent('paste')).toMatchObject([{ classId, text: '1. 燕是鸟。（对）' }])
    expect(await cloud.database.find('drafts')).toMatchObject([{ classId, stage: 'read' }])
  })

  test('a finished game that was refused is sent', async () => {
    const record = playedOut({ seed: 7 })
    const { scores } = outcomeOf(forest, record)
    const { storage } = await cloud.open('pages/home')
    const table = await mountPage(FOREST_TABLE, {
      storage: { me: storage.get('me'), ...storageWith(record) },
    })
    await table.settle()
    table.phone.setOnline(true)
    moveCloud(table)
    await launchApp(table)
    expect(table.phone.modals).toMatchObject([{ title: '小程序需要更新' }])

    await launchApp(await cloud.open('pages/home', { storage: table.storage }))
    expect(cloud.sent('submit')).toMatchObject([{ record, scores }])
    expect(await cloud.database.find('results')).toMatchObject([{ scores }])
  })

  describe('a game saved under the earlier rules', () => {
    const today = playedOut({ seed: 3 }, atDeckSize(90))
    const earlier = { ...today, rulesVersion: VERSIONS.forest - 1 }

    test('goes on under today’s', async () => {
      const page = await mountPage(FOREST_TABLE, { storage: storageWith(earlier) })
      await page.tap('dock-draw')
      const { record } = page.storage.get('save:forest') as any
      expect([record.rulesVersion, record.moves.slice(0, -1)]).toEqual([
        VERSIONS.forest,
        today.moves,
      ])
    })

    test('is set aside whole if one of its moves is illegal now', async () => {
      const record = { ...earlier, moves: [...earlier.moves, { type: 'gone' }] }
      const page = await mountPage(FOREST_TABLE, { storage: storageWith(record) })
      expect(page.phone.modals).toMatchObject([{ content: expect.stringContaining('另一个版本') }])
      expect(page.storage.get('set-aside:0')).toMatchObject({ stored: { record } })
    })
  })
})
