import { appText } from '../../text/index'
import { isHasty, type Touch } from '../../ui/taps'

/** A panel that slides up over the page. Show it with `wx:if`. */
export default Component({
  properties: { title: String },
  data: { closeLabel: '' },
  lifetimes: {
    attached(): void {
      this.setData({ closeLabel: appText().common.close })
    },
  },
  methods: {
    /** A double tap neither closes a sheet that it has uncovered, nor presses what the sheet was covering. */
    onClose(touch: Touch): void {
      if (!isHasty(touch)) this.triggerEvent('close')
    },
  },
})
