import { MatchLink } from '../services/matchLink'
import { ask, toast } from '../../ui/chrome'
import { withSpinner } from '../../ui/spinner'
import type { Room } from '../../utils/api/matches'
import type { Game, GameEvent, GameId } from '../../utils/core/game'
import type { Failure } from '../../utils/core/reply'
import type { TableScreen } from '../table/screen'
import type { Foregone, Session } from '../table/session'
import { CloudSession } from './cloudSession'
import { openRematch } from './links'
import { tellSetback } from './sending'
import { statusOf, type MatchAction } from './status'
import { roomText } from '../text/index'

export interface MatchHost<State, View, Move, Event extends GameEvent> {
  game: Game<State, View, Move, Event>
  foregone: Foregone<State, Move>
  /** Called once, when the table has first been fetched. */
  seat(session: Session<View, Move, Event>): void
  show(changes: Partial<TableScreen>): void
}

/** Connects a table page to a cloud match, and does what a match allows besides moves. */
export class MatchRunner<State, View, Move, Event extends GameEvent> {
  readonly link: MatchLink
  private readonly id: string
  private readonly host: MatchHost<State, View, Move, Event>
  private session: CloudSession<State, View, Move, Event> | null = null

  constructor(id: string, host: MatchHost<State, View, Move, Event>) {
    this.id = id
    this.host = host
    this.link = new MatchLink(id, {
      changed: () => this.refresh(),
      failed: ({ code }) => host.show({ status: code }),
    })
  }

  async act(action: MatchAction): Promise<void> {
    if (action === 'rematch') return withSpinner(openRematch(this.id, this.host.game.id as GameId))
    if (action === 'comeBack') return this.report(this.link.send('comeBack', {}))
    const { reminderTemplate, reminders } = this.link.room as Room
    const answers = await wx
      .requestSubscribeMessage({ tmplIds: [reminderTemplate] })
      .catch(() => null)
    // With messages switched off, or refused for good, WeChat answers at once and shows nothing.
    if (answers?.[reminderTemplate] !== 'accept') return toast(roomText().table.noReminder)
    await this.report(this.link.send('remind', { had: reminders }))
  }

  async resign(): Promise<void> {
    const { resign, resignWarning } = roomText().table
    if (await ask(resign, resignWarning, resign)) await this.report(this.link.send('resign', {}))
  }

  private async report(sending: Promise<Failure | null>): Promise<void> {
    const failure = await withSpinner(sending)
    if (failure) tellSetback(failure)
  }

  private refresh(): void {
    const { link, host } = this
    if (!link.table) return
    if (!this.session) host.seat((this.session = new CloudSession(host.game, link, host.foregone)))
    this.session.refresh()
    host.show({ match: statusOf(link, this.session.isInDoubt), status: 'ready' })
  }
}
