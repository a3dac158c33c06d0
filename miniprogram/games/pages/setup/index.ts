import type { ChoiceOption } from '../../../components/choice/index'
import { tellSaveWasSetAside, tellStorageIsFull, wordSaveProblem } from '../../saveNotices'
import {
  dealGame,
  lastSetup,
  loadGame,
  readReproduction,
  saveGame,
} from '../../services/savedGames'
import { appText } from '../../../text/index'
import { ask, setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { render } from '../../../ui/render'
import { open, replaceWith } from '../../../ui/routes'
import { isRuleError } from '../../../utils/core/errors'
import { RULE_SET_NAMES, type RuleSetName } from '../../../utils/core/game'
import type { SavedGame } from '../../utils/localGame'
import { BOT_LEVELS, peopleIn, type SeatKind, type TableSetup } from '../../../utils/core/record'
import { titleOf, type Expansion, type Title } from '../../catalogue'
import { identitiesOf, type SeatIdentity } from '../../table/seats'
import { roomText, tableText } from '../../text/index'

const FIRST_SETUP: TableSetup = { rules: 'house', boxes: ['base'], seats: ['person', 'easy'] }

const titles = perInstance<Title>()
const pasted = perInstance<string>()
/** Set until the table replaces this page, so that a double tap starts one game. */
const started = perInstance<true>()

/** Sets up the game that `?game=` names. */
export default Component({
  properties: {},
  data: {
    t: tableText().setup,
    /** Set when the table is for a room in the cloud. */
    roomGame: '',
    guideGame: '',
    setup: FIRST_SETUP,
    seats: [] as (SeatIdentity & { kind: SeatKind })[],
    seatNote: '',
    canAdd: true,
    canRemove: false,
    expansions: [] as (Expansion & { on: boolean })[],
    kinds: [] as ChoiceOption[],
    levels: [] as { name: string; hint: string }[],
    ruleSets: [] as ChoiceOption[],
    gameId: '',
    links: appText().learning,
    isFirstGame: false,
    showsDifferences: false,
    isLoading: false,
    loadProblem: '',
  },
  methods: {
    onLoad({ game, online }: { game?: string; online?: string }): void {
      const title = titleOf(game)
      titles.set(this, title)
      const { gameNames, seatKinds, ruleSetNames } = appText()
      setTitle(gameNames[title.id])
      const { setup, botLevels } = tableText()
      const earlier = lastSetup(title.game)
      render(this, {
        t: setup,
        roomGame: online ? title.id : '',
        guideGame: online ? '' : title.id,
        kinds: [
          { value: 'person', label: online ? roomText().online.emptySeat : seatKinds.person },
          ...BOT_LEVELS.map((value) => ({ value, label: botLevels[value].label })),
        ],
        levels: BOT_LEVELS.map((level) => ({
          name: seatKinds[level],
          hint: botLevels[level].hint,
        })),
        ruleSets: RULE_SET_NAMES.map((value) => ({ value, label: ruleSetNames[value] })),
        gameId: title.id,
        links: appText().learning,
        isFirstGame: !earlier,
        showsDifferences: !earlier,
      })
      this.change({ ...earlier, ...(online && { seats: ['person', 'person'] }) })
    },
    title(): Title {
      return titles.get(this) as Title
    },
    change(changes: Partial<TableSetup>): void {
      const title = this.title()
      const { rules, boxes, seats } = { ...this.data.setup, ...changes }
      const { spectating, passAndPlay } = this.data.t
      const people = peopleIn(seats).length
      render(this, {
        setup: { rules, boxes, seats },
        seats: identitiesOf(seats).map((identity, seat) => ({ ...identity, kind: seats[seat] })),
        seatNote: people === 1 || this.data.roomGame ? '' : people === 0 ? spectating : passAndPlay,
        canAdd: seats.length < title.seats.MAX_PLAYERS,
        canRemove: seats.length > title.seats.MIN_PLAYERS,
        expansions: title.expansions().map((each) => ({ ...each, on: boxes.includes(each.box) })),
      })
    },
    onKind({ currentTarget, detail }: Tap<{ seat: number }> & Emitted<{ value: SeatKind }>): void {
      const { seats } = this.data.setup
      this.change({
        seats: seats.map((kind, seat) =>
          seat === currentTarget.dataset.seat ? detail.value : kind,
        ),
      })
    },
    onAddSeat(): void {
      if (this.data.canAdd) this.change({ seats: [...this.data.setup.seats, 'normal'] })
    },
    onRemoveSeat({ currentTarget }: Tap<{ seat: number }>): void {
      if (!this.data.canRemove) return
      this.change({
        seats: this.data.setup.seats.filter((_, seat) => seat !== currentTarget.dataset.seat),
      })
    },
    onBox({ currentTarget }: Tap<{ box: string }>): void {
      const { box } = currentTarget.dataset
      const { boxes } = this.data.setup
      this.change({
        boxes: boxes.includes(box) ? boxes.filter((each) => each !== box) : [...boxes, box],
      })
    },
    onRules({ detail }: Emitted<{ value: RuleSetName }>): void {
      this.change({ rules: detail.value })
    },
    onLookUp({ currentTarget }: Tap<{ route: 'rules' | 'gallery' }>): void {
      open(currentTarget.dataset.route, { game: this.title().id, rules: this.data.setup.rules })
    },
    onDifferences(): void {
      render(this, { showsDifferences: !this.data.showsDifferences })
    },
    onStart(): Promise<void> {
      return this.begin(dealGame(this.title().game, this.data.setup))
    },

    onToggleLoading(): void {
      pasted.set(this, '')
      render(this, { isLoading: !this.data.isLoading, loadProblem: '' })
    },
    onPaste({ detail }: Emitted<{ value: string }>): void {
      pasted.set(this, detail.value)
    },
    async onLoadGame(): Promise<void> {
      try {
        await this.begin(readReproduction(this.title().game, pasted.get(this) ?? ''))
      } catch (error) {
        if (!isRuleError(error)) throw error
        render(this, { loadProblem: wordSaveProblem(error) })
      }
    },

    async begin(saved: SavedGame): Promise<void> {
      if (started.get(this)) return
      const { value: unfinished, problem } = loadGame(this.title().game)
      if (problem) tellSaveWasSetAside(problem)
      const { replaceTitle, replace, replaceConfirm } = this.data.t
      if (unfinished && !(await ask(replaceTitle, replace, replaceConfirm))) return
      if (!saveGame(saved)) {
        tellStorageIsFull()
        return
      }
      started.set(this, true)
      replaceWith(`${this.title().id}Table`)
    },
  },
})
