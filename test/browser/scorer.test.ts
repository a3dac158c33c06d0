import { forestOf, sheetOf, storageWith } from '../scorer/support'
import { giveConsent } from './forestScreen'
import { startStage, type Phone, type Stage } from './support'

const SCORER = 'games/pages/scorer/index'

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

async function tap(phone: Phone, ids: string) {
  for (const id of ids.split(' ')) await phone.tap(id)
}

const until = (phone: Phone, id: string, text: RegExp) =>
  phone.find(id).filter({ hasText: text }).waitFor()

test('two phones score one table from a card, and what was entered offline follows from the home page', async () => {
  const [ann, bob] = await Promise.all([
    stage.openPhone({ player: 'ann', width: 320, height: 568 }),
    stage.openPhone({ player: 'bob', width: 430, theme: 'dark', language: 'zh_TW' }),
  ])
  await Promise.all([giveConsent(ann), giveConsent(bob)])
  await tap(ann, 'wx-tab-2 games-scorer start pick-linden options share-table create')
  expect(await ann.text('room-code')).toMatch(/^\w{6}$/)
  await tap(ann, 'invite wx-modal-confirm start')
  expect(await ann.text('total-0')).toBe('3')

  await bob.openCard((await ann.sharedCards())[0])
  await tap(bob, 'pick-linden next-tree pick-linden')
  await until(ann, 'total-1', /^6$/)
  expect(await ann.text('total-0')).toBe('1')
  await until(bob, 'link', /已同步/)

  await bob.flip({ network: 'off' })
  await tap(bob, 'next-tree pick-linden results wx-home')
  await ann.tap('results')
  await until(ann, 'headline', /暂时领先/)
  await bob.flip({ network: 'on' })
  await until(ann, 'link', /云端已核对/)
  expect(await ann.text('final-1')).toBe('9')

  await ann.restart({ page: SCORER, network: 'off' })
  await tap(ann, 'results make-poster')
  await ann.find('poster').waitFor()
  expect([...ann.errors, ...bob.errors]).toEqual([])
})

test('two phones that meet by code share the blame for a card, and one who leaves changes nothing', async () => {
  const firs = (count: number) =>
    storageWith(sheetOf([forestOf(Array(count).fill({ center: 'silver-fir' }))]))
  const phones = await Promise.all([
    stage.openPhone({ player: 'dan', storage: firs(4) }),
    stage.openPhone({ player: 'eve', storage: firs(3) }),
  ])
  const [dan, eve] = phones
  await Promise.all(
    phones.map(async (phone) => {
      await giveConsent(phone)
      await tap(phone, 'wx-tab-2 games-scorer options share-table')
    }),
  )
  await dan.tap('create')
  await eve.type('code', await dan.text('room-code'))
  await Promise.all([tap(dan, 'start results'), tap(eve, 'join results')])
  // The box has six.
  await Promise.all(phones.map((phone) => until(phone, 'doubt-0', /一起核对/)))
  expect(await eve.text('doubt-0')).toBe(await dan.text('doubt-0'))

  await tap(eve, 'edit options leave wx-modal-confirm')
  await eve.find('share-table').waitFor()
  await dan.restart({ page: SCORER })
  await until(dan, 'link', /已同步/)
  expect([await dan.has('seat-1'), dan.errors, eve.errors]).toEqual([true, [], []])
})

test('a double tap on a tree plants it, and enters nothing above it', async () => {
  const phone = await stage.openPhone({ player: 'fay', page: SCORER, touch: true })
  await phone.tap('start')
  await phone.doubleTap('pick-beech', 160)
  await phone.find('cursor-0-top').waitFor()
  expect(await phone.find(/^tile-/).count()).toBe(1)
})

test('on the smallest phone, every choice and the whole tree are in view, and large enough to tap', async () => {
  const phone = await stage.openPhone({ player: 'cat', width: 320, height: 568, page: SCORER })
  await tap(phone, 'box-alpine box-edge players-5 start pick-oak slot-0-left')
  const boxOf = async (id: string) => (await phone.find(id).boundingBox())!
  const ids = ['slot-0-bottom', 'question', 'more', 'undo', 'results', 'seat-4']
  const [slot, question, more, undo, ...others] = await Promise.all(ids.map(boxOf))
  expect(slot.y + slot.height).toBeLessThanOrEqual(question.y)
  expect(more.y + more.height).toBeLessThanOrEqual(undo.y)
  for (const { x, y, width, height } of [slot, more, undo, ...others]) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)
    expect([x + width <= 320, y + height <= 568]).toEqual([true, true])
  }
  expect(phone.errors).toEqual([])
})
