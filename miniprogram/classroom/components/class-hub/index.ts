import { callAsPlayer, noteClasses } from '../../../services/player'
import { changeSettings, settings } from '../../../services/settings'
import { ask, choose, okOrToast } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import type { Axis } from '../../../ui/looks'
import { load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, type Route } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { Subject } from '../../../utils/adventure/vocabulary'
import type { BoardType, ClassSummary, Outsider } from '../../../utils/api/club'
import type { GameId } from '../../../utils/core/game'
import { toldApart } from '../../../utils/core/names'
import { BoardBrowser, EMPTY_BOARDS } from '../../boardBrowser'
import { hubText } from '../../text/index'

const OVERALL = 'overall'

const browsers = perInstance<BoardBrowser>()

/** The class tab's content. It emits `scope` with the class on show, and `reload` to ask for a visit. */
export default Component({
  properties: {
    axes: { type: Array, value: [] as Axis[] },
    /** Counts the tab's visits, each of which fetches the classes again. */
    visit: Number,
  },
  observers: {
    visit(visit: number): void {
      if (visit > 0) void this.refresh()
    },
  },
  data: {
    ...EMPTY_BOARDS,
    t: hubText().page,
    classes: [] as ClassSummary[],
    classNames: [] as string[],
    awaiting: [] as string[],
    declined: [] as string[],
    hasLoadedClasses: false,
    scope: OVERALL,
    role: '',
    waiting: 0,
  },
  methods: {
    browser(): BoardBrowser {
      const browser = browsers.get(this) ?? new BoardBrowser(this)
      browsers.set(this, browser)
      return browser
    },
    async refresh(): Promise<void> {
      render(this, { t: hubText().page })
      await load(this, callAsPlayer('club', 'mine', {}), ({ classes, awaiting, declined = [] }) => {
        const classNames = toldApart(classes.map(({ name }) => name))
        noteClasses(classes)
        render(this, { classes, classNames, awaiting, declined, hasLoadedClasses: true })
        return this.showScope()
      })
    },
    onRetry(): void {
      this.triggerEvent('reload')
    },
    summary(): ClassSummary | undefined {
      const { boardScope } = settings()
      const { classes } = this.data
      return boardScope === OVERALL
        ? undefined
        : (classes.find(({ id }) => id === boardScope) ?? classes[0])
    },
    showScope(): Promise<void> {
      const summary = this.summary()
      render(this, {
        scope: summary?.id ?? OVERALL,
        role: summary?.role ?? '',
        waiting: summary?.waiting ?? 0,
      })
      this.triggerEvent('scope', { summary })
      return this.browser().enter(summary)
    },
    onScope({ currentTarget }: Tap<{ scope: string }>): Promise<void> {
      changeSettings({ boardScope: currentTarget.dataset.scope })
      return this.showScope()
    },
    onType({ detail }: Emitted<{ value: BoardType }>): Promise<void> {
      return this.browser().select({ type: detail.value })
    },
    onSubject({ detail }: Emitted<{ value: Subject }>): Promise<void> {
      return this.browser().select({ subject: detail.value })
    },
    onGame({ detail }: Emitted<{ value: GameId }>): Promise<void> {
      return this.browser().select({ game: detail.value })
    },
    onWeek({ currentTarget }: Tap<{ step: number }>): Promise<void> {
      return this.browser().stepWeek(currentTarget.dataset.step)
    },
    onMorePlaces(): void {
      this.browser().showEveryPlace()
    },

    async onAdd(): Promise<void> {
      const { join, create } = this.data.t
      const choice = await choose<{ label: string; route: Route }>([
        { label: join, route: 'joinClass' },
        { label: create, route: 'createClass' },
      ])
      if (choice) open(choice.route)
    },
    onOpen({ currentTarget }: Tap<{ route: Route }>): void {
      open(currentTarget.dataset.route)
    },
    onManage(): void {
      open('manageClass', { id: this.data.scope })
    },
    onAssignments(): void {
      open('assignments', { id: this.data.scope })
    },
    onPoster(): void {
      open('poster', { id: this.data.scope, weeksAgo: `${this.data.weeksAgo}` })
    },
    async onLeave(): Promise<void> {
      const { leave, leaveWarning, leaveConfirm } = this.data.t
      if (await ask(leave, leaveWarning, leaveConfirm)) await this.leave(this.data.scope)
    },
    async onWithdraw({ currentTarget }: Tap<{ id: string }>): Promise<void> {
      const { withdrawTitle, withdrawWarning, withdraw } = this.data.t
      if (await ask(withdrawTitle, withdrawWarning, withdraw))
        await this.leave(currentTarget.dataset.id, 'applicant')
    },
    onUnderstood({ currentTarget }: Tap<{ id: string }>): Promise<void> {
      return this.leave(currentTarget.dataset.id, 'declined')
    },
    async leave(classId: string, as?: Outsider): Promise<void> {
      okOrToast(await withSpinner(callAsPlayer('club', 'leave', { classId, as })))
      this.triggerEvent('reload')
    },
  },
})
