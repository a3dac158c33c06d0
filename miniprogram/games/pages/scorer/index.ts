import { tellSaveWasSetAside } from '../../saveNotices'
import { beginTable, currentTableId, loadTable, newTable } from '../../services/scorerTables'
import { hasUnsent, type ScoredTable } from '../../../services/tableStore'
import { ask, askForText, setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { shareCard } from '../../../ui/invite'
import { render } from '../../../ui/render'
import { open, ROUTES, urlOf } from '../../../ui/routes'
import { noteTap } from '../../../ui/taps'
import type { CaveType } from '../../../utils/forest/caves'
import type { Command } from '../../utils/scorer/commands'
import { stockOf } from '../../utils/scorer/editor'
import { EMPTY_FOREST, isEmpty, OWN_SEAT, type Place } from '../../../utils/scorer/sheet'
import { Desk } from '../../scorer/desk'
import { entryScreen, NO_ENTRY } from '../../scorer/entryScreen'
import { playersAt } from '../../scorer/players'
import { doubtsAbout, NO_RESULTS, resultsScreen } from '../../scorer/resultsScreen'
import { cavesOf, NO_OPTIONS, optionsOf, type CaveChoice } from '../../scorer/sheets'
import { scorerText } from '../../scorer/text'

type View = 'entry' | 'results'
type Panel = '' | 'options' | 'cave'

const MAX_NAME_LENGTH = 8
const desks = perInstance<Desk>()
/** The current table when the page was hidden. Entering a room makes another one current. */
const currentWhenHidden = perInstance<string>()

/** The cloud has checked a table only if it has every card of it, and has found nothing amiss. */
function linkState({ table, editor, isOnline }: Desk, view: View): string {
  const { offline, checked, synced, sending } = scorerText().linkStates
  if (!table.room) return ''
  if (isOnline === false) return offline
  if (!isOnline || hasUnsent(table)) return sending
  const isInDoubt =
    view === 'results'
      ? doubtsAbout(table).length > 0
      : table.unfinished.some((seat) => seat !== OWN_SEAT) ||
        stockOf(editor.sheet).surplus.length > 0
  return isInDoubt ? synced : checked
}

/** Opens on the current table, or, with an `id`, on the results of one from the history. */
export default Component({
  properties: {},
  data: {
    t: scorerText().page,
    view: 'entry' as View,
    panel: '' as Panel,
    isBlank: true,
    link: '',
    lastCommand: '',
    entry: NO_ENTRY,
    results: NO_RESULTS,
    options: NO_OPTIONS,
    caves: [] as CaveChoice[],
    caveTitle: '',
  },
  methods: {
    noteTap,
    onLoad({ id }: { id?: string }): void {
      setTitle(scorerText().page.title)
      this.load(id ?? currentTableId(), id ? 'results' : 'entry')
    },
    onShow(): void {
      const before = currentWhenHidden.get(this)
      if (before !== undefined && before !== currentTableId()) this.load(currentTableId(), 'entry')
      this.desk().link.start()
    },
    onHide(): void {
      currentWhenHidden.set(this, currentTableId())
      this.desk().link.stop()
    },
    onUnload(): void {
      this.desk().link.stop()
    },
    desk(): Desk {
      return desks.get(this) as Desk
    },
    load(id: string, view: View): void {
      const { value, problem } = loadTable(id)
      if (problem) tellSaveWasSetAside(problem)
      if (value) this.sitAt(value, view)
      else this.onNewTable()
    },
    sitAt(table: ScoredTable, view: View): void {
      desks.get(this)?.link.stop()
      desks.set(this, new Desk(table, () => this.draw()))
      // A new table asks for its options, and a room with nobody else in it shows its code.
      const { room, sheet } = table
      const isNew = room ? sheet.forests.length === 1 : sheet.forests.every(isEmpty)
      this.draw(view, isNew && view === 'entry' ? 'options' : '')
    },
    /** Only what is on screen is built, and all of it goes in one `setData`. */
    draw(nextView?: View, nextPanel?: Panel): void {
      const view = nextView ?? this.data.view
      const panel = nextPanel ?? this.data.panel
      const { table, editor, query, lastCommand } = this.desk()
      const { forests } = table.sheet
      const { page, caveOf } = scorerText()
      render(this, {
        t: page,
        view,
        panel,
        isBlank: forests.every(isEmpty) && !table.room,
        link: linkState(this.desk(), view),
        lastCommand,
        ...(view === 'entry'
          ? { entry: entryScreen(table, editor, query) }
          : { results: resultsScreen(table, editor.shown) }),
        ...(panel === 'options' && { options: optionsOf(table) }),
        ...(panel === 'cave' && {
          caves: cavesOf(forests[editor.shown]),
          caveTitle: caveOf(playersAt(table)[editor.shown].name),
        }),
      })
    },
    onNewTable(): void {
      const { boxes = [], forests = [EMPTY_FOREST, EMPTY_FOREST] } =
        desks.get(this)?.table.sheet ?? {}
      const table = newTable({
        rules: 'published',
        boxes,
        forests: forests.map(() => EMPTY_FOREST),
      })
      beginTable(table)
      this.sitAt(table, 'entry')
    },
    onCommand({ detail }: Emitted<Command>): void {
      this.desk().run(detail)
    },
    onSearch({ detail }: Emitted<{ value: string }>): void {
      this.desk().search(detail.value)
    },
    onPoint({ detail }: Emitted<Omit<Place, 'seat'>>): void {
      this.desk().run({ type: 'point', place: { ...detail, seat: this.data.entry.shown } })
    },
    onSeat({ currentTarget }: Tap<{ seat: number }>): void {
      this.desk().run({ type: 'show', seat: currentTarget.dataset.seat })
    },
    async onRename(): Promise<void> {
      const { t } = this.data
      const name = await askForText(t.rename, '', t.namePlaceholder)
      if (name !== null) this.desk().rename([...name.trim()].slice(0, MAX_NAME_LENGTH).join(''))
    },
    setCave(cave: number): void {
      if (cave !== this.data.entry.cave) this.desk().run({ type: 'cave', change: { cave } })
    },
    onCaveStep({ currentTarget }: Tap<{ step: number }>): void {
      this.setCave(Math.max(0, this.data.entry.cave + currentTarget.dataset.step))
    },
    /** What it returns replaces the field's text, so a refused count does not stay on show. */
    onCaveTyped({ detail }: Emitted<{ value: string }>): string {
      this.setCave(Number(detail.value))
      return detail.value && `${this.data.entry.cave}`
    },
    onCaveKind({ detail }: Emitted<{ value: CaveType }>): void {
      this.desk().run({ type: 'cave', change: { caveType: detail.value } })
      this.onClose()
    },
    onView({ currentTarget }: Tap<{ view: View }>): void {
      const { view } = currentTarget.dataset
      if (view === 'results') this.desk().count()
      this.desk().run({ type: 'begin', mode: 'enter' })
      this.draw(view)
    },
    onPanel({ currentTarget }: Tap<{ panel: Panel }>): void {
      this.draw(undefined, currentTarget.dataset.panel)
    },
    onClose(): void {
      this.draw(undefined, '')
    },
    onShareTable(): void {
      const { table, editor } = this.desk()
      open('scorerRoom', { table: table.id, seat: `${editor.shown}` })
    },
    async onLeave(): Promise<void> {
      const { room, options } = scorerText()
      if (await ask(options.leave, room.leaveWarning, room.leave)) await this.desk().leaveRoom()
    },
    onPoster(): void {
      open('scorerPoster', { id: this.desk().table.id })
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      const { room } = this.desk().table
      return room
        ? shareCard(scorerText().room.invitation, urlOf('scorerRoom', { code: room.code }))
        : shareCard(this.data.t.title, ROUTES.scorer)
    },
  },
})
