import { perInstance } from '../../../ui/instances'
import { render } from '../../../ui/render'
import { NO_STATUS } from '../../online/status'
import { Pacer } from '../../table/pacer'
import { roomText } from '../../text/index'

const SECOND_MS = 1000
const HURRY_MS = 15 * SECOND_MS

const pacers = perInstance<Pacer>()

/** A cloud match's clock and state, with the one thing that the viewer can do about it. */
export default Component({
  properties: { status: { type: Object, value: NO_STATUS } },
  data: { clock: '', isShort: false },
  observers: {
    'status.deadline'(): void {
      this.tick()
    },
  },
  lifetimes: {
    attached(): void {
      pacers.set(this, new Pacer())
      this.tick()
    },
    detached(): void {
      pacers.get(this)?.stop()
    },
  },
  methods: {
    tick(): void {
      const { deadline } = this.data.status
      const left = deadline - Date.now()
      render(this, { clock: left > 0 ? roomText().timeLeft(left) : '', isShort: left < HURRY_MS })
      if (left > 0) pacers.get(this)?.after(SECOND_MS, () => this.tick())
    },
    onAct(): void {
      this.triggerEvent('act', { action: this.data.status.action })
    },
  },
})
