import { callAsPlayer } from '../../../services/player'
import { ask, askForText, copy, okOrToast, setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { enableInvites, inviteCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, openTab } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { ClassSettings, ClassSummary, Roster } from '../../../utils/api/club'
import { keysOf } from '../../../utils/core/lists'
import type { Reply } from '../../../utils/core/reply'
import { actOn, sectionsOf, type Section } from '../../people'
import { classText, hubText } from '../../text/index'

/** A usual class fits. */
const PEOPLE_AT_ONCE = 50

const rosters = perInstance<Roster>()

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: classText().manage,
    classId: '',
    summary: null as ClassSummary | null,
    sections: [] as Section[],
    shown: PEOPLE_AT_ONCE,
    moreLabel: '',
    switches: [] as { key: keyof ClassSettings; label: string; hint: string; on: boolean }[],
  },
  methods: {
    onLoad({ id = '' }: { id?: string }): void {
      setTitle(classText().manage.title)
      enableInvites()
      render(this, {
        t: classText().manage,
        moreLabel: hubText().page.more,
        classId: id,
      })
    },
    onShow(): Promise<void> {
      const { classId } = this.data
      return load(this, callAsPlayer('club', 'roster', { classId }), (roster) => this.draw(roster))
    },
    showRoster(reply: Reply<Roster> | null): void {
      if (reply && okOrToast(reply)) this.draw(reply.data)
    },
    draw(roster: Roster): void {
      const { summary } = roster
      const { settings } = classText()
      const switches = keysOf(settings).map((key) => ({
        key,
        ...settings[key],
        on: summary.settings[key],
      }))
      rosters.set(this, roster)
      render(this, {
        summary,
        sections: sectionsOf(roster, this.data.shown),
        switches,
      })
    },
    onMore(): void {
      const shown = this.data.shown + PEOPLE_AT_ONCE
      render(this, { shown, sections: sectionsOf(rosters.get(this) as Roster, shown) })
    },
    async onPerson({
      currentTarget: { dataset },
    }: Tap<{ section: number; row: number }>): Promise<void> {
      this.showRoster(
        await actOn(this.data.classId, this.data.sections[dataset.section].rows[dataset.row]),
      )
    },
    async onSwitch({
      currentTarget: { dataset },
    }: Tap<{ key: keyof ClassSettings }>): Promise<void> {
      const { classId, summary } = this.data
      this.showRoster(
        await withSpinner(
          callAsPlayer('club', 'configure', {
            classId,
            [dataset.key]: !summary?.settings[dataset.key],
          }),
        ),
      )
    },
    async onRename(): Promise<void> {
      const { classId, summary, t } = this.data
      const name = await askForText(t.rename, summary?.name ?? '', classText().create.placeholder)
      if (name)
        this.showRoster(await withSpinner(callAsPlayer('club', 'configure', { classId, name })))
    },
    onAssignments(): void {
      open('assignments', { id: this.data.classId })
    },
    onSets(): void {
      open('questionSets', { classId: this.data.classId })
    },
    onCopy(): void {
      copy(this.data.summary?.code ?? '')
    },
    async onRenew(): Promise<void> {
      const { classId, summary, t } = this.data
      if (!summary || !(await ask(t.code, t.renewWarning, t.renew))) return
      this.showRoster(
        await withSpinner(callAsPlayer('club', 'renewCode', { classId, code: summary.code })),
      )
    },
    async onForgetGroup(): Promise<void> {
      const { classId, t } = this.data
      if (await ask(t.forgetGroup, t.forgetGroupWarning, t.sure))
        this.showRoster(await withSpinner(callAsPlayer('club', 'forgetGroup', { classId })))
    },
    async onQuit(): Promise<void> {
      const { classId, summary, t } = this.data
      const action = summary?.role === 'owner' ? 'dissolve' : 'leave'
      if (!(await ask(t[action], t[`${action}Warning`], t.sure))) return
      if (okOrToast(await withSpinner(callAsPlayer('club', action, { classId })))) openTab('class')
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      return inviteCard(this.data.summary)
    },
  },
})
