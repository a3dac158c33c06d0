import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Locator, Page } from 'playwright-core'
import { launchChromium } from '../../tools/chromium'
import type { Drop } from '../../tools/cloud/watch/snapshots'
import type { SubscribeMessage } from '../../tools/cloud/wechat/subscriptions'
import { ROOT } from '../../tools/paths'
import type { SharedCard } from '../../tools/preview/cards'
import type { LiveSwitches, SetDataCall } from '../../tools/preview/remote'
import {
  DEFAULT_PLAYER,
  DEFAULT_WIDTH,
  storagePrefix,
  writeSwitches,
  type Switches,
} from '../../tools/preview/switches'

const DEFAULT_HEIGHT = 760
const ACTION_TIMEOUT_MS = 10_000
export const READING_MS = 320
export const NEARBY_PX = 50
const LOAD_TIMEOUT_MS = 30_000

export interface PhoneOptions extends Partial<Omit<Switches, 'card'>> {
  /** Launches from this card: in `group`, or else in a private chat. */
  card?: SharedCard
  height?: number
  /** Device pixels to a CSS pixel, for sharper screenshots. */
  scale?: number
  /** Whether taps come from a finger; otherwise they come from a mouse. */
  touch?: boolean
  /** What the player's storage holds at the first launch. */
  storage?: Record<string, unknown>
}

export interface Stage {
  url: string
  browser: Browser
  /** Launches the app on a new phone, which shares only the cloud with the others. */
  openPhone(options?: PhoneOptions): Promise<Phone>
  close(): Promise<void>
}

export interface StageOptions {
  /** Another mini-program's folder. */
  root?: string
  /** Another server, which prints its address. */
  script?: string
}

/** Chromium, and `npm start`'s server on a free port with an empty database. */
export async function startStage({
  root,
  script = 'tools/start.ts',
}: StageOptions = {}): Promise<Stage> {
  const browser = await launchChromium()
  const dataDir = mkdtempSync(path.join(tmpdir(), 'forest-club-'))
  const server = spawn(process.execPath, ['--import', 'tsx', script], {
    cwd: ROOT,
    env: { ...process.env, PORT: '0', DATA_DIR: dataDir, PREVIEW_ROOT: root ?? '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')

  async function close(): Promise<void> {
    await browser.close()
    server.kill()
    await exited
    rmSync(dataDir, { recursive: true, force: true })
  }

  const url = await new Promise<string | undefined>((resolve) => {
    server.on('exit', () => resolve(undefined))
    server.stdout.on('data', (output) => {
      const [address] = /http:\/\/\S+/.exec(String(output)) ?? []
      if (address) resolve(address)
    })
  })
  if (!url) {
    await close()
    throw new Error('The server stopped before it printed its address')
  }
  return { url, browser, close, openPhone: (options = {}) => openPhone(browser, url, options) }
}

export async function openPhone(
  browser: Browser,
  origin: string,
  options: PhoneOptions,
): Promise<Phone> {
  const { height = DEFAULT_HEIGHT, scale, touch = false, storage = {}, card, ...switches } = options
  const localStorage = Object.entries(storage).map(([key, value]) => ({
    name: storagePrefix(switches.player ?? DEFAULT_PLAYER) + key,
    value: JSON.stringify(value),
  }))
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: switches.width ?? DEFAULT_WIDTH, height },
    deviceScaleFactor: scale,
    hasTouch: touch,
    permissions: ['clipboard-read', 'clipboard-write'],
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  })
  context.setDefaultTimeout(ACTION_TIMEOUT_MS)
  const phone = new Phone(await context.newPage(), switches, touch)
  await phone.restart({ ...switches, card: card?.id })
  return phone
}

export class Phone {
  /** Every fault since the phone was opened: uncaught errors, missing APIs, `console.error`. */
  readonly errors: string[] = []
  private taps: { x: number; y: number; at: number }[] = []

  constructor(
    readonly page: Page,
    private switches: Partial<Switches>,
    private readonly hasTouch: boolean,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message))
    page.on('console', (message) => {
      // The browser also logs each call that the cloud refuses, which is the app's to handle.
      const isFault = message.type() === 'error' && !message.text().startsWith('Failed to load')
      if (isFault) this.errors.push(message.text())
    })
  }

  /** Everything with this test id, or one that matches, on the current page or over it. */
  find(testId: string | RegExp): Locator {
    return this.page.getByTestId(testId).and(this.page.locator(':not([inert] *)'))
  }

  /** Whether it is there now; `find(testId).waitFor()` waits for it. */
  async has(testId: string | RegExp): Promise<boolean> {
    return (await this.find(testId).count()) > 0
  }

  /** As a person does, it reads what has come under the finger before it taps there again. */
  async tap(testId: string | RegExp, index = 0): Promise<void> {
    const target = this.find(testId).nth(index)
    const { x, y } = await this.centreOf(target)
    // The app does not hear of every tap, so any recent one may be the last that it knows.
    const recent = this.taps.filter((tap, age) => age === 0 || Date.now() - tap.at < READING_MS)
    if (recent.some((tap) => Math.hypot(x - tap.x, y - tap.y) < NEARBY_PX)) await sleep(READING_MS)
    await this.explained(this.hasTouch ? target.tap() : target.click())
    this.taps = [{ x, y, at: Date.now() }, ...recent]
  }

  /** Taps an element, and after `gapMs` whatever then lies at that point. */
  async doubleTap(testId: string | RegExp, gapMs: number): Promise<void> {
    await this.find(testId).first().tap({ trial: true })
    await sleep(READING_MS)
    const { x, y } = await this.centreOf(this.find(testId).first())
    const first = this.page.touchscreen.tap(x, y)
    await sleep(gapMs)
    await Promise.all([first, this.page.touchscreen.tap(x, y)])
    this.taps = [{ x, y, at: Date.now() }]
  }

  private async centreOf(target: Locator): Promise<{ x: number; y: number }> {
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = (await this.explained(target.boundingBox())) ?? {}
    return { x: x + width / 2, y: y + height / 2 }
  }

  async longPress(testId: string | RegExp, index = 0): Promise<void> {
    await this.explained(this.find(testId).nth(index).click({ delay: 600 }))
  }

  async type(testId: string, text: string): Promise<void> {
    await this.explained(this.find(testId).locator('input, textarea').fill(text))
  }

  text(testId: string | RegExp, index = 0): Promise<string> {
    return this.explained(this.find(testId).nth(index).innerText())
  }

  /** The open pages with their queries, bottom first. */
  pages(): Promise<string[]> {
    return this.page.evaluate(() => window.preview!.pages())
  }

  /** Calls `wx[name]` as a page would. */
  wx(name: string, ...values: unknown[]): Promise<unknown> {
    return this.page.evaluate(`wx.${name}(...${JSON.stringify(values)})`)
  }

  /** The `setData` calls since this was last asked. */
  takeSetDataCalls(): Promise<SetDataCall[]> {
    return this.page.evaluate(() => window.preview!.takeSetDataCalls())
  }

  /** The cards that this player has shared, oldest first. */
  sharedCards(): Promise<SharedCard[]> {
    return this.page.evaluate(() => window.preview!.sharedCards())
  }

  /** Opens a card while the app is running: in a group, or else in a private chat. */
  openCard({ id }: SharedCard, group?: string): Promise<void> {
    return this.page.evaluate((at) => window.preview!.openCard(at.id, at.group), { id, group })
  }

  /** The subscribe messages that this player has been sent, oldest first. */
  async messages(): Promise<SubscribeMessage[]> {
    const headers = { 'x-openid': this.switches.player ?? DEFAULT_PLAYER }
    const response = await this.page.request.get('/wechat/messages', { headers })
    return (await response.json()).data
  }

  openMessage({ page = '' }: SubscribeMessage): Promise<void> {
    return this.page.evaluate((url) => window.preview!.openMessage(url), page)
  }

  /** Ends every `watch()` of this phone, with `onError` unless told to be silent. */
  dropWatches(how?: Drop): Promise<void> {
    return this.page.evaluate((manner) => window.preview!.dropWatches(manner), how)
  }

  /** Changes the theme or the network under the running app. */
  async flip(changes: LiveSwitches): Promise<void> {
    this.switches = { ...this.switches, ...changes }
    await this.page.evaluate((live) => window.preview!.flip(live), changes)
  }

  /** Launches the app again with its storage kept, at the first page unless told another. */
  async restart(changes: Partial<Switches> = {}): Promise<void> {
    this.switches = { ...this.switches, page: '', card: undefined, group: '', ...changes }
    const patience = { timeout: LOAD_TIMEOUT_MS }
    await this.page.goto(`/phone${writeSwitches(this.switches)}`, patience)
    await this.page.locator('phone-page:visible, phone-faults').first().waitFor(patience)
  }

  async screenshot(file: string): Promise<void> {
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll('wx-image')]
        .flatMap((image) => image.shadowRoot?.querySelector('img') ?? [])
        .concat(...document.images)
        .every((picture) => picture.complete),
    )
    await this.page.screenshot({ path: file, animations: 'disabled' })
  }

  close(): Promise<void> {
    return this.page.context().close()
  }

  /** A control that never comes is most often the result of an earlier fault. */
  private async explained<T>(action: Promise<T>): Promise<T> {
    try {
      return await action
    } catch (cause) {
      if (this.errors.length === 0) throw cause
      throw new Error(`${String(cause)}\nThe app's faults:\n${this.errors.join('\n')}`)
    }
  }
}
