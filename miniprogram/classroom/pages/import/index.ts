import {
  chooseChatFile,
  saveTemplate,
  sendFile,
  sendText,
  type Destination,
} from '../../services/importing'
import { setTitle, wordFailure } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { render } from '../../../ui/render'
import { replaceWith } from '../../../ui/routes'
import { dropExport, EXPORT, prepareExport, sendExport } from '../../../ui/share'
import { withSpinner } from '../../../ui/spinner'
import type { DraftSummary } from '../../../utils/api/importing'
import type { Reply } from '../../../utils/core/reply'
import { importText } from '../../text/index'

const NOWHERE: Destination = { classId: '' }

/** Kept out of `data`, since it may be larger than `setData` allows. */
const typed = perInstance<string>()
const departed = perInstance<boolean>()

export default Component({
  properties: {},
  data: {
    ...EXPORT,
    t: importText().intake,
    destination: NOWHERE,
    hasText: false,
    reading: '' as '' | 'file' | 'text',
    failure: '',
  },
  methods: {
    onLoad({ classId = '', setId }: Partial<Destination>): void {
      setTitle(importText().intake.title)
      render(this, {
        t: importText().intake,
        destination: setId ? { classId, setId } : { classId },
      })
    },
    onUnload(): void {
      departed.set(this, true)
    },
    async onChoose(): Promise<void> {
      const chosen = await chooseChatFile()
      if (!chosen) return
      render(this, { reading: 'file', failure: '' })
      this.showDraft(chosen.ok ? await sendFile(this.data.destination, chosen.data) : chosen)
    },
    onText({ detail }: Emitted<{ value: string }>): void {
      typed.set(this, detail.value)
      render(this, { hasText: detail.value.trim() !== '', failure: '' })
    },
    async onPaste(): Promise<void> {
      render(this, { reading: 'text', failure: '' })
      const text = typed.get(this) ?? ''
      this.showDraft(await sendText(this.data.destination, text, importText().pasted))
    },
    showDraft(reply: Reply<DraftSummary>): void {
      if (departed.get(this)) return
      if (reply.ok) replaceWith('importPreview', { draftId: reply.data.id })
      else render(this, { reading: '', failure: wordFailure(reply) })
    },
    async onTemplate(): Promise<void> {
      await prepareExport(this, () => withSpinner(saveTemplate(importText().workbook.template)))
    },
    onSendExport(): Promise<void> {
      return sendExport(this, 0)
    },
    onCloseSheet(): void {
      dropExport(this)
    },
  },
})
