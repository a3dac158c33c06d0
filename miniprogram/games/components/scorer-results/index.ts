import type { Tap } from '../../../ui/events'
import { NO_RESULTS } from '../../scorer/resultsScreen'

export default Component({
  properties: { results: { type: Object, value: NO_RESULTS }, link: String },
  methods: {
    onSeat({ currentTarget }: Tap<{ seat: number }>): void {
      this.triggerEvent('command', { type: 'show', seat: currentTarget.dataset.seat })
    },
  },
})
