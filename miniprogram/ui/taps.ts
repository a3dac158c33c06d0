// Tells a second tap, or one at something still unread, from quick and deliberate play.

import type { Emitted } from './events'

export type Touch = Emitted<{ x: number; y: number }>

/** A double tap takes up to 250 ms, and nobody reads and answers sooner than this. */
const READING_MS = 300
const FINGER_PX = 44

let lastTap = { x: Infinity, y: Infinity, at: 0 }

/** A screen that is played quickly binds this at its root, so that every move of the finger is known. */
export function noteTap({ detail: { x, y } }: Touch): void {
  lastTap = { x, y, at: Date.now() }
}

/**
 * Whether the finger has not moved since its last tap, and either that tap or `shownAt`, when the target
 * took its present meaning, was a moment ago. A finger that has moved was aimed, however quickly.
 */
export function isHasty(touch: Touch, shownAt = 0): boolean {
  const { x, y, at } = lastTap
  noteTap(touch)
  const isInPlace = Math.hypot(touch.detail.x - x, touch.detail.y - y) <= FINGER_PX
  const isRecent = (time: number): boolean => Math.abs(Date.now() - time) < READING_MS
  return isInPlace && (isRecent(at) || isRecent(shownAt))
}
