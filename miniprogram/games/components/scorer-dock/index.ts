import type { Emitted, Tap } from '../../../ui/events'
import { isHasty, type Touch } from '../../../ui/taps'
import { NO_DOCK } from '../../scorer/entryScreen'
import { scorerText } from '../../scorer/text'

/** The scorer's question and its answers. An answer's dataset is the `Command` that it sends. */
export default Component({
  properties: {
    dock: { type: Object, value: NO_DOCK },
    /** The type of the last command. A step that enters nothing may be drummed on, once it was meant. */
    last: String,
  },
  data: { t: scorerText().dock },
  lifetimes: {
    attached(): void {
      this.setData({ t: scorerText().dock })
    },
  },
  methods: {
    onCommand({ currentTarget }: Tap<object>): void {
      this.triggerEvent('command', currentTarget.dataset)
    },
    /** Each answer brings a new question and new tiles, which a double tap would answer unseen. */
    onTile(tap: Touch & Tap<{ type: string }>): void {
      const isDrummed = [tap.currentTarget.dataset.type, this.data.last].every(
        (type) => type === 'turnPage',
      )
      if (!isHasty(tap) || isDrummed) this.onCommand(tap)
    },
    onSearch({ detail }: Emitted<{ value: string }>): void {
      this.triggerEvent('search', { value: detail.value })
    },
  },
})
