import type { Screen } from '../support/forestPlayer'
import { NEARBY_PX, READING_MS, type Phone } from './support'

export const FAST_BOTS = { settings: { format: 1, fastBots: true } }

/**
 * A table on a touch phone in Chromium, for `playToTheEnd`. It waits neither for animations nor to read:
 * between two taps in one place, it touches the table's far margin.
 */
export function screenOf(phone: Phone): Screen {
  const { touchscreen } = phone.page
  const { width } = phone.page.viewportSize()!
  let finger: number[] | undefined
  return {
    async controls() {
      const controls = await phone
        .find(/^(dock|chip|hand|clearing|sheet|notice)-/)
        .evaluateAll((all) => {
          for (const animation of document.getAnimations()) animation.finish()
          return all.map(
            (each) => each.dataset.testid + (each.ariaDisabled === 'true' ? ':off' : ''),
          )
        })
      // The test taps this one itself, perhaps where the last move was made.
      if (controls.includes('dock-result')) await phone.page.waitForTimeout(READING_MS)
      return controls
    },
    async tap(testId) {
      const [x, y] = await phone.page.evaluate((id) => {
        const control = document.querySelector(`[data-testid="${id}"]:not([inert] *)`)!
        control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
        const box = control.getBoundingClientRect()
        return [box.x + box.width / 2, box.y + box.height / 2]
      }, testId)
      if (!finger || Math.hypot(x - finger[0], y - finger[1]) < NEARBY_PX)
        await touchscreen.tap(x < width / 2 ? width - 1 : 1, y)
      finger = [x, y]
      await touchscreen.tap(x, y)
    },
    wait: () => phone.page.waitForTimeout(100),
  }
}

/** From the home page and back to it. Results are uploaded only after this. */
export async function giveConsent(phone: Phone): Promise<void> {
  for (const id of ['enrol', 'grade-3', 'agree', 'consent']) await phone.tap(id)
  await phone.find('open-forest').waitFor()
}
