import { callCloud } from '../../../services/cloud'
import { saveSet } from '../../services/importing'
import { ask, okOrToast, setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack, open } from '../../../ui/routes'
import {
  dropExport,
  dropExportOnReturn,
  EXPORT,
  prepareExport,
  sendExport,
} from '../../../ui/share'
import { withSpinner } from '../../../ui/spinner'
import { SCREENFUL, type SetLabels, type SetSummary } from '../../../utils/api/importing'
import { aboutSet, cardOf, type QuestionCard } from '../../questionViews'
import { assignmentText } from '../../text/assignments'
import { importText } from '../../text/index'

export default Component({
  properties: {},
  data: {
    ...GATE,
    ...EXPORT,
    t: importText().set,
    assignLabel: '',
    setId: '',
    set: null as SetSummary | null,
    about: '',
    from: 0,
    questions: [] as { id: string; card: QuestionCard }[],
    isRelabelling: false,
  },
  methods: {
    onLoad({ setId = '' }: { setId?: string }): void {
      setTitle(importText().sets.title)
      render(this, {
        t: importText().set,
        setId,
        assignLabel: assignmentText().list.assign,
      })
    },
    onShow(): Promise<void> {
      dropExportOnReturn(this)
      return this.showFrom(this.data.from)
    },
    showFrom(from: number): Promise<void> {
      const call = callCloud('importQuestions', 'questions', { setId: this.data.setId, from })
      return load(this, call, ({ set, questions: found }) => {
        if (found.length === 0 && from > 0) return this.showFrom(Math.max(0, from - SCREENFUL))
        const questions = found.map(({ id, question }, index) => ({
          id,
          card: cardOf(importText().number(from + index + 1), question),
        }))
        return { set, about: aboutSet(set), from, questions }
      })
    },
    onTurn({ detail }: Emitted<{ from: number }>): Promise<void> {
      return withSpinner(this.showFrom(detail.from))
    },
    onEdit({ currentTarget }: Tap<{ id: string }>): void {
      open('editQuestion', { setId: this.data.setId, id: currentTarget.dataset.id })
    },
    async onDelete({ currentTarget: { dataset } }: Tap<{ id: string }>): Promise<void> {
      const { t, setId, questions } = this.data
      const stem = questions.find(({ id }) => id === dataset.id)?.card.stem ?? ''
      if (!(await ask(t.deleteQuestion, `${stem}\n${t.assignedStay}`, t.delete))) return
      if (
        okOrToast(
          await withSpinner(
            callCloud('importQuestions', 'deleteQuestion', { setId, id: dataset.id }),
          ),
        )
      )
        await withSpinner(this.onShow())
    },
    onAssign(): void {
      open('assign', { id: this.data.set?.classId ?? '', set: this.data.setId })
    },
    onAdd(): void {
      open('importQuestions', { classId: this.data.set?.classId ?? '', setId: this.data.setId })
    },
    async onExport(): Promise<void> {
      await prepareExport(this, () => saveSet(this.data.setId, this.data.set?.name ?? ''))
    },
    onSendExport({ detail }: Emitted<{ index: number }>): Promise<void> {
      return sendExport(this, detail.index)
    },
    onRelabel(): void {
      render(this, { isRelabelling: true })
    },
    onCloseSheet(): void {
      render(this, { isRelabelling: false })
      dropExport(this)
    },
    async onLabels({ detail: labels }: Emitted<SetLabels>): Promise<void> {
      const reply = await withSpinner(
        callCloud('importQuestions', 'editSet', {
          setId: this.data.setId,
          labels,
        }),
      )
      dropExport(this)
      if (okOrToast(reply))
        render(this, { set: reply.data, about: aboutSet(reply.data), isRelabelling: false })
    },
    async onDeleteSet(): Promise<void> {
      const { t, setId, set } = this.data
      if (
        !set ||
        !(await ask(t.deleteSet, importText().deleteSetWarning(set.name, set.size), t.delete))
      )
        return
      if (okOrToast(await withSpinner(callCloud('importQuestions', 'deleteSet', { setId }))))
        goBack()
    },
  },
})
