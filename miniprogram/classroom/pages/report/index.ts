import { saveFile, type LocalFile } from '../../../services/files'
import { callAsPlayer } from '../../../services/player'
import { ask, dataOrToast, okOrToast, setTitle, toast } from '../../../ui/chrome'
import { wordedForDevice } from '../../../ui/device'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { enableInvites, inviteCard, shareCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack, open, urlOf } from '../../../ui/routes'
import { deliverFile } from '../../../ui/share'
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
import { assignmentText } from '../../text/assignments'
import { titleOf } from '../../assignments/topics'

const TABS = ['pupils', 'topics', 'questions', 'doubts'] as const
type Tab = (typeof TABS)[number]
const PUPILS_AT_ONCE = 50

const reports = perInstance<AssignmentReport>()

export default Component({
  properties: {},
  data: {
    ...GATE,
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
    isExporting: false,
    exported: null as LocalFile | null,
  },
  methods: {
    onLoad({ id = '', assignment = '' }: { id?: string; assignment?: string }): void {
      const t = wordedForDevice(assignmentText().report)
      setTitle(t.title)
      enableInvites()
      render(this, { t, target: { classId: id, assignment } })
    },
    onShow(): Promise<void> {
      return load(this, callAsPlayer('club', 'assignmentReport', this.data.target), (report) => {
        reports.set(this, report)
        this.redraw()
      })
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
      if (!(await ask(t.withdraw, t.withdrawWarning, t.sure))) return
      if (okOrToast(await withSpinner(callAsPlayer('club', 'withdraw', target)))) goBack()
    },
    async onExport(): Promise<void> {
      render(this, { isExporting: true })
      const report = reports.get(this) as AssignmentReport
      const input = { ...this.data.target, names: namesIn(report) }
      const reply = await callAsPlayer('importQuestions', 'exportReport', input)
      const name = assignmentText().fileNameOf(report.summary.name, report.assignment.dueDay)
      const exported = dataOrToast(reply.ok ? saveFile(name, reply.data.base64, 'base64') : reply)
      render(this, { isExporting: false, exported })
      if (exported) toast(this.data.t.exported)
    },
    /** A step of its own, because WeChat shares a file only straight from a tap. */
    onSendExport(): void {
      const { exported } = this.data
      if (exported) deliverFile(exported, () => render(this, { exported: null }))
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
