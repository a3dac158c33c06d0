import { seededRandom } from '../../miniprogram/utils/core/random'
import { nextForestTap, playToTheEnd, type Screen } from '../support/forestPlayer'
import { nextValeTap } from '../support/valePlayer'
import { giveConsent, screenOf } from './forestScreen'
import { startStage, type Phone, type Stage } from './support'

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

async function enrolled(player: string) {
  const phone = await stage.openPhone({
    player,
    touch: true,
    storage: { settings: { format: 1, askEveryEffect: true } },
  })
  await giveConsent(phone)
  return phone
}

/** Reloads once, in the middle of a card's effect, and keeps the prompt from before and after. */
function reloadingOnce(
  phone: Phone,
  isInEffect: (controls: string[]) => boolean,
  prompts: string[],
): Screen {
  const screen = quickScreenOf(phone)
  return {
    ...screen,
    async controls() {
      const controls = await screen.controls()
      if (prompts.length > 0 || !isInEffect(controls)) return controls
      // Lets the cloud confirm a move that is so far only on this screen.
      await phone.page.waitForTimeout(1000)
      prompts.push(await phone.text('dock-title'))
      await phone.restart()
      await phone.tap('my-turn-0')
      prompts.push(await phone.text('dock-title'))
      return screen.controls()
    },
  }
}

/** A reply from the cloud can take a control away between seeing it and tapping it. */
function quickScreenOf(phone: Phone): Screen {
  const screen = screenOf(phone)
  return { ...screen, tap: (id) => screen.tap(id).catch(() => undefined) }
}

test.each([
  { game: 'forest', choice: 0, nextTap: nextForestTap, inEffect: ['dock-skip', 'clearing-'] },
  { game: 'vale', choice: 1, nextTap: nextValeTap, inEffect: ['dock-all'] },
])(
  'two people finish $game on two phones, one reloading in the middle of an effect',
  async ({ game, choice, nextTap, inEffect }) => {
    const [ann, bob] = await Promise.all([enrolled(`ann-${game}`), enrolled(`bob-${game}`)])
    for (const id of [
      'wx-tab-2',
      'games-online',
      'create-room',
      `wx-sheet-${choice}`,
      'open-room',
      'invite',
      'wx-modal-confirm',
    ])
      await ann.tap(id)
    await ann.find('wx-modal').waitFor({ state: 'detached' })
    await bob.openCard((await ann.sharedCards())[0])
    await ann.find('room-seat-1').getByText('的').waitFor()
    await ann.tap('start-match')

    const prompts: string[] = []
    const isInEffect = (controls: string[]) =>
      inEffect.every((start) => controls.some((id) => id.startsWith(start)))
    await Promise.all([
      playToTheEnd(reloadingOnce(ann, isInEffect, prompts), seededRandom(1), nextTap),
      playToTheEnd(reloadingOnce(bob, isInEffect, prompts), seededRandom(2), nextTap),
    ])
    expect(prompts).toEqual([prompts[0], prompts[0]])

    const totals = async (phone: Phone) => {
      await screenOf(phone).tap('dock-result')
      expect(await phone.text('awards')).toMatch(/\+(50|80) EXP.*等级分/s)
      return [await phone.text('total-0'), await phone.text('total-1')]
    }
    expect(await totals(bob)).toEqual(await totals(ann))
    expect([...ann.errors, ...bob.errors]).toEqual([])
    await Promise.all([ann.close(), bob.close()])
  },
  400_000,
)
