import { callCloud } from '../../../services/cloud'
import { ask, okOrToast, setTitle, wordFailure } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack, open } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import {
  MAX_SET_NAME_LENGTH,
  SCREENFUL,
  type DraftSummary,
  type RowState,
  type SetLabels,
} from '../../../utils/api/importing'
import { draftView, firstState, rowView, type DraftView, type RowView } from '../../draftView'
import { draftName } from '../../questionViews'
import { importText } from '../../text/index'

const departed = perInstance<boolean>()

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: importText().preview,
    draftId: '',
    draft: null as DraftSummary | null,
    view: null as DraftView | null,
    state: 'problem' as RowState,
    hint: '',
    from: 0,
    total: 0,
    rows: [] as RowView[],
    /** The form's first values, while it is open. */
    labels: null as Partial<SetLabels> | null,
    isSending: false,
    isSaving: false,
    /** Why saving stopped. */
    pause: '',
  },
  methods: {
    onLoad({ draftId = '' }: { draftId?: string }): void {
      setTitle(importText().preview.title)
      render(this, { t: importText().preview, draftId })
    },
    onShow(): Promise<void> {
      return this.showRows(this.data.state, this.data.from)
    },
    onUnload(): void {
      departed.set(this, true)
    },
    /** Moves on to other rows when there are none there. */
    showRows(state: RowState, from: number): Promise<void> {
      const { draftId } = this.data
      const call = callCloud('importQuestions', 'preview', { draftId, state, from })
      return load(this, call, ({ draft, rows }) => {
        const total = draft.counts[state]
        if (total === 0 && firstState(draft) !== state) return this.showRows(firstState(draft), 0)
        if (from > 0 && from >= total) return this.showRows(state, Math.max(0, total - SCREENFUL))
        const { states, unlisted } = importText()
        const more = state === 'skipped' && draft.unlisted > 0 ? unlisted(draft.unlisted) : ''
        return {
          ...{ draft, state, from, total },
          view: draftView(draft),
          hint: states[state].hint + more,
          rows: rows.map(rowView),
        }
      })
    },
    onTab({ currentTarget }: Tap<{ state: RowState }>): Promise<void> {
      return withSpinner(this.showRows(currentTarget.dataset.state, 0))
    },
    onTurn({ detail }: Emitted<{ from: number }>): Promise<void> {
      return withSpinner(this.showRows(this.data.state, detail.from))
    },
    onMend({ currentTarget }: Tap<{ row: number }>): void {
      open('editQuestion', { draftId: this.data.draftId, row: `${currentTarget.dataset.row}` })
    },
    async onMove({ currentTarget }: Tap<{ row: number }>): Promise<void> {
      const { draftId, state } = this.data
      const action = state === 'dropped' ? 'restore' : 'drop'
      const { row } = currentTarget.dataset
      if (okOrToast(await withSpinner(callCloud('importQuestions', action, { draftId, row }))))
        await withSpinner(this.onShow())
    },
    async onNext(): Promise<void> {
      const { draft, view } = this.data
      if (!draft || !view) return
      if (view.next.step === 'dropAll') return this.dropProblems()
      if (view.next.step === 'finish') return this.discard()
      if (draft.setId) return this.save()
      const name = draftName(draft).replace(/\.\w+$/, '')
      render(this, { labels: { name: name.slice(0, MAX_SET_NAME_LENGTH) } })
    },
    async dropProblems(): Promise<void> {
      const { t, draftId } = this.data
      if (!(await ask(t.dropAll, t.dropAllWarning, t.drop))) return
      if (okOrToast(await withSpinner(callCloud('importQuestions', 'drop', { draftId }))))
        await withSpinner(this.onShow())
    },
    onLabels({ detail }: Emitted<SetLabels>): Promise<void> {
      return this.save(detail)
    },
    onResume(): Promise<void> {
      return this.save()
    },
    onCloseSheet(): void {
      render(this, { labels: null })
    },
    async save(labels?: SetLabels): Promise<void> {
      const { draftId } = this.data
      render(this, { isSending: true })
      let reply = await withSpinner(callCloud('importQuestions', 'confirm', { draftId, labels }))
      render(this, { isSending: false })
      if (!okOrToast(reply)) return
      render(this, { labels: null, isSaving: true, pause: '' })
      for (let more = true; more;) {
        if (departed.get(this)) return
        if (reply.ok) render(this, { draft: reply.data, view: draftView(reply.data) })
        more = reply.ok && reply.data.counts.ready > 0
        if (more) reply = await callCloud('importQuestions', 'step', { draftId })
      }
      if (reply.ok) await this.showRows(firstState(reply.data), 0)
      render(this, { isSaving: false, pause: reply.ok ? '' : wordFailure(reply) })
    },
    async onDiscard(): Promise<void> {
      const { t } = this.data
      if (await ask(t.discardTitle, t.discardWarning, t.discard)) await this.discard()
    },
    async discard(): Promise<void> {
      const { draftId } = this.data
      render(this, { isSending: true })
      if (okOrToast(await withSpinner(callCloud('importQuestions', 'discard', { draftId }))))
        goBack()
      else render(this, { isSending: false })
    },
  },
})
