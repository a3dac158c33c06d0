import type { MountedPage } from './mountPage'

/** Starts app.ts behind the page, which `mountPage` does not. */
export async function launchApp(page: MountedPage) {
  let app!: { onLaunch(): void; onShow(): void }
  Object.assign(globalThis, { App: (options: typeof app) => (app = options) })
  jest.requireActual('../../miniprogram/app')
  app.onLaunch()
  app.onShow()
  await page.advance(0)
  return app
}
