import { appText } from '../../text/index'
import { ask, copyAsJson, setTitle } from '../../ui/chrome'
import type { Emitted } from '../../ui/events'
import { perInstance } from '../../ui/instances'
import { render } from '../../ui/render'
import { open, replaceWith } from '../../ui/routes'
import { isHastyChoice, noteTap, type Touch } from '../../ui/taps'
import type { Game, GameEvent, GameId } from '../../utils/core/game'
import { notePlaying } from '../edition'
import { withCoach } from '../guide/coach'
import type { Lesson } from '../guide/lesson'
import type { Adviser } from '../hint/advice'
import { withHints } from '../hint/hints'
import { MatchRunner } from '../online/matchRunner'
import type { MatchAction } from '../online/status'
import { withPlayback } from '../replay/playback'
import { tellStorageIsFull } from '../saveNotices'
import { tableText } from '../text/index'
import type { Companion } from './companion'
import type { Table } from './controller'
import type { ButtonId } from './dock'
import { Hover } from './hover'
import { openLocalSession } from './localSession'
import { TABLE_SCREEN, type TableScreen } from './screen'
import type { Foregone, Session } from './session'
import { idleSwitchesAt } from './switches'

type AnyTable = Table<unknown, unknown, GameEvent, never>

/** What a page tells the shared behaviour about its game. */
interface Seating<State, View, Move, Event extends GameEvent> {
  game: Game<State, View, Move, Event>
  foregone: Foregone<State, Move>
  tableFor: (session: Session<View, Move, Event>, show: (changes: object) => void) => AnyTable
  adviser: Adviser<State, View, Move>
  lesson: Lesson<State, Move, Event>
}

/** What a table page opens. With none of these, it is the game that is saved on this phone. */
export interface TableQuery {
  match?: string
  guide?: string
  /** The id of a result. `of` is `match` if the cloud ran it. */
  replay?: string
  of?: string
}

const LOG_PAGE = 10

const tables = perInstance<AnyTable>()
const runners =
  perInstance<Pick<MatchRunner<unknown, unknown, unknown, GameEvent>, 'link' | 'act' | 'resign'>>()
const companions = perInstance<Companion>()
const games = perInstance<GameId>()
const hovers = perInstance<Hover>()

/** For a page's handlers, which cannot run before it has a table. */
export function tableAt(page: object): AnyTable {
  return tables.get(page) as AnyTable
}

function words(): Record<'menu' | 'log' | 'card' | 'noGame' | 'newGame', string> {
  const { menu, log, cardSheet, noGame } = tableText()
  return {
    menu: menu.title,
    log: log.title,
    card: cardSheet.title,
    noGame: noGame.title,
    newGame: noGame.action,
  }
}

/** What every table page does. A page calls `sitAt` from its `onLoad`. */
export const tablePage = Behavior({
  properties: {},
  data: { ...TABLE_SCREEN, shared: words(), hasNoGame: false },
  methods: {
    sitAt<State, View, Move, Event extends GameEvent>(
      { game, foregone, tableFor, adviser, lesson }: Seating<State, View, Move, Event>,
      { match: matchId, guide, replay, of }: TableQuery,
    ): void {
      setTitle(appText().gameNames[game.id])
      games.set(this, game.id as GameId)
      hovers.set(this, new Hover())
      const show = (changes: Partial<TableScreen>): void => this.present(changes)
      const seat = (session: Session<View, Move, Event>): AnyTable => {
        const id = game.id as GameId
        tables.set(this, tableFor(session, show))
        notePlaying({ game: id, rules: session.setup.rules })
        show({ status: 'ready', idleSwitches: idleSwitchesAt(id, session, !!guide) })
        return tableAt(this)
      }
      const host = { game, seat, show }
      const isSavedGame = !matchId && !guide && !replay
      const local = isSavedGame ? openLocalSession(game, foregone) : null
      render(this, { shared: words(), isSavedGame, hasNoGame: isSavedGame && !local })
      if (local) companions.set(this, withHints(host, local, adviser))
      else if (matchId) runners.set(this, new MatchRunner(matchId, { ...host, foregone }))
      else if (guide) companions.set(this, withCoach(host, lesson))
      else if (replay)
        companions.set(this, withPlayback(host, decodeURIComponent(replay), of === 'match'))
    },
    /** Whatever one person has open, or is about to open, is shut as the cover falls. */
    present(changes: Partial<TableScreen>): void {
      if (!changes.handOver?.avatar) return render(this, changes)
      hovers.get(this)?.leave()
      render(this, { ...changes, sheet: '' })
    },
    openSheet(changes: Partial<TableScreen>): void {
      if (!this.data.handOver.avatar) render(this, changes)
    },
    onShow(): void {
      tables.get(this)?.session.controls?.resume()
      runners.get(this)?.link.start()
      companions.get(this)?.onShow?.()
    },
    onHide(): void {
      tables.get(this)?.session.controls?.pause()
      runners.get(this)?.link.stop()
      companions.get(this)?.onHide?.()
      hovers.get(this)?.leave()
    },
    onUnload(): void {
      this.onHide()
    },

    noteTap,
    onSeat({ detail }: Emitted<{ seat: number }>): void {
      tableAt(this).lookAt(detail.seat)
    },
    onPress({ detail: { id } }: Emitted<{ id: ButtonId }>): void {
      const table = tableAt(this)
      if (id !== 'result') table.press(id)
      else if (table.session.resultId)
        replaceWith(this.data.match ? 'matchResult' : 'result', { id: table.session.resultId })
      else tellStorageIsFull()
    },
    onCompanion({ detail }: Emitted<{ step?: number }>): void {
      companions.get(this)?.act(detail.step ?? 0)
    },
    onTakePhone(): void {
      tableAt(this).session.controls?.takePhone()
    },

    /** Opens the card that `fill` puts in the page's data: at once, or under a resting mouse. */
    inspect(fill: () => void, hovering = false): void {
      const hover = hovers.get(this)
      const show = (): void => {
        fill()
        this.openSheet({ sheet: hovering ? 'peek' : 'detail' })
      }
      hover?.leave()
      if (hovering) hover?.enter(show)
      else show()
    },
    onLeave(): void {
      hovers.get(this)?.leave()
      if (this.data.sheet === 'peek') this.onClose()
    },

    onLog(touch: Touch): void {
      if (!isHastyChoice(touch)) this.showLog(LOG_PAGE)
    },
    onEarlier(): void {
      this.showLog(this.data.log.length + LOG_PAGE)
    },
    showLog(turns: number): void {
      const lines = tableAt(this).log(turns + 1)
      this.openSheet({ sheet: 'log', log: lines.slice(0, turns), logHasMore: lines.length > turns })
    },
    onMenu(): void {
      this.openSheet({ sheet: 'menu' })
    },
    onClose(): void {
      render(this, { sheet: '' })
    },
    onExport(): void {
      copyAsJson(tableAt(this).session.controls?.exported())
    },
    onLookUp({ detail }: Emitted<{ route: 'rules' | 'gallery' }>): void {
      const { rules } = tableAt(this).session.setup
      this.onClose()
      open(detail.route, { game: games.get(this) as GameId, rules, from: 'table' })
    },
    /** The bots wait for the answer, or they could finish the game and leave a record after all. */
    async onAbandon(): Promise<void> {
      const { controls } = tableAt(this).session
      const { abandon, abandonHint, abandonConfirm } = tableText().menu
      controls?.pause()
      if (!(await ask(abandon, abandonHint, abandonConfirm))) return controls?.resume()
      controls?.abandon()
      this.onNewGame()
    },
    async onMatchAction({ detail }: Emitted<{ action: MatchAction }>): Promise<void> {
      await runners.get(this)?.act(detail.action)
    },
    async onResign(): Promise<void> {
      this.onClose()
      await runners.get(this)?.resign()
    },
    onNewGame(): void {
      replaceWith(`${games.get(this) as GameId}Setup`)
    },
  },
})
