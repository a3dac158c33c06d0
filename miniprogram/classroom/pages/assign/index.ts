import { newRequest } from '../../../services/cloud'
import { callAsPlayer, currentMe, serverNow } from '../../../services/player'
import { ask, setTitle, toast, wordFailure } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, replaceWith } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { Grade } from '../../../utils/adventure/vocabulary'
import { ASSIGNMENT_LIMITS } from '../../../utils/api/assignments'
import type { SetSummary } from '../../../utils/api/importing'
import { dayKey } from '../../../utils/core/calendar'
import {
  changed,
  NEW_FORM,
  NO_FORM_VIEW,
  sourceOf,
  viewOf,
  type Form,
} from '../../assignments/form'
import { assignmentText } from '../../text/assignments'

/** Opens on the class `id`, and with `set` on that question set. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    ...NO_FORM_VIEW,
    t: assignmentText().assign,
    classId: '',
    form: NEW_FORM,
    today: 0,
    request: '',
    /** The latest request that got no answer, and so may have been carried out. */
    unanswered: '',
    sets: [] as SetSummary[],
    isSending: false,
  },
  methods: {
    async onLoad({ id = '', set = '' }: { id?: string; set?: string }): Promise<void> {
      const t = assignmentText().assign
      setTitle(t.title)
      render(this, { t, classId: id })
      this.change({ grade: currentMe()?.profile.grade ?? 1, kind: set ? 'set' : 'skills' })
      if (!set) return
      await this.loadSets()
      this.change({ set: this.data.sets.find((each) => each.id === set) ?? null })
    },
    /** Back from importing, there may be a new set. */
    async onShow(): Promise<void> {
      if (this.data.status === 'ready') await this.loadSets()
    },
    onImport(): void {
      open('questionSets', { classId: this.data.classId })
    },
    /** One request for each state of the form, so that no retry can assign it twice. */
    change(changes: Partial<Form>): void {
      const form = changed(this.data.form, changes)
      const today = dayKey(serverNow())
      const request = newRequest()
      render(this, { form, today, request, ...viewOf(form, this.data.sets, today) })
    },
    loadSets(): Promise<void> {
      const { classId } = this.data
      return load(this, callAsPlayer('importQuestions', 'sets', { classId }), ({ sets }) => {
        render(this, { sets: sets.filter(({ size }) => size > 0) })
        this.change({})
      })
    },
    async onKind({ detail }: Emitted<{ value: Form['kind'] }>): Promise<void> {
      this.change({ kind: detail.value })
      if (detail.value === 'set' && this.data.status !== 'ready') await this.loadSets()
    },
    onSubject({ detail }: Emitted<{ value: Form['subject'] }>): void {
      this.change({ subject: detail.value })
    },
    onGrade({ detail }: Emitted<{ grade: Grade }>): void {
      this.change(detail)
    },
    onSkill({ currentTarget }: Tap<{ skill: string }>): void {
      const { skill } = currentTarget.dataset
      const { skills } = this.data.form
      if (skills.includes(skill)) this.change({ skills: skills.filter((each) => each !== skill) })
      else if (skills.length < ASSIGNMENT_LIMITS.skills) this.change({ skills: [...skills, skill] })
      else toast(this.data.t.tooManySkills)
    },
    onSet({ currentTarget }: Tap<{ index: number }>): void {
      this.change({ set: this.data.sets[currentTarget.dataset.index], part: 0 })
    },
    onCount({ detail }: Emitted<{ value: string }>): void {
      this.change({ count: Number(detail.value) })
    },
    onPart({ detail }: Emitted<{ value: number }>): void {
      this.change({ part: detail.value })
    },
    onDue({ detail }: Emitted<{ value: number }>): void {
      this.change({ daysAhead: detail.value })
    },
    async onAssign(): Promise<void> {
      const { classId, request, unanswered, form, today, t } = this.data
      const source = sourceOf(form)
      if (!source) return
      const mayDouble = unanswered !== '' && unanswered !== request
      if (mayDouble && !(await ask(t.maybeSet, t.maybeSetHint, t.setAnyway))) return
      render(this, { isSending: true })
      const input = { classId, request, source, count: form.count, dueDay: today + form.daysAhead }
      const reply = await withSpinner(callAsPlayer('adventure', 'assign', input))
      if (reply.ok) return replaceWith('report', { id: classId, assignment: reply.data.id })
      render(this, {
        isSending: false,
        ...(reply.code === 'UNREACHABLE' && { unanswered: request }),
      })
      toast(wordFailure(reply))
    },
  },
})
