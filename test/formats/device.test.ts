import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { gameById } from '../../miniprogram/utils/games'
import { scoreSheet } from '../../miniprogram/utils/scorer/score'
import { Stock } from '../../miniprogram/utils/scorer/stock'
import { useClub } from '../support/club'
import { installDevice } from './device'
import { frozen, generations, thaw } from './frozen'

const club = useClub()

/** The services as they are after a launch on this storage. */
async function launch(stored: Record<string, unknown>) {
  jest.resetModules()
  return {
    storage: installDevice(club, stored),
    ...(await import('../../miniprogram/games/services/scorerTables')),
    ...(await import('../../miniprogram/services/outbox')),
    ...(await import('../../miniprogram/services/finishedGames')),
    ...(await import('../../miniprogram/services/player')),
    ...(await import('../../miniprogram/games/services/savedGames')),
    ...(await import('../../miniprogram/services/screenTime')),
    ...(await import('../../miniprogram/services/setAside')),
    ...(await import('../../miniprogram/services/settings')),
    ...(await import('../../miniprogram/services/statistics')),
    ...(await import('../../miniprogram/services/storage')),
  }
}

describe.each(generations())('a phone of generation %i', (generation) => {
  const notes = frozen(generation, 'notes')
  /** One in the cloud and one in the outbox, and any that are left only as statistics. */
  const games = 2 + (notes.dropped ?? 0)
  let app: Awaited<ReturnType<typeof launch>>
  beforeEach(async () => {
    app = await launch(frozen(generation, 'device'))
  })

  test.each(['forest', 'vale'] as const)('plays its %s on to the same table', (id) => {
    const [game, { view, laterMoves, laterView }] = [gameById(id), notes.saves[id]]
    const local = app.loadGame(game).value!
    expect(game.view(local.state, 0)).toMatchObject(view as object)
    for (const move of laterMoves) expect(local.play([move])).toBeNull()
    expect(game.view(local.state, 0)).toMatchObject(laterView as object)
    expect(app.lastSetup(game)).toMatchObject({ rules: 'published', seats: ['person', 'easy'] })
  })

  test('finishes a Raccoon that had been given one card: two go to the cave, and two are drawn', () => {
    const local: any = app.loadGame(gameById('forest')).value
    expect(local.state.stack.at(-1)).toMatchObject({ mode: 'ACTION_RACCOON', given: 1 })
    const { hand } = structuredClone(local.state.players[0])
    const deckSize = local.state.deck.length
    expect(local.play([{ type: 'give', card: hand[0] }])).toBeNull()
    if (local.state.stack.at(-1).mode === 'ACTION_RACCOON') local.play([{ type: 'pass' }])
    expect(local.state.players[0].cave.at(-1)).toBe(hand[0])
    expect(local.state.players[0].hand).toHaveLength(hand.length - 1 + 2)
    expect(local.state.deck).toHaveLength(deckSize - 2)
  })

  test("opens Vale in the middle of a card's effect", () => {
    const { stack } = app.loadGame(gameById('vale')).value!.state as any
    expect(stack.at(-1)).toMatchObject({ mode: 'PICK', seat: 0, source: expect.any(Number) })
  })

  test('keeps its settings through a change to another', async () => {
    app.changeSettings({ fastBots: true })
    const { settings } = await launch({ settings: app.storage.get('settings') })
    const kept = { script: 'hant', sound: false, finishedGuides: ['forest'] }
    expect(settings()).toMatchObject({ ...kept, fastBots: true })
  })

  test('shows its player and statistics offline, and what was set aside', () => {
    expect(app.currentMe()?.profile).toMatchObject(notes.me.profile)
    expect(app.knownCareers()).toMatchObject([{ game: 'vale', games }])
    expect(app.everythingSetAside()).toMatchObject([{ key: 'save:forest', stored: 'torn' }])
  })

  test("keeps a guardian's 30 minutes a day, of which 20 were spent", () => {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(notes.phoneNow)
    const rests = [9, 1].map((minutes) => {
      app.countPlay(minutes * MINUTE_MS)
      return app.currentRest()?.reason
    })
    clock.mockRestore()
    expect(rests).toEqual([undefined, 'spent'])
  })

  test('opens the table that was being scored', () => {
    const table = app.loadTable(app.currentTableId()).value!
    expect(table).toMatchObject({ totals: [5, 1], unfinished: [] })
    expect(table.names).toEqual(['小明', ''])
    // The most lindens and two cards in the cave, against a birch.
    expect(scoreSheet(new Stock(table.sheet)).map(({ total }) => total)).toEqual([3 + 2, 1])
  })

  test('sends the answer that it held and the game in its outbox', async () => {
    await thaw(club, generation)
    expect(await app.loadCareers()).toMatchObject({ ok: true, data: [{ games }] })
    expect(app.finishedGames()).toMatchObject([{ status: 'stored', result: notes.waiting }])
    const { last } = await club.stored('ann')
    expect(last).toMatchObject({
      asked: { question: notes.question },
      verdict: { isCorrect: true },
    })
  })
})

test('a damaged copy of the player, of the first format, counts as absent', async () => {
  expect((await launch({ me: { format: 1, me: 'torn' } })).currentMe()).toBeNull()
})

describe('a value of a newer format', () => {
  const device = frozen(generations().at(-1)!, 'device')

  test.each(Object.keys(device))('under %s is neither opened nor overwritten', async (key: any) => {
    const newer = { ...device[key], format: 99 }
    const { read, readCopy, write, storage } = await launch({ [key]: newer })
    expect(() => read(key)).toThrow('newer version')
    expect(readCopy(key)).toBeNull()
    expect(write(key, {})).toBe(false)
    expect(storage.get(key)).toEqual(newer)
  })

  test('is set aside whole before new settings take its place', async () => {
    const newer = { format: 99, script: 'hant' }
    const app = await launch({ settings: newer })
    app.changeSettings({ sound: false })
    expect(app.storage.get('settings')).toMatchObject({ script: 'system', sound: false })
    expect(app.everythingSetAside()).toMatchObject([{ key: 'settings', stored: newer }])
  })
})
