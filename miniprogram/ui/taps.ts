// Tells a second tap, or one at something still unread, from quick and deliberate play.

import type { Emitted } from './events'

export type Touch = Emitted<{ x: number; y: number }>

/** A double tap takes up to 250 ms, and nobody reads and answers sooner than this. */
const READING_MS = 300
const FINGER_PX = 44
/** A card stays under the finger that chose it, so only a slip over its edge reaches anything else. */
const SLIP_PX = 16

let lastTap = { x: Infinity, y: Infinity, at: 0, reach: 0 }

function isRecent(time: number): boolean {
  return Math.abs(Date.now() - time) < READING_MS
}

/** A second tap is not remembered, so that a finger that keeps tapping is not ignored for ever. */
function judge({ detail: { x, y } }: Touch, shownAt: number, reach: number): boolean {
  const isInPlace = Math.hypot(x - lastTap.x, y - lastTap.y) <= lastTap.reach
  if (isInPlace && isRecent(lastTap.at)) return true
  lastTap = { x, y, at: Date.now(), reach }
  return isInPlace && isRecent(shownAt)
}

/**
 * Whether the finger has not moved since its last tap, and either that tap or `shownAt`, when the target
 * took its present meaning, was a moment ago. A finger that has moved was aimed, however quickly.
 */
export function isHasty(touch: Touch, shownAt = 0): boolean {
  return judge(touch, shownAt, FINGER_PX)
}

/** `isHasty` for a card or an option, which may be confirmed at once by a button right beside it. */
export function isHastyChoice(touch: Touch): boolean {
  return judge(touch, 0, SLIP_PX)
}

/** A screen that is played quickly binds this at its root, so that every move of the finger is known. */
export function noteTap(touch: Touch): void {
  isHasty(touch)
}
