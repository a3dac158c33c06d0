// A second tap at a table must do nothing, and quick deliberate play must lose nothing.

import { matchAt } from '../support/arrangements'
import { storageWith } from '../support/forestGames'
import * as forestTable from '../support/forestTable'
import { mountPage, type MountedPage } from '../support/mountPage'
import { delayed, StandInCloud } from '../support/standInCloud'
import * as valeGames from '../support/valeGames'
import * as valeTable from '../support/valeTable'

const GAPS = [160, 250]
const READING_MS = 300

const movesOf = (page: MountedPage, game: string): string[] =>
  (page.storage.get(`save:${game}`) as any).record.moves.map(({ type }) => type)

async function doubleTap(page: MountedPage, gap: number, first: string, second = first) {
  await page.tap(first)
  await page.advance(gap)
  await page.tapInPlace(second)
}

describe.each(GAPS)('a double tap of %i ms', (gap) => {
  test('claims one card, though the same seat claims next', async () => {
    const storage = storageWith(valeGames.dealt({ seats: ['easy', 'person'] }))
    const page = await mountPage(valeTable.VALE_TABLE, { storage })
    await page.settle()
    await doubleTap(page, gap, 'dock-claim')
    expect(page.all('claim-')).toHaveLength(1 + 1)
  })

  test.each(['dock-draw', 'deck'])('on %s draws one card', async (control) => {
    const page = await forestTable.mountPosition({})
    await doubleTap(page, gap, control)
    expect(movesOf(page, 'forest')).toEqual(['draw'])
  })

  test('on 发动 leaves the next question open', async () => {
    const field = ['Nessie', 'Salamander', 'Charybdis']
    const page = await valeTable.mountPosition({ field, claims: [], rivals: [{ claims: [] }] })
    await page.tap('dock-end-turn')
    await page.settle()
    expect(page.text('dock-confirm')).toBe('发动')
    await doubleTap(page, gap, 'dock-confirm')
    expect(movesOf(page, 'vale').filter((type) => type === 'activate')).toHaveLength(1)
  })

  test('takes one move back', async () => {
    const page = await forestTable.mountPosition({ clearing: ['oak', 'beech'] })
    for (const name of ['oak', 'beech']) {
      await page.tap(page.clearing(name))
      await page.tap('dock-take')
    }
    await doubleTap(page, gap, 'dock-undo')
    expect(page.all('hand-')).toEqual([page.hand('oak')])
  })

  test('leaves a card chosen', async () => {
    const page = await forestTable.mountPosition({ hand: ['birch'] })
    await doubleTap(page, gap, page.face('birch'))
    expect(page.has('dock-play')).toBe(true)
  })

  test('on the cover or a sheet reaches nothing beneath', async () => {
    const page = await forestTable.mountPosition({}, { seats: ['person', 'person'] })
    await doubleTap(page, gap, 'notice-action', 'deck')
    await page.tap('menu')
    await doubleTap(page, gap, 'sheet-close', 'deck')
    expect(movesOf(page, 'forest')).toEqual([])
  })

  test('on the last draw does not skip the final table', async () => {
    const page = await forestTable.mountPosition({ deck: ['winter'], winters: 2 })
    await doubleTap(page, gap, 'dock-draw', 'dock-result')
    expect(page.phone.navigations).toEqual([])
  })
})

test('a card and then the dock, 100 ms apart, are played each time', async () => {
  const page = await forestTable.mountPosition({ clearing: ['oak', 'beech'] })
  for (const id of [page.face('oak'), 'dock-take', page.face('beech'), 'dock-take']) {
    await page.tap(id)
    await page.advance(id === 'dock-take' ? 0 : 100)
  }
  expect(movesOf(page, 'forest')).toEqual(['take', 'take'])
})

test('a finger that keeps tapping is heard once the new question can have been read', async () => {
  const page = await forestTable.mountPosition({})
  await doubleTap(page, 200, 'dock-draw')
  await page.advance(200)
  await page.tapInPlace('dock-draw')
  expect(movesOf(page, 'forest')).toEqual(['draw', 'draw'])
})

test.each(['dock-draw', 'deck'])(
  'on a slow network, %s ignores a tap that meets the cloud’s answer',
  async (control) => {
    const cloud = new StandInCloud()
    const { id } = await matchAt(cloud, {})
    const page = await cloud.open('games/pages/forest-table', { query: { match: id } })
    await page.advance(0)
    cloud.actions.move = delayed(2000, cloud.actions.move)
    await page.tap(control)
    await page.advance(2000)
    await page.advance(100)
    await page.tapInPlace(control)
    expect([page.text('dock-title'), cloud.sent('move').length]).toEqual(['再拿一张', 1])
    await page.advance(READING_MS)
    await page.tapInPlace(control)
    expect(cloud.sent('move')).toHaveLength(2)
  },
)
