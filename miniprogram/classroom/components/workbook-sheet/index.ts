import type { LocalFile } from '../../../services/files'
import { wordedForDevice } from '../../../ui/device'
import type { Tap } from '../../../ui/events'
import { importText } from '../../text/index'

/** Offers a page's prepared files, and emits `send` with the `index` of one. See `ui/share.ts`. */
export default Component({
  properties: { files: { type: Array, value: [] as LocalFile[] } },
  data: { t: importText().workbook },
  lifetimes: {
    attached(): void {
      this.setData({ t: wordedForDevice(importText().workbook) })
    },
  },
  methods: {
    onSend({ currentTarget }: Tap<{ index: number }>): void {
      this.triggerEvent('send', { index: currentTarget.dataset.index })
    },
    onClose(): void {
      this.triggerEvent('close')
    },
  },
})
