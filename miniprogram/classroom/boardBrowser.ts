import type { ChoiceOption } from '../components/choice/index'
import { callAsPlayer, gamesAreHidden } from '../services/player'
import { adventureText, appText, boardText } from '../text/index'
import { GATE, load } from '../ui/loading'
import { render, type Renderable } from '../ui/render'
import { SUBJECTS, type Subject } from '../utils/adventure/vocabulary'
import {
  CLASS_BOARDS,
  OVERALL_BOARDS,
  PAST_WEEKS,
  type Board,
  type BoardQuery,
  type BoardType,
  type ClassSummary,
} from '../utils/api/club'
import { startOf, WEEK_DAYS } from '../utils/core/calendar'
import { GAME_IDS, type GameId } from '../utils/core/game'
import { boardLines, NO_BOARD } from './boards'
import { hubText } from './text/index'

export const EMPTY_BOARDS = {
  ...GATE,
  types: [] as ChoiceOption[],
  type: 'weekly_exp' as BoardType,
  subjects: [] as ChoiceOption[],
  subject: 'math' as Subject,
  games: [] as ChoiceOption[],
  game: 'forest' as GameId,
  weeksAgo: 0,
  pastWeeks: PAST_WEEKS,
  period: '',
  board: NO_BOARD,
  isSettling: false,
}
type Screen = typeof EMPTY_BOARDS
type Selection = Pick<Screen, 'type' | 'subject' | 'game' | 'weeksAgo'>

/** With the viewer's own place, these fill two screens. */
const FIRST_PLACES = 10

function boardsOf(summary: ClassSummary | undefined): readonly BoardType[] {
  const boards = summary ? CLASS_BOARDS.filter((type) => summary.settings[type]) : OVERALL_BOARDS
  const hidesGames = gamesAreHidden() || summary?.settings.hidesGames
  return boards.filter((type) => type !== 'rating' || !hidesGames)
}

/** Fetches and shows the chosen board of one class, or of all players. */
export class BoardBrowser {
  private readonly view: Renderable<Screen>
  private summary: ClassSummary | undefined
  private board: Board | undefined
  private query: BoardQuery & Selection = {
    type: 'weekly_exp',
    subject: 'math',
    game: 'forest',
    weeksAgo: 0,
  }

  constructor(view: Renderable<Screen>) {
    this.view = view
  }

  /** Without a class, the overall boards. */
  enter(summary: ClassSummary | undefined): Promise<void> {
    this.summary = summary
    return this.select({})
  }

  async stepWeek(step: number): Promise<void> {
    const weeksAgo = this.query.weeksAgo + step
    if (weeksAgo >= 0 && weeksAgo <= PAST_WEEKS) await this.select({ weeksAgo })
  }

  async select(change: Partial<Selection>): Promise<void> {
    const text = hubText()
    const boards = boardsOf(this.summary)
    const { type: wanted, subject, game, weeksAgo } = { ...this.query, ...change }
    const type = boards.includes(wanted) ? wanted : (boards[0] ?? wanted)
    const query = {
      type,
      subject,
      game,
      weeksAgo,
      ...(this.summary && { classId: this.summary.id }),
    }
    this.query = query
    render(this.view, {
      types: boards.map((value) => ({ value, label: text.boardNames[value] })),
      subjects: SUBJECTS.map((value) => ({ value, label: adventureText().subjectNames[value] })),
      games: GAME_IDS.map((value) => ({ value, label: appText().gameNames[value] })),
      type,
      subject,
      game,
      weeksAgo,
      period: '',
      status: boards.length > 0 ? 'loading' : 'ready',
    })
    if (boards.length === 0) return

    await load(this.view, callAsPlayer('club', 'board', query), (board) => {
      const { week, now, isSettling } = board
      const period =
        weeksAgo > 0 ? boardText().weekName(week) : text.countdown(startOf(week + WEEK_DAYS) - now)
      this.board = board
      return { board: boardLines(board, FIRST_PLACES), period, isSettling }
    })
  }

  showEveryPlace(): void {
    if (this.board) render(this.view, { board: boardLines(this.board, Infinity) })
  }
}
