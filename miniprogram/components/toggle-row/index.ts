import { isHastyChoice, type Touch } from '../../ui/taps'

export default Component({
  properties: {
    label: String,
    hint: String,
    emoji: String,
    on: Boolean,
    testid: String,
  },
  methods: {
    onTap(touch: Touch): void {
      if (!isHastyChoice(touch)) this.triggerEvent('toggle')
    },
  },
})
