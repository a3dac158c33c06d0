import { callAsPlayer } from '../../../services/player'
import { ask, okOrToast, setTitle, toast } from '../../../ui/chrome'
import { wordedForDevice } from '../../../ui/device'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { enableInvites, inviteCard, shareCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack, open, urlOf } from '../../../ui/routes'
import { dropExport, EXPORT, prepareExport, sendExport } from '../../../ui/share'
import { withSpinner } from '../../../ui/spinner'
import type { AssignmentReport } from '../../../utils/api/reports'
import {
  headlineOf,
  HEAT_COLUMNS,
  heatOf,
  namesIn,
  NO_HEADLINE,
  NO_HEAT,
  NO_PUPIL_CARD,
  pupilCard,
  pupilRows,
  questionRow,
  type PupilRow,
} from '../../assignments/report'
import { saveReport } from '../../services/importing'
import { assignmentText, script } from '../../text/assignments'
import { titleOf } from '../../assignments/topics'

const TABS = ['pupils', 'topics', 'questions', 'doubts'] as const
type Tab = (typeof TABS)[number]
const PUPILS_AT_ONCE = 50

const reports = perInstance<AssignmentReport>()

export default Component({
  properties: {},
  data: {
    ...GATE,
    ...EXPORT,
    t: assignmentText().report,
    target: { classId: '', assignment: '' },
    headline: NO_HEADLINE,
    tabs: [] as { value: Tab; label: string }[],
    tab: 'pupils' as Tab,
    shown: PUPILS_AT_ONCE,
    hasMore: false,
    pupils: [] as PupilRow[],
    heat: NO_HEAT,
    heatPage: 0,
    lastHeatPage: 0,
    questions: [] as ReturnType<typeof questionRow>[],
    card: NO_PUPIL_CARD,
  },
  methods: {
    onLoad({ id = '', assignment = '' }: { id?: string; assignment?: string }): void {
      const t = wordedForDevice(assignmentText().report)
      setTitle(t.title)
      enableInvites()
      render(this, { t, target: { classId: id, assignment } })
    },
    onShow(): Promise<void> {
      dropExport(this)
      return load(this, callAsPlayer('club', 'assignmentReport', this.data.target), (report) => {
        reports.set(this, report)
        this.redraw()
      })
    },
    /** The toast that names the send button must not follow the teacher to another page. */
    onHide(): void {
      dropExport(this)
    },
    onUnload(): void {
      dropExport(this)
    },
    redraw(): void {
      const report = reports.get(this) as AssignmentReport
      const { t, tab, shown } = this.data
      const missed = report.questions.filter(({ answered, right }) => right < answered)
      const doubted = report.questions.filter(({ doubts }) => doubts.length > 0)
      const lastHeatPage = Math.ceil(report.topics.length / HEAT_COLUMNS) - 1
      const heatPage = Math.min(this.data.heatPage, lastHeatPage)
      const count = (value: Tab): string =>
        value === 'doubts' && doubted.length > 0 ? ` ${doubted.length}` : ''
      render(this, {
        headline: headlineOf(report),
        tabs: TABS.map((value) => ({ value, label: t[value] + count(value) })),
        hasMore: report.pupils.length > shown && (tab === 'pupils' || tab === 'topics'),
        pupils: pupilRows(report).slice(0, shown),
        heat: tab === 'topics' ? heatOf(report, heatPage, shown) : NO_HEAT,
        heatPage,
        lastHeatPage,
        questions: (tab === 'questions' ? missed : tab === 'doubts' ? doubted : []).map(
          questionRow,
        ),
      })
    },
    onTab({ detail }: Emitted<{ value: Tab }>): void {
      render(this, { tab: detail.value })
      this.redraw()
    },
    onHeatPage({ detail }: Emitted<{ value: number }>): void {
      render(this, { heatPage: detail.value })
      this.redraw()
    },
    onMore(): void {
      render(this, { shown: this.data.shown + PUPILS_AT_ONCE })
      this.redraw()
    },
    onPupil({ currentTarget }: Tap<{ id: string }>): void {
      const report = reports.get(this) as AssignmentReport
      render(this, { card: pupilCard(report, currentTarget.dataset.id) })
    },
    onCloseCard(): void {
      render(this, { card: NO_PUPIL_CARD })
    },
    onTry(): void {
      open('quiz', { assignment: this.data.target.assignment })
    },
    async onWithdraw(): Promise<void> {
      const { t, target } = this.data
      dropExport(this)
      if (!(await ask(t.withdraw, t.withdrawWarning, t.sure))) return
      if (okOrToast(await withSpinner(callAsPlayer('club', 'withdraw', target)))) goBack()
    },
    async onExport(): Promise<void> {
      const report = reports.get(this) as AssignmentReport
      const { summary, assignment } = report
      const input = { ...this.data.target, names: namesIn(report), script: script() }
      const name = assignmentText().fileNameOf(summary.name, titleOf(assignment), assignment.dueDay)
      if (await prepareExport(this, () => saveReport(input, name))) toast(this.data.t.exported)
    },
    onSendExport(): Promise<void> {
      return sendExport(this, 0, () => dropExport(this))
    },
    /** The card names a date, since it is still in the chat tomorrow. */
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      const report = reports.get(this)
      if (!report) return inviteCard(null)
      const { summary, assignment } = report
      return shareCard(
        assignmentText().cardOf(titleOf(assignment), assignment.dueDay),
        urlOf('assignments', { id: summary.id, code: summary.code }),
      )
    },
  },
})
