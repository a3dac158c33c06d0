import { isHastyChoice, type Touch } from '../../../ui/taps'
import { SILENCE } from '../../table/remark'

/** A hint, or a guide's line, just above the dock. */
export default Component({
  properties: { remark: { type: Object, value: SILENCE } },
  methods: {
    onAside(touch: Touch): void {
      if (!isHastyChoice(touch)) this.onPress()
    },
    onPress(): void {
      this.triggerEvent('act', {})
    },
  },
})
