// The table page's data.

import { range } from '../../utils/core/lists'
import {
  baseScoreOf,
  costOf,
  stoneLimit,
  stoneValues,
  UNSEEN,
  vale,
  type CardIndex,
  type StoneType,
  type ValeMove,
} from '../../utils/vale/index'
import { zoneOf } from '../../utils/vale/possible'
import { ENDING_POINTS, LAST_ROUND } from '../../utils/vale/state'
import { pieces } from '../../utils/vale/stones'
import type { TableScreen } from '../table/screen'
import type { SeatIdentity } from '../table/seats'
import { valeText } from '../text/index'
import { cardIn, type Draft } from './draft'
import { nameOf, verbsOf, type CreatureDetail } from './faces'
import { whyNot, type Position } from './position'
import { rowOf } from './purse'
import { tipOf } from './tip'

export interface MarkedCard {
  card: CardIndex
  /** After the viewer's discounts, for a card that they could buy. */
  cost: number
  mark: '' | 'offered' | 'chosen' | 'asking'
  /** The avatar of the seat that has claimed it. */
  claim?: string
}

export interface PoolStone {
  key: number
  type: StoneType
  value: number
  chosen: boolean
}

export interface Runner {
  avatar: string
  points: number
  /** How far along the track, from 0 to 100. */
  at: number
}

export const EMPTY_SCREEN = {
  round: '',
  track: [] as Runner[],
  goal: ENDING_POINTS,
  isHunting: false,
  piles: '',
  marketNote: '',
  market: [] as MarkedCard[],
  fieldNote: '',
  holdings: '',
  field: [] as MarkedCard[],
  slots: [] as number[],
  tip: '',
  poolCount: '',
  stones: [] as PoolStone[],
  stoneSlots: [] as number[],
  /** The hand, or the discards while an effect picks among them. */
  hand: [] as MarkedCard[],
  picksDiscard: false,
  options: [] as { id: number; label: string; on: boolean; refused: boolean }[],
  /** The ids of what the table, the market and the hand are scrolled to. */
  focus: '',
  marketFocus: '',
  handFocus: '',
  detail: null as CreatureDetail | null,
}
export type Screen = typeof EMPTY_SCREEN & TableScreen

/** Cards to a row of the market or a field. */
export const ROW = 4

type Identities = readonly SeatIdentity[]

/** The parts of the screen that only a move can change. */
export function boardOf(position: Position, identities: Identities): Partial<Screen> {
  const { board } = valeText()
  const { view, sample } = position
  const scores = vale.scores(sample)
  return {
    seats: view.players.map(({ stones, hand }, seat) => ({
      ...identities[seat],
      score: scores[seat],
      detail: board.seat(pieces(stones), hand.length),
    })),
    round: board.round(view.round, LAST_ROUND, view.phase),
    track: view.players.map(({ points }, seat) => ({
      avatar: identities[seat].avatar,
      points,
      at: Math.round(100 * Math.min(1, points / ENDING_POINTS)),
    })),
    isHunting: view.phase === 'HUNTING',
    piles: board.piles(view.deckSize + view.deckTop.length, view.discard.length),
    marketNote: board.claims(view.seat === null ? 0 : view.players[view.seat].claims.length),
    tip: tipOf(position),
  }
}

function markOf({ legal, frame }: Position, draft: Draft, card: CardIndex): MarkedCard['mark'] {
  if (cardIn(draft) === card) return 'chosen'
  // A removal is nearly always possible and seldom wanted, so it does not light a card.
  if (legal.some((move) => 'card' in move && move.card === card && move.type !== 'remove'))
    return 'offered'
  const asker = frame && ('source' in frame ? frame.source : 'card' in frame && frame.card)
  return asker === card ? 'asking' : ''
}

export function cardsOf(
  position: Position,
  draft: Draft,
  identities: Identities,
  shown: number,
): Partial<Screen> {
  const { view, rules, frame, legal } = position
  const own = view.seat === null ? null : view.players[view.seat]
  const marked = (card: CardIndex, discounts = own?.field ?? []): MarkedCard => ({
    card,
    cost: costOf(rules, discounts, card),
    mark: markOf(position, draft, card),
  })
  const claimant = (card: CardIndex): number =>
    view.players.findIndex(({ claims }) => claims.includes(card))
  const ownClaims = view.phase === 'HUNTING' ? [] : (own?.claims ?? [])
  const picksDiscard = frame?.mode === 'PICK' && zoneOf(frame.action) === 'discard'
  const inTray = picksDiscard
    ? legal.flatMap((move) => ('card' in move ? [move.card] : []))
    : (own?.hand ?? [])
  return {
    market: [...new Set([...ownClaims, ...view.market])].map((card) => ({
      ...marked(card),
      claim: identities[claimant(card)]?.avatar ?? '',
    })),
    field: view.players[shown].field.map((card) => marked(card, [])),
    hand: inTray.map((card) => marked(card)),
    picksDiscard,
  }
}

/** The words and empty slots round the field that is on screen. */
export function sideOf(
  { view, rules }: Position,
  identities: Identities,
  shown: number,
): Partial<Screen> {
  const { board, pipsOf } = valeText()
  const { field, stones, hand } = view.players[shown]
  const count = `${field.length} / ${view.round}`
  const known = hand.filter((card) => card !== UNSEEN).map(nameOf)
  return {
    shown,
    caption: board.field(identities[shown].name),
    fieldNote: rules.countsBaseScore
      ? `${count} · ${board.baseScore(baseScoreOf(view, shown))}`
      : count,
    holdings: shown === view.seat ? '' : board.holdings(pipsOf(stones), hand.length, known),
    // Empty slots only fill out the last row.
    slots: range(Math.min(view.round - field.length, ROW - (field.length % ROW))),
  }
}

export function poolOf({ view, rules }: Position, draft: Draft, seat: number): Partial<Screen> {
  const { stones, field } = view.players[seat]
  const [values, limit] = [stoneValues(rules, field), stoneLimit(rules, field)]
  return {
    poolCount: `${pieces(stones)} / ${limit}`,
    stones: rowOf(stones).map((type, key) => ({
      key,
      type,
      value: values[type],
      chosen: draft.stones.includes(key),
    })),
    stoneSlots: range(Math.max(0, limit - pieces(stones))),
  }
}

/** The move that an option stands for. */
export function optionMove({ frame }: Position, id: number): ValeMove {
  return frame?.mode === 'TARGET' ? { type: 'target', seat: id } : { type: 'choose', option: id }
}

export function optionsOf(
  position: Position,
  { move }: Draft,
  identities: Identities,
): Screen['options'] {
  const { board, wordAction } = valeText()
  const { frame, view } = position
  const labels =
    frame?.mode === 'TARGET'
      ? view.players.map(({ points }, seat) => board.target(identities[seat].name, points))
      : frame?.mode === 'CHOOSE'
        ? frame.options.map((option) => wordAction(option, verbsOf(view.rules).play)[0])
        : []
  const chosen = move?.type === 'target' ? move.seat : move?.type === 'choose' && move.option
  return labels.map((label, id) => ({
    id,
    label,
    on: id === chosen,
    refused: whyNot(position, optionMove(position, id)) !== null,
  }))
}
