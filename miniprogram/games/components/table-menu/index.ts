import type { Switch } from '../../../components/game-settings/index'
import { appText } from '../../../text/index'
import type { Tap } from '../../../ui/events'
import { roomText, tableText } from '../../text/index'

export default Component({
  properties: {
    /** The rules and boxes in play. */
    summary: String,
    idleSwitches: { type: Array, value: [] as Switch[] },
    /** A match, a guide and a replay can be neither exported nor abandoned. */
    isSavedGame: Boolean,
    canAbandon: Boolean,
    canResign: Boolean,
  },
  data: { t: tableText().menu, links: appText().learning, resign: '' },
  lifetimes: {
    attached(): void {
      this.setData({
        t: tableText().menu,
        links: appText().learning,
        resign: roomText().table.resign,
      })
    },
  },
  methods: {
    onLookUp({ currentTarget }: Tap<{ route: string }>): void {
      this.triggerEvent('lookup', currentTarget.dataset)
    },
    onExport(): void {
      this.triggerEvent('export')
    },
    onAbandon(): void {
      this.triggerEvent('abandon')
    },
    onResign(): void {
      this.triggerEvent('resign')
    },
    onClose(): void {
      this.triggerEvent('close')
    },
  },
})
