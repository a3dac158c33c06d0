// The table page's data.

import { WINTER_CARDS, CLEARING_LIMIT } from '../../utils/forest/state'
import { range } from '../../utils/core/lists'
import type { TableScreen } from '../table/screen'
import type { SeatIdentity } from '../table/seats'
import { forestText } from '../text/index'
import type { FaceDetail } from './faces'
import { groveOf, type TreeTiles } from './grove'
import { NO_TARGETS, type Chip, type MarkedCard } from './marks'
import type { Position } from './position'

export const EMPTY_SCREEN = {
  deck: { size: 0, label: '', winters: [] as { key: number; seen: boolean }[] },
  clearing: [] as MarkedCard[],
  clearingCount: '',
  /** The ids of the cards that a hint or a guide has scrolled to. */
  clearingFocus: '',
  handFocus: '',
  groves: [] as { key: number; trees: TreeTiles[] }[],
  groveOffset: 0,
  landed: '',
  targets: NO_TARGETS,
  noTargets: NO_TARGETS,
  hand: [] as MarkedCard[],
  chips: [] as Chip[],
  payment: '',
  detail: [] as FaceDetail[],
}
export type Screen = typeof EMPTY_SCREEN & TableScreen

/** The parts of the screen that only a move can change. */
export function boardOf(
  { view, rules, scores }: Position,
  identities: readonly SeatIdentity[],
): Partial<Screen> {
  const { seatDetail, deckLabel } = forestText()
  return {
    seats: view.players.map(({ hand, cave }, seat) => ({
      ...identities[seat],
      score: scores[seat].total,
      detail: seatDetail(hand.length, cave.length),
    })),
    deck: {
      size: view.deckSize,
      label: deckLabel(view.deckSize, view.winters),
      winters: range(WINTER_CARDS).map((key) => ({ key, seen: key < view.winters })),
    },
    clearingCount: `${view.clearing.length} / ${CLEARING_LIMIT}`,
    // Only one forest is drawn, but all are sent, so that looking at another sends no data.
    groves: scores.map((score, key) => ({ key, trees: groveOf(rules, score) })),
  }
}
