import { isHasty, type Touch } from '../../../ui/taps'
import { coachingText } from '../../text/index'

export default Component({
  properties: { enabled: Boolean },
  data: { label: '' },
  lifetimes: {
    attached(): void {
      this.setData({ label: coachingText().hint.button })
    },
  },
  methods: {
    onTap(touch: Touch): void {
      if (this.data.enabled && !isHasty(touch)) this.triggerEvent('act', {})
    },
  },
})
