// One table while it is on screen: every change is checked, scored, saved and shared.

import { callCloud } from '../../services/cloud'
import { tellStorageIsFull } from '../saveNotices'
import { RoomLink } from '../services/scorerRoom'
import { hasUnsent, saveTable, type ScoredTable } from '../../services/tableStore'
import { exchange, withNews, withoutRoom, type News } from '../../services/tableSync'
import { tell, toast, wordFailure } from '../../ui/chrome'
import { isRuleError } from '../../utils/core/errors'
import { applyCommand, type Command } from '../utils/scorer/commands'
import { editorOf, stockOf, withRivals, type Editor } from '../utils/scorer/editor'
import { scoreSheet } from '../../utils/scorer/score'
import { OWN_SEAT, type SheetForest } from '../../utils/scorer/sheet'
import { playersAt } from './players'
import { scorerText } from './text'

function isSame(one: SheetForest | undefined, other: SheetForest): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

export class Desk {
  editor: Editor
  query = ''
  lastCommand = ''
  /** Null until the room has answered. */
  isOnline: boolean | null = null
  readonly link = new RoomLink(
    () => this.table,
    (news) => this.hear(news),
  )
  private hasWarnedOfStorage = false

  constructor(
    public table: ScoredTable,
    private readonly redraw: () => void,
  ) {
    this.editor = editorOf(table.sheet, table.room !== null)
  }

  run(command: Command): void {
    try {
      this.editor = applyCommand(this.editor, command)
    } catch (error) {
      if (!isRuleError(error)) throw error
      const names = playersAt(this.table).map(({ name }) => name)
      toast(scorerText().refusal(command.type, error, names) ?? wordFailure(error))
    }
    if (command.type !== 'turnPage') this.query = ''
    this.lastCommand = command.type
    if (this.editor.sheet !== this.table.sheet) this.noteChange()
    this.redraw()
  }

  search(query: string): void {
    this.query = query
    this.editor = { ...this.editor, page: 0 }
    this.redraw()
  }

  rename(name: string): void {
    const { sheet, names } = this.table
    const { shown } = this.editor
    this.keep({
      names: sheet.forests.map((_, seat) => (seat === shown ? name : (names[seat] ?? ''))),
    })
    this.redraw()
  }

  /** Says that the own forest is complete, until it next changes. */
  count(): void {
    const { unfinished } = this.table
    if (unfinished.includes(OWN_SEAT)) this.share(unfinished.filter((seat) => seat !== OWN_SEAT))
  }

  /** The last exchange leaves both the room and this phone with the latest cards. */
  async leaveRoom(): Promise<void> {
    const news = await exchange(this.table)
    this.hear(news)
    const { room } = this.table
    if (!room) return
    const reply = news.ok ? await callCloud('games', 'scorerLeave', { room: room.id }) : news
    if (reply.ok) this.take(withoutRoom(this.table))
    else toast(wordFailure(reply))
    this.redraw()
  }

  /** Outside a room, whoever edits an unfinished forest has taken it over. */
  private noteChange(): void {
    const { room, unfinished, sheet } = this.table
    if (room) return this.share([...new Set([OWN_SEAT, ...unfinished])])
    const { forests } = this.editor.sheet
    this.keep({
      unfinished: unfinished.filter((seat) => isSame(forests[seat], sheet.forests[seat])),
    })
  }

  private share(unfinished: number[]): void {
    const { room } = this.table
    this.keep({ unfinished, room: room && { ...room, revision: room.revision + 1 } })
    this.link.nudge()
  }

  private hear(news: News): void {
    if (!this.table.room) return
    this.isOnline = news.ok
    const table = withNews(this.table, news)
    const { keptHere, someoneLeft } = scorerText().room
    if (!table.room) tell(news.ok ? someoneLeft : wordFailure(news), keptHere)
    if (table !== this.table) this.take(table)
    this.redraw()
  }

  /** Once a table has no room, every forest of it can be edited. */
  private take(table: ScoredTable): void {
    const { sheet, room, totals } = (this.table = table)
    const [own, ...rivals] = sheet.forests
    // They differ when the same player has written from another phone.
    const isOwnKept = isSame(own, this.editor.sheet.forests[OWN_SEAT])
    const editor = isOwnKept ? withRivals(this.editor, rivals, sheet.ownPlace) : editorOf(sheet)
    this.editor = { ...editor, isShared: room !== null }
    // The standings are the cloud's, unless it has yet to see the latest cards.
    this.keep(hasUnsent(table) ? {} : { totals })
  }

  private keep(change: Partial<ScoredTable>): void {
    const { sheet } = this.editor
    const totals = scoreSheet(stockOf(sheet)).map(({ total }) => total)
    this.table = { ...this.table, sheet, totals, ...change }
    if (saveTable(this.table) || this.hasWarnedOfStorage) return
    this.hasWarnedOfStorage = true
    tellStorageIsFull()
  }
}
