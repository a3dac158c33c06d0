// The answer that the player is putting together, and what each tap does to it.

import { proposePayment, suggestMove } from '../../utils/bots/vale/index'
import {
  actionMode,
  costOf,
  excessStones,
  stoneValues,
  vale,
  type CardIndex,
  type Stones,
  type ValeMove,
} from '../../utils/vale/index'
import { PASS, type MoveOf, type RefusalCode } from '../../utils/vale/moves'
import { stonesOnTake } from '../../utils/vale/perks'
import { pieces, whyNotPayment } from '../../utils/vale/stones'
import type { ButtonId } from '../table/dock'
import { deciderOf, imagine, whyNot, type Question } from './position'
import { payAlsoWith, placesOf, stonesAt } from './purse'

export interface Draft {
  /** What the primary button would do. A `play` or `remove` may be illegal, to show why. */
  move: ValeMove | null
  /** The chosen stones' places in the pool, the latest last. */
  stones: readonly number[]
}

export const NO_DRAFT: Draft = { move: null, stones: [] }

export function cardIn({ move }: Draft): CardIndex | null {
  return move && 'card' in move ? move.card : null
}

/** Taking the card brings stones that may pay for it, so the payment is asked for afterwards. */
export function paysLater(question: Question, card: CardIndex): boolean {
  const { claims, field } = deciderOf(question)
  return (
    claims.includes(card) &&
    field.some((owned) => pieces(stonesOnTake(question.rules, owned, card)) > 0)
  )
}

/** The move that stones would pay for, if the chosen card has one. */
export function purchaseOf(question: Question, draft: Draft): MoveOf<'play' | 'remove'> | null {
  const card = cardIn(draft)
  if (card === null || question.frame.mode !== 'ACTION') return null
  const { claims, field } = deciderOf(question)
  if (field.includes(card)) return { type: 'remove', card }
  return claims.includes(card) && !question.rules.playsFromMarket ? null : { type: 'play', card }
}

export function priceOf(question: Question, { type, card }: MoveOf<'play' | 'remove'>): number {
  const { rules, view } = question
  return type === 'play' ? costOf(rules, deciderOf(question).field, card) : view.round
}

/** What the chosen stones must cover, if they are a payment. */
function billOf(question: Question, draft: Draft): { cost: number; values: Stones } | null {
  if (question.frame.mode === 'PAY') return question.frame
  const purchase = purchaseOf(question, draft)
  if (!purchase || whyNot(question, purchase) || paysLater(question, purchase.card)) return null
  const cost = priceOf(question, purchase)
  return cost > 0 ? { cost, values: stoneValues(question.rules, deciderOf(question).field) } : null
}

export function chosenStones(question: Question, draft: Draft): Stones {
  return stonesAt(deciderOf(question).stones, draft.stones)
}

/** Why the chosen stones will not do. */
export function whyNotStones(question: Question, draft: Draft): RefusalCode | null {
  const stones = chosenStones(question, draft)
  if (question.frame.mode === 'DROP') return whyNot(question, { type: 'drop', stones })
  const bill = billOf(question, draft)
  return bill && whyNotPayment(stones, bill.values, bill.cost)
}

/** A move with the best stones for it already chosen. */
export function draftOf(question: Question, move: ValeMove): Draft {
  const draft = { move, stones: [] }
  const purchase = billOf(question, draft) && purchaseOf(question, draft)
  const stones =
    'stones' in move ? move.stones : purchase && proposePayment(question.view, purchase)
  return stones ? { move, stones: placesOf(deciderOf(question).stones, stones) } : draft
}

export function suggestedDraft(question: Question): Draft {
  return draftOf(question, suggestMove(question.view))
}

/** Every question but the open turn starts with a good answer chosen. */
export function firstDraft(question: Question): Draft {
  return question.frame.mode === 'ACTION' ? NO_DRAFT : suggestedDraft(question)
}

function actionOn(question: Question, card: CardIndex): ValeMove | null {
  const { claims, hand, field } = deciderOf(question)
  if (field.includes(card)) return { type: 'remove', card }
  if (hand.includes(card)) return { type: 'play', card }
  if (!claims.includes(card)) return null
  return { type: whyNot(question, { type: 'play', card }) ? 'take' : 'play', card }
}

/** Null if the card has no part in the question. */
export function tapCard(question: Question, draft: Draft, card: CardIndex): Draft | null {
  if (question.frame.mode === 'ACTION' && cardIn(draft) === card) return NO_DRAFT
  const move =
    question.frame.mode === 'ACTION'
      ? actionOn(question, card)
      : question.legal.find((each) => 'card' in each && each.card === card)
  return move ? draftOf(question, move) : null
}

/** Null if no stones are being chosen. */
export function tapStone(question: Question, draft: Draft, place: number): Draft | null {
  const { frame, view } = question
  const bill = billOf(question, draft)
  if (!bill && frame.mode !== 'DROP') return null
  if (draft.stones.includes(place))
    return { ...draft, stones: draft.stones.filter((other) => other !== place) }
  const stones = bill
    ? payAlsoWith(deciderOf(question).stones, draft.stones, place, bill)
    : [...draft.stones, place].slice(-excessStones(view, frame.seat))
  return { ...draft, stones }
}

/** A move together with the chosen stones, where it has more than one way to be paid for. */
export function batchOf(question: Question, draft: Draft, move: ValeMove): ValeMove[] {
  const stones = chosenStones(question, draft)
  if (move.type === 'pay' || move.type === 'drop') return [{ type: move.type, stones }]
  const isPaid = (move.type === 'play' || move.type === 'remove') && billOf(question, draft)
  const asks = isPaid && actionMode(imagine(question, [move]).state)?.mode === 'PAY'
  return asks ? [move, { type: 'pay', stones }] : [move]
}

/** The chosen effect, then the others in the suggested order, as far as the first other question. */
function activateAll(question: Question, first: ValeMove): ValeMove[] {
  const batch = [first]
  for (;;) {
    const { state } = imagine(question, batch)
    if (actionMode(state)?.mode !== 'ACTIVATE') return batch
    batch.push(suggestMove(vale.view(state, question.frame.seat)))
  }
}

/** What a button of the dock would play, if anything. */
export function batchFor(question: Question, draft: Draft, id: ButtonId): ValeMove[] {
  const card = cardIn(draft)
  if (id === 'skip' || id === 'end-turn') return [PASS]
  if (!draft.move || id === 'cancel' || id === 'undo' || id === 'suggest') return []
  if (id === 'all') return activateAll(question, draft.move)
  const isVerb = card !== null && (id === 'sell' || id === 'take' || id === 'play')
  return batchOf(question, draft, isVerb ? { type: id, card } : draft.move)
}
