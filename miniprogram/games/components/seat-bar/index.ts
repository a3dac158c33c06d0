import type { Tap } from '../../../ui/events'
import { isHastyChoice, type Touch } from '../../../ui/taps'
import type { SeatChip } from '../../table/seats'

export default Component({
  properties: {
    seats: { type: Array, value: [] as SeatChip[] },
    /** The seat whose turn it is, or -1. */
    active: Number,
    /** The seat whose side of the table is on screen. */
    shown: Number,
    /** The label of the menu button at the end of the bar. */
    menu: String,
  },
  methods: {
    onSeat(touch: Touch & Tap<{ seat: number }>): void {
      if (!isHastyChoice(touch)) this.triggerEvent('pick', touch.currentTarget.dataset)
    },
    onMenu(touch: Touch): void {
      if (!isHastyChoice(touch)) this.triggerEvent('menu')
    },
  },
})
