import { newRequest } from '../../../services/cloud'
import { callAsPlayer } from '../../../services/player'
import { setTitle, wordFailure } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { openTab, replaceWith } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { ClassSummary } from '../../../utils/api/club'
import type { Reply } from '../../../utils/core/reply'
import { selectClass } from '../../select'
import { classText } from '../../text/index'

/** An earlier try may have made the class, unheard of and under another name. */
async function createClass(name: string, request: string): Promise<Reply<ClassSummary | null>> {
  const created = await callAsPlayer('club', 'create', { name, request })
  if (!created.ok || !created.data || created.data.name === name) return created
  const renamed = await callAsPlayer('club', 'configure', { classId: created.data.id, name })
  return renamed.ok ? created : renamed
}

export default Component({
  properties: {},
  data: { ...GATE, t: classText().create, name: '', request: '', isSending: false, failure: '' },
  methods: {
    onLoad(): void {
      // One request for the life of the page, so that no retry can make a second class.
      render(this, { request: newRequest() })
    },
    async onShow(): Promise<void> {
      setTitle(classText().create.title)
      await presentMe(this, () => ({ t: classText().create }))
    },
    onName({ detail }: Emitted<{ value: string }>): void {
      render(this, { name: detail.value.trim(), failure: '' })
    },
    async onCreate(): Promise<void> {
      const { name, request } = this.data
      render(this, { isSending: true })
      const reply = await withSpinner(createClass(name, request))
      if (!reply.ok) return render(this, { isSending: false, failure: wordFailure(reply) })
      if (!reply.data) return openTab('class')
      selectClass(reply.data.id)
      replaceWith('manageClass', { id: reply.data.id })
    },
  },
})
