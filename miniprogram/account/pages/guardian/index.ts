import { loadMe } from '../../../services/player'
import { screenTime } from '../../../services/screenTime'
import { appText } from '../../../text/index'
import { ask, setTitle, toast, wordFailure } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { render } from '../../../ui/render'
import { goBack } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import { isHasty, type Touch } from '../../../ui/taps'
import { coverIfResting } from '../../../ui/timekeeper'
import { range } from '../../../utils/core/lists'
import type { Failure } from '../../../utils/core/reply'
import { NO_LIMITS, type Guard, type Limits } from '../../../utils/guardian/limits'
import { FREE_GUESSES, isPinRefusal, mayReset, type Order } from '../../../utils/guardian/orders'
import { NO_TODAY, sectionsOf, stepped, todayOf, toggled } from '../../guardian/form'
import type { Field, Section } from '../../guardian/form'
import { give, keyOf, PIN_LENGTH } from '../../guardian/orders'
import { guardianText } from '../../text/guardian'

const GRANTS = [15, 30, 60]

type Stage = 'enter' | 'choose' | 'repeat' | 'open'

/** Kept out of `data`, and dropped when the page is hidden. */
interface Visit {
  typed: string
  /** The first typing of a new PIN. */
  chosen?: string
  /** Once the PIN has been accepted. */
  key?: number
  isBusy?: boolean
}

const visits = perInstance<Visit>()

function wordRefusal(failure: Failure, { type }: Order): string {
  if (type === 'rekey' && failure.code === 'UNREACHABLE') return guardianText().page.pinUnconfirmed
  const { guard, meter } = screenTime()
  if (!guard || !isPinRefusal(failure.code)) return wordFailure(failure)
  return guard.lockedUntil > meter.now
    ? guardianText().locked(appText().rest.moment(guard.lockedUntil, meter.now))
    : guardianText().wrongPin(Math.max(1, FREE_GUESSES - guard.wrong))
}

/** Says what has given way: the day's limit, the quiet hours, or both. */
function wordGrant(minutes: number, before: Guard | null): string {
  const { guard, meter } = screenTime()
  if (!guard) return ''
  const { granted, duration } = guardianText()
  const added = guard.limits.dailyMinutes > 0 ? granted(duration(minutes)) : ''
  const moved = guard.awakeUntil === before?.awakeUntil ? '' : todayOf(guard, meter).awake
  return [added, moved].filter(Boolean).join('，')
}

export default Component({
  properties: {},
  data: {
    t: guardianText().page,
    stage: 'enter' as Stage,
    prompt: guardianText().prompts.enter,
    dots: range(PIN_LENGTH),
    typed: 0,
    digits: Array.from('1234567890'),
    problem: '',
    reset: '',
    isChangingPin: false,
    today: NO_TODAY,
    grants: [] as { minutes: number; label: string }[],
    limits: NO_LIMITS,
    sections: [] as Section[],
    isChanged: false,
    isInAccount: false,
  },
  methods: {
    async onShow(): Promise<void> {
      setTitle(guardianText().page.title)
      this.lock()
      const { guard } = screenTime()
      await loadMe()
      if (!guard && !this.visit().key && screenTime().guard) this.lock()
    },
    onHide(): void {
      this.lock()
    },
    onUnload(): void {
      coverIfResting()
    },
    visit(): Visit {
      return visits.get(this) as Visit
    },
    lock(problem = ''): void {
      const { guard, meter } = screenTime()
      visits.set(this, { typed: '' })
      this.askForPin(guard && !mayReset(guard, meter.now) ? 'enter' : 'choose', problem)
    },
    askForPin(stage: Exclude<Stage, 'open'>, problem = ''): void {
      const { page, prompts } = guardianText()
      const { guard, meter } = screenTime()
      const reset = guard?.resetAt ? appText().rest.resetNotice(guard.resetAt, meter.now) : ''
      const isChangingPin = this.visit().key !== undefined
      render(this, { t: page, stage, prompt: prompts[stage], problem, reset, isChangingPin })
      this.type('')
    },
    type(typed: string): void {
      this.visit().typed = typed
      render(this, { typed: typed.length })
    },
    onErase(): void {
      if (!this.visit().isBusy) this.type(this.visit().typed.slice(0, -1))
    },
    async onDigit({ currentTarget }: Tap<{ digit: string }>): Promise<void> {
      const visit = this.visit()
      if (visit.isBusy) return
      this.type(visit.typed + currentTarget.dataset.digit)
      if (visit.typed.length < PIN_LENGTH) return
      const { stage, t } = this.data
      const key = keyOf(visit.typed)
      if (stage === 'enter') await this.send({ type: 'enter' }, key)
      else if (stage === 'choose') {
        visit.chosen = visit.typed
        this.askForPin('repeat')
      } else if (visit.typed !== visit.chosen) this.askForPin('choose', t.mismatch)
      else if (visit.key === undefined) await this.send({ type: 'claim', limits: NO_LIMITS }, key)
      else if (await this.send({ type: 'rekey', key })) toast(t.pinChanged)
    },

    /** Whether it was done. The page then shows the limits as they stand. */
    async send(order: Order, newKey?: number): Promise<boolean> {
      const visit = this.visit()
      if (visit.isBusy) return false
      const key = newKey ?? visit.key
      visit.isBusy = true
      const failure = await withSpinner(give(order, key))
      visit.isBusy = false
      // The guardian has left meanwhile, and the phone may be back with the child.
      if (visit !== this.visit()) return false
      const { guard } = screenTime()
      if (failure && this.data.stage === 'open' && !isPinRefusal(failure.code))
        toast(wordFailure(failure))
      else if (failure || !guard || order.type === 'forget')
        this.lock(failure ? wordRefusal(failure, order) : '')
      else {
        visit.key = order.type === 'rekey' ? order.key : key
        this.draw(order.type === 'grant' ? this.data.limits : guard.limits)
      }
      return !failure
    },
    draw(limits: Limits): void {
      const { guard, meter, isInAccount } = screenTime()
      if (!guard) return this.lock()
      const sections = sectionsOf(limits)
      const grants = guard.limits.dailyMinutes || guard.limits.quiet ? GRANTS : []
      render(this, {
        stage: 'open',
        today: todayOf(guard, meter),
        grants: grants.map((minutes) => ({ minutes, label: guardianText().duration(minutes) })),
        limits,
        sections,
        isChanged: JSON.stringify(sections) !== JSON.stringify(sectionsOf(guard.limits)),
        isInAccount,
      })
    },
    onToggle({ currentTarget }: Tap<{ name: keyof Limits }>): void {
      this.draw(toggled(this.data.limits, currentTarget.dataset.name))
    },
    onStep({ currentTarget: { dataset } }: Tap<{ field: Field; step: number }>): void {
      this.draw(stepped(this.data.limits, dataset.field, dataset.step))
    },
    async onSave(): Promise<void> {
      if (await this.send({ type: 'limit', limits: this.data.limits })) toast(this.data.t.saved)
    },
    async onGrant(touch: Tap<{ minutes: number }> & Touch): Promise<void> {
      if (isHasty(touch)) return
      const { minutes } = touch.currentTarget.dataset
      const before = screenTime().guard
      if (await this.send({ type: 'grant', minutes })) toast(wordGrant(minutes, before))
    },
    onChangePin(): void {
      this.askForPin('choose')
    },
    onKeepPin(): void {
      this.draw(this.data.limits)
    },
    async onRemove(): Promise<void> {
      const { t } = this.data
      if ((await ask(t.remove, t.removeHint, t.remove)) && (await this.send({ type: 'remove' })))
        goBack()
    },
    async onForgot(): Promise<void> {
      const { t } = this.data
      if (await ask(t.forgot, t.forgotHint, t.forgotConfirm)) await this.send({ type: 'forget' })
    },
  },
})
