import type { Locator } from 'playwright-core'

/** Waits until nothing clips or covers the middle three fifths of an element. */
export async function waitUntilInView(target: Locator): Promise<void> {
  await target.page().waitForFunction(
    (element) => {
      const { x, y, width, height } = element!.getBoundingClientRect()
      return [0.2, 0.8].every((share) =>
        element!.contains(document.elementFromPoint(x + width * share, y + height * share)),
      )
    },
    await target.elementHandle(),
  )
}
