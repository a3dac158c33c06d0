import type { Tap } from '../../../ui/events'
import { isHastyChoice, type Touch } from '../../../ui/taps'
import { valeText } from '../../text/index'
import type { PoolStone } from '../../vale/screen'

/** A player's stones, each showing what it is worth to them, and the room left for more. */
export default Component({
  properties: {
    count: String,
    stones: { type: Array, value: [] as PoolStone[] },
    slots: { type: Array, value: [] as number[] },
  },
  data: { title: '', names: valeText().stoneNames },
  lifetimes: {
    attached(): void {
      this.setData({ title: valeText().table.pool, names: valeText().stoneNames })
    },
  },
  methods: {
    onStone(touch: Touch & Tap<{ place: number }>): void {
      if (!isHastyChoice(touch))
        this.triggerEvent('pick', { place: touch.currentTarget.dataset.place })
    },
  },
})
