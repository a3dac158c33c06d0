// Keeping one phone in step with a scoring room.

import { hasUnsent, type ScoredTable } from '../../services/tableStore'
import { exchange, syncTable, type News } from '../../services/tableSync'

/** A run of taps goes as one write. */
const SEND_AFTER_MS = 1000
const FIRST_POLL_MS = 2000
const SLOWEST_POLL_MS = 30_000
const BACK_OFF = 1.5

/** Makes one call at a time, and calls less often the longer nothing changes. */
export class RoomLink {
  private timer = 0
  private pause = FIRST_POLL_MS
  private isRunning = false
  private isCalling = false
  private readonly onNetwork = (): void => this.nudge()

  constructor(
    private readonly table: () => ScoredTable,
    private readonly onNews: (news: News) => void,
  ) {}

  start(): void {
    this.isRunning = true
    this.pause = FIRST_POLL_MS
    wx.onNetworkStatusChange(this.onNetwork)
    void this.sync()
  }

  /** What is unsent gets one last try. Should that fail, `sendUnsentForests` sends it later. */
  stop(): void {
    if (this.isRunning && hasUnsent(this.table())) void syncTable(this.table())
    if (this.isRunning) wx.offNetworkStatusChange(this.onNetwork)
    this.isRunning = false
    clearTimeout(this.timer)
  }

  /** Call after each change to the own forest. */
  nudge(): void {
    this.pause = FIRST_POLL_MS
    this.syncIn(SEND_AFTER_MS)
  }

  private syncIn(ms: number): void {
    clearTimeout(this.timer)
    if (this.isRunning && this.table().room) this.timer = setTimeout(() => void this.sync(), ms)
  }

  private async sync(): Promise<void> {
    if (this.isCalling || !this.table().room) return
    this.isCalling = true
    const news = await exchange(this.table())
    this.isCalling = false
    if (!this.isRunning) return
    this.onNews(news)
    this.pause =
      news.ok && news.data ? FIRST_POLL_MS : Math.min(this.pause * BACK_OFF, SLOWEST_POLL_MS)
    this.syncIn(news.ok && hasUnsent(this.table()) ? SEND_AFTER_MS : this.pause)
  }
}
