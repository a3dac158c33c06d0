// One table while it is on screen: every change is checked, scored, saved and shared.

import { callCloud } from '../../services/cloud'
import { tellStorageIsFull } from '../saveNotices'
import { RoomLink, withRoom } from '../services/scorerRoom'
import { saveTable, type ScoredTable } from '../services/scorerTables'
import { tell, toast, wordFailure } from '../../ui/chrome'
import type { ScoringRoom } from '../../utils/api/scorer'
import { isRuleError } from '../../utils/core/errors'
import type { Reply } from '../../utils/core/reply'
import { applyCommand, type Command } from '../utils/scorer/commands'
import { editorOf, OWN_SEAT, stockOf, withRivals, type Editor } from '../utils/scorer/editor'
import { scoreSheet } from '../../utils/scorer/score'
import { playersAt } from './players'
import { scorerText } from './text'

export class Desk {
  editor: Editor
  query = ''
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
    if (this.editor.sheet !== this.table.sheet) {
      const { room } = this.table
      this.keep({ room: room && { ...room, revision: room.revision + 1 } })
      this.link.nudge()
    }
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

  async leaveRoom(): Promise<void> {
    if (!this.table.room) return
    const reply = await callCloud('games', 'scorerLeave', { room: this.table.room.id })
    if (reply.ok) this.goLocal()
    else toast(wordFailure(reply))
  }

  /** The table stays as it was last seen, and every forest of it can be edited. */
  private goLocal(): void {
    this.editor = { ...this.editor, isShared: false }
    this.keep({ room: null })
    this.redraw()
  }

  private hear(news: Reply<ScoringRoom | null>): void {
    if (!this.table.room) return
    if (!news.ok && news.code === 'NO_SUCH_SCORING_ROOM') {
      tell(wordFailure(news), scorerText().room.keptHere)
      return this.goLocal()
    }
    this.isOnline = news.ok
    if (news.ok && news.data) {
      this.table = withRoom(this.table, news.data)
      const { sheet } = this.table
      const [own, ...rivals] = sheet.forests
      // They differ when the same player has written from another phone.
      const isSame = JSON.stringify(own) === JSON.stringify(this.editor.sheet.forests[OWN_SEAT])
      this.editor = isSame ? withRivals(this.editor, rivals) : editorOf(sheet, true)
      // The standings are the cloud's, unless it has yet to see the latest cards.
      const { room, totals } = this.table
      this.keep(room?.sent === room?.revision ? { totals } : {})
    }
    this.redraw()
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
