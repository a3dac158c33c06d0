// Counts time in the foreground, and puts the rest screen over whatever page is open when it is up.

import { loadMe } from '../services/player'
import {
  countPlay,
  currentRest,
  saveScreenTime,
  screenTime,
  syncScreenTime,
} from '../services/screenTime'
import { appText } from '../text/index'
import { MINUTE_MS } from '../utils/core/calendar'
import { msLeft, WARNING_MS } from '../utils/guardian/limits'
import { useToday } from '../utils/guardian/meter'
import { ignore, toast } from './chrome'
import { isAt, open } from './routes'

const TICK_MS = 500
/** A longer step is a change of the phone's clock, or a sleep. */
const LONGEST_STEP_MS = 5000
const TICKS_A_SAVE = 15_000 / TICK_MS
const TICKS_A_SYNC = (5 * MINUTE_MS) / TICK_MS
/** Someone may be waiting at the rest screen for time that is given on another phone. */
const TICKS_A_SYNC_AT_REST = MINUTE_MS / TICK_MS
const WARNINGS_MS = [WARNING_MS, MINUTE_MS]

let timer = 0
let ticks = 0
let tickedAt = 0
let warningsGiven = 0
let wasGuarded = false
let isListening = false

function isPlaying(): boolean {
  return getCurrentPages().length > 0 && !isAt('rest') && !isAt('guardian')
}

function count(): void {
  const elapsed = Math.min(Math.max(0, Date.now() - tickedAt), LONGEST_STEP_MS)
  tickedAt = Date.now()
  if (isPlaying()) countPlay(elapsed)
}

function warn(left: number): void {
  const due = WARNINGS_MS.filter((ms) => left <= ms).length
  if (due > warningsGiven) toast(appText().rest.warning(Math.ceil(left / MINUTE_MS)))
  warningsGiven = due
}

function isSyncDue(isInAccount: boolean): boolean {
  if (isAt('rest')) return isInAccount && ticks % TICKS_A_SYNC_AT_REST === 0
  return isPlaying() && ticks % TICKS_A_SYNC === 0
}

function tick(): void {
  count()
  const { guard, meter, isInAccount } = screenTime()
  if (++ticks % TICKS_A_SAVE === 0) saveScreenTime()
  if (guard && (!wasGuarded || isSyncDue(isInAccount))) void syncScreenTime()
  wasGuarded = guard !== null
  if (!guard || !isPlaying()) return
  // The page beneath is only hidden, so that it pauses and keeps all that it holds.
  if (currentRest()) open('rest')
  else warn(msLeft(guard, useToday(meter).ms, meter.now))
}

/**
 * For the moments at which a page comes back into view. WeChat cannot refuse a Back, and a page takes a
 * while to open, so a mask takes the taps until the rest screen is there.
 */
export function coverIfResting(): void {
  if (!currentRest()) return
  wx.showToast({ title: appText().rest.page.title, icon: 'none', mask: true, fail: ignore })
  setTimeout(() => {
    if (isPlaying()) open('rest')
  })
}

function syncIfBehind({ isConnected }: { isConnected: boolean }): void {
  const { guard, isInAccount, unsent } = screenTime()
  if (isConnected && guard && (!isInAccount || unsent.length > 0)) void syncScreenTime()
}

export function startTimekeeper(): void {
  if (!isListening) wx.onNetworkStatusChange(syncIfBehind)
  isListening = true
  if (!isAt('guardian')) coverIfResting()
  clearInterval(timer)
  tickedAt = Date.now()
  wasGuarded = false
  timer = setInterval(tick, TICK_MS)
  // A card can lead to a page that never asks for the account, and so for its limits.
  void loadMe()
}

export function stopTimekeeper(): void {
  clearInterval(timer)
  count()
  saveScreenTime()
  const { guard, isInAccount } = screenTime()
  if (isInAccount && guard?.limits.dailyMinutes) void syncScreenTime()
}
