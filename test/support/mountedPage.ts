import { setImmediate as nextTurn } from 'node:timers/promises'
import exparser from 'miniprogram-exparser'
import type { Phone, SharedCard } from './phone'
import type { LoadedPage } from './runtime'
import { Rendered } from './tree'

const MAX_SETTLE_STEPS = 10_000
const TOUCH_EVENTS = ['tap', 'longpress']
const DOUBLE_TAP_MS = 250

let finger = { x: 0, testId: '', at: 0 }

/**
 * A page, seen and used as a person would. Each action resolves once the promises that it started
 * have run, with the clock standing still, and rejects with whatever the page threw meanwhile.
 */
export class MountedPage {
  private mounted = true

  constructor(
    private readonly page: LoadedPage,
    readonly phone: Phone,
  ) {}

  get storage(): Phone['storage'] {
    return this.phone.storage
  }

  get data(): Record<string, any> {
    return this.page.instance.data
  }

  /** Gives a component that is mounted by itself its properties. */
  setData(changes: Record<string, unknown>): void {
    this.page.instance.setData(changes)
  }

  /** The UTF-8 size of every `setData` so far, of the page and its components, oldest first. */
  setDataBytes(): number[] {
    return [...this.phone.setDataBytes]
  }

  /** The visible test ids that start with `prefix`, in reading order. */
  all(prefix = ''): string[] {
    return this.root()
      .subtree()
      .flatMap((each) => (each.testId?.startsWith(prefix) && !each.hidden ? [each.testId] : []))
  }

  has(testId: string): boolean {
    return this.all().includes(testId)
  }

  /** The visible text of one element, or of the whole page. */
  text(testId?: string): string {
    return (testId === undefined ? this.root() : this.find(testId)).text()
  }

  /** An attribute's value as the template gave it: `disabled="{{false}}"` is `false`. */
  attribute(testId: string, name: string): unknown {
    return this.find(testId).attribute(name)
  }

  /**
   * There is no layout, so a tap lands somewhere new unless it is the second half of a double tap: an
   * `advance` of up to 250 ms after a tap on the same element, or on one that has gone. A tap on a
   * `<button open-type="share">` also shares the page.
   */
  async tap(testId: string): Promise<void> {
    const touched = this.find(testId).surface()
    const isShare = touched.tag === 'button' && touched.attribute('open-type') === 'share'
    const gap = Date.now() - finger.at
    const isInPlace = testId === finger.testId || !this.has(finger.testId)
    await this.tapAt(
      testId,
      gap > 0 && gap <= DOUBLE_TAP_MS && isInPlace ? finger.x : finger.x + 100,
    )
    const { id, dataset } = touched.node as { id?: string; dataset?: object }
    if (isShare) await this.askForCard({ from: 'button', target: { id, dataset } })
  }

  /** Taps an element that has come to lie under the finger, where the last tap was. */
  tapInPlace(testId: string): Promise<void> {
    return this.tapAt(testId, finger.x)
  }

  /** Shares the page from the capsule's menu. */
  async share(): Promise<SharedCard> {
    if (!this.phone.shareMenu.isShown) throw new Error('The page has hidden its share menu')
    return this.askForCard({ from: 'menu' })
  }

  longPress(testId: string): Promise<void> {
    return this.trigger(testId, 'longpress', { x: 0, y: 0 })
  }

  /** Types into the field that is, or is inside, the element. */
  async input(testId: string, value: string): Promise<void> {
    const inside = this.find(testId).subtree()
    const field = inside.find(({ tag }) => tag === 'input' || tag === 'textarea')
    if (!field) throw this.refusal(testId, 'holds no input or textarea')
    await this.send(testId, field, 'input', { value, cursor: value.length })
  }

  /** Sends any event, such as a switch's `change` with `{ value: true }`. Only touches bubble. */
  async trigger(testId: string, event: string, detail: object = {}): Promise<void> {
    const element = this.find(testId)
    await this.send(
      testId,
      TOUCH_EVENTS.includes(event) ? element.surface() : element,
      event,
      detail,
    )
  }

  /** Lets `ms` pass on the fake clock. */
  async advance(ms: number): Promise<void> {
    await jest.advanceTimersByTimeAsync(ms)
    await this.flush()
  }

  /** Waits for the cloud's answers and runs timers, until the page has nothing left to do. */
  async settle(): Promise<void> {
    finger.at = 0
    for (let step = 0; step < MAX_SETTLE_STEPS; step++) {
      await this.flush()
      if (this.phone.unansweredCalls.size > 0) await Promise.allSettled(this.phone.unansweredCalls)
      else if (jest.getTimerCount() > 0) jest.advanceTimersToNextTimer()
      else return
    }
    throw new Error(`Still busy after ${MAX_SETTLE_STEPS} timers: use advance(ms) if one repeats`)
  }

  /** Opens the page, in WeChat's order: attached, onLoad, onShow, ready, onReady. */
  async open(query: Record<string, string>): Promise<void> {
    this.page.attach()
    this.callHook('onLoad', query)
    await this.show()
    this.callHook('onReady')
    await this.flush()
  }

  show(): Promise<void> {
    this.page.instance._exparserNode.triggerPageLifeTime('show')
    this.callHook('onShow')
    return this.flush()
  }

  hide(): Promise<void> {
    this.page.instance._exparserNode.triggerPageLifeTime('hide')
    this.callHook('onHide')
    return this.flush()
  }

  /** Closes the page. Its timers die with it, as they do when WeChat quits. */
  unmount(): void {
    if (!this.mounted) return
    this.mounted = false
    this.callHook('onUnload')
    this.page.detach()
    jest.clearAllTimers()
    this.rethrow()
  }

  private tapAt(testId: string, x: number): Promise<void> {
    finger = { x, testId, at: Date.now() }
    return this.trigger(testId, 'tap', { x, y: 0 })
  }

  private async askForCard(source: object): Promise<SharedCard> {
    const { instance } = this.page
    if (typeof instance.onShareAppMessage !== 'function') {
      throw new Error('The page has no onShareAppMessage')
    }
    const { promise, ...content } = instance.onShareAppMessage(source) ?? {}
    const card = this.phone.sendCard((await promise) ?? content)
    await this.flush()
    return card
  }

  private async flush(): Promise<void> {
    await nextTurn()
    this.rethrow()
  }

  /** The runtime catches what a handler throws, which would let a broken page pass. */
  private rethrow(): void {
    const errors = this.phone.faults.splice(0)
    if (errors.length > 0) throw errors[0]
  }

  private callHook(name: string, ...args: unknown[]): void {
    const { instance } = this.page
    const hook = instance[name] as ((...args: unknown[]) => unknown) | undefined
    const outcome = hook?.apply(instance, args)
    Promise.resolve(outcome).catch(this.phone.report)
  }

  private async send(testId: string, to: Rendered, event: string, detail: object): Promise<void> {
    if (to.hidden) throw this.refusal(testId, 'is hidden')
    if (to.disabled) throw this.refusal(testId, 'is disabled')
    const bubbles = TOUCH_EVENTS.includes(event)
    this.phone.isInTap = event === 'tap'
    exparser.triggerEvent(to.node, event, detail, {
      bubbles,
      composed: bubbles,
      capturePhase: bubbles,
    })
    this.phone.isInTap = false
    await this.flush()
  }

  private root(): Rendered {
    if (!this.mounted) throw new Error('The page has been unmounted')
    return new Rendered(this.page.instance._exparserNode)
  }

  private find(testId: string): Rendered {
    const matches = this.root()
      .subtree()
      .filter((each) => each.testId === testId)
    const visible = matches.filter(({ hidden }) => !hidden)
    if (visible.length === 1) return visible[0]
    if (visible.length > 1) throw this.refusal(testId, `is on ${visible.length} elements`)
    throw this.refusal(testId, matches.length > 0 ? 'is hidden' : 'is not on the page')
  }

  private refusal(testId: string, reason: string): Error {
    return new Error(`Test id '${testId}' ${reason}. Present: ${this.all().join(', ') || 'none'}`)
  }
}
