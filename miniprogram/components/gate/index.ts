import { appText } from '../../text/index'
import { REFRESHED_ON_SHOW } from '../../ui/refresh'
import { render } from '../../ui/render'
import { goBack, open } from '../../ui/routes'
import { isErrorCode, mayPass } from '../../utils/core/codes'

const NO_NOTICE = { emoji: 'fallen-leaf', title: '', hint: '', action: '', way: '' }

function noticeOf(status: string, hint: string, guestHint: string): typeof NO_NOTICE {
  const { common, gate, failures } = appText()
  if (!isErrorCode(status)) return { ...NO_NOTICE, title: common.loading }
  if (status === 'NO_CONSENT') {
    const hint = guestHint || gate.guestHint
    return { emoji: 'world-map', title: gate.guest, hint, action: gate.enrol, way: 'enrol' }
  }
  const title = failures[status]
  return mayPass(status)
    ? { emoji: 'cloud', title, hint, action: common.retry, way: 'retry' }
    : { emoji: 'owl', title, hint, action: common.back, way: 'back' }
}

/** Stands in for what has not loaded: see `ui/loading.ts`. It offers `retry` only where that can help. */
export default Component({
  properties: {
    status: String,
    /** `part` stands in for a part of a screen, and `line` goes beside what the phone has by itself. */
    size: { type: String, value: 'page' },
    /** Goes with any failure. */
    hint: String,
    guestHint: String,
  },
  data: { notice: NO_NOTICE },
  observers: {
    'status, hint, guestHint'(): void {
      this.refresh()
    },
  },
  ...REFRESHED_ON_SHOW,
  methods: {
    refresh(): void {
      const { status, size, hint, guestHint } = this.data
      const notice = noticeOf(status, hint, guestHint)
      const staysHere = notice.way === 'back' && size !== 'page'
      render(this, { notice: staysHere ? { ...notice, action: '' } : notice })
    },
    onAct(): void {
      const { way } = this.data.notice
      if (way === 'retry') this.triggerEvent('retry')
      else if (way === 'enrol') open('welcome')
      else goBack()
    },
  },
})
