import { appText } from '../../text/index'
import { noteTap, type Touch } from '../../ui/taps'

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
    /** The tap is noted, so that a second one does not press what the sheet was covering. */
    onClose(touch: Touch): void {
      noteTap(touch)
      this.triggerEvent('close')
    },
  },
})
