import { currentRest, screenTime } from '../../services/screenTime'
import { appText } from '../../text/index'
import { ignore, setTitle } from '../../ui/chrome'
import { perInstance } from '../../ui/instances'
import { render } from '../../ui/render'
import { goBack, open } from '../../ui/routes'
import { coverIfResting } from '../../ui/timekeeper'

const LOOK_EVERY_MS = 1000

const timers = perInstance<number>()

/** Covers the page that was open, until the rest ends or a guardian lifts it. */
export default Component({
  properties: {},
  data: { t: appText().rest.page, isQuiet: false, comeBack: '', reset: '', isInMatch: false },
  methods: {
    onShow(): void {
      setTitle(appText().rest.page.title)
      wx.hideToast({ fail: ignore })
      timers.set(
        this,
        setInterval(() => this.look(), LOOK_EVERY_MS),
      )
      this.look()
    },
    onHide(): void {
      clearInterval(timers.get(this) ?? 0)
    },
    onUnload(): void {
      this.onHide()
      coverIfResting()
    },
    look(): void {
      const rest = currentRest()
      if (!rest) return goBack()
      const { page, comeBack, resetNotice } = appText().rest
      const { guard, meter } = screenTime()
      render(this, {
        t: page,
        isQuiet: rest.reason === 'quiet',
        comeBack: comeBack(rest.until, meter.now),
        reset: guard?.resetAt ? resetNotice(guard.resetAt, meter.now) : '',
        isInMatch: getCurrentPages().some(({ options }) => options.match),
      })
    },
    onGuardian(): void {
      open('guardian')
    },
  },
})
