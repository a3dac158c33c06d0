import type { ChoiceOption } from '../../../components/choice/index'
import { callCloud } from '../../../services/cloud'
import { setTitle, wordFailure } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import { TEACHER_KINDS, type TeacherKind } from '../../../utils/teaching/index'
import { rowView } from '../../draftView'
import {
  draftOf,
  EMPTY_FORM,
  formOf,
  viewOf,
  withAnswer,
  withKind,
  withoutLine,
  type Form,
  type FormView,
} from '../../questionForm'
import { importText } from '../../text/index'

type Typed = Emitted<{ value: string }>
type OnLine = Tap<{ list: 'options' | 'blanks'; index: number }>

/** Edits a draft's `row`, or the question `id` of a set. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: importText().edit,
    kinds: [] as ChoiceOption[],
    target: { draftId: '', row: 0, setId: '', id: '' },
    version: 0,
    /** What was wrong with the row, and the answer that its file gave. */
    found: { problem: '', given: '' },
    form: EMPTY_FORM,
    view: null as FormView | null,
    isSending: false,
    failure: '',
  },
  methods: {
    onLoad(query: Record<string, string | undefined>): Promise<void> {
      const { draftId = '', row = '0', setId = '', id = '' } = query
      const { edit: t, kinds } = importText()
      setTitle(t.title)
      render(this, {
        t,
        kinds: TEACHER_KINDS.map((value) => ({ value, label: kinds[value] })),
        target: { draftId, row: Number(row), setId, id },
      })
      return this.onFetch()
    },
    onFetch(): Promise<void> {
      const { draftId, row, setId, id } = this.data.target
      if (draftId) {
        return load(this, callCloud('importQuestions', 'row', { draftId, row }), (found) => {
          const { problem, given } = rowView(found)
          this.show(found.draft ? formOf(found.draft) : EMPTY_FORM)
          return { found: { problem, given } }
        })
      }
      const call = callCloud('importQuestions', 'question', { setId, id })
      return load(this, call, ({ question, version }) => {
        this.show(formOf(question))
        return { version }
      })
    },
    show(form: Form): void {
      render(this, { form, view: viewOf(form), failure: '' })
    },
    onKind({ detail }: Emitted<{ value: TeacherKind }>): void {
      this.show(withKind(this.data.form, detail.value))
    },
    onText({ currentTarget, detail }: Tap<{ field: 'stem' | 'explanation' }> & Typed): void {
      this.show({ ...this.data.form, [currentTarget.dataset.field]: detail.value })
    },
    onLine({ currentTarget: { dataset }, detail }: OnLine & Typed): void {
      const { form } = this.data
      const lines = form[dataset.list].map((old, at) => (at === dataset.index ? detail.value : old))
      this.show({ ...form, [dataset.list]: lines })
    },
    onAddLine({ currentTarget: { dataset } }: OnLine): void {
      this.show({ ...this.data.form, [dataset.list]: [...this.data.form[dataset.list], ''] })
    },
    onRemoveLine({ currentTarget: { dataset } }: OnLine): void {
      this.show(withoutLine(this.data.form, dataset.list, dataset.index))
    },
    onAnswer({ currentTarget }: Tap<{ index: number }>): void {
      this.show(withAnswer(this.data.form, currentTarget.dataset.index))
    },
    async onSave(): Promise<void> {
      const { target, version, form } = this.data
      const { draftId, row, setId, id } = target
      const question = draftOf(form)
      render(this, { isSending: true })
      const reply = draftId
        ? await withSpinner(callCloud('importQuestions', 'mend', { draftId, row, question }))
        : await withSpinner(
            callCloud('importQuestions', 'editQuestion', { setId, id, version, question }),
          )
      if (reply.ok) goBack()
      else render(this, { isSending: false, failure: wordFailure(reply) })
    },
  },
})
