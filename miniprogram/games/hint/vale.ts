import {
  actionMode,
  baseScoreOf,
  vale,
  type ValeEvent,
  type ValeMove,
  type ValeState,
  type ValeView,
} from '../../utils/vale/index'
import type { SeatIdentity } from '../table/seats'
import { coachingText, valeText } from '../text/index'
import { draftOf, type Draft } from '../vale/draft'
import { nameOf, rulesOf } from '../vale/faces'
import { wordEvent } from '../vale/log'
import { deciderOf, imagine, positionOf, type Question } from '../vale/position'
import { placesOf } from '../vale/purse'
import { optionsOf } from '../vale/screen'
import type { Adviser } from './advice'

/** The selection that the dock's primary button would send as this batch. */
export function draftFor(question: Question, batch: readonly ValeMove[]): Draft {
  const draft = draftOf(question, batch[0])
  const payment = batch[1] as ValeMove | undefined
  return payment?.type === 'pay' && draft.stones.length > 0
    ? { ...draft, stones: placesOf(deciderOf(question).stones, payment.stones) }
    : draft
}

/** The part of a move that its events do not tell. */
function wordChoice(
  question: Question,
  move: ValeMove,
  identities: readonly SeatIdentity[],
): string {
  const { valePlay } = coachingText()
  switch (move.type) {
    case 'pass':
      return question.frame.mode === 'ACTION' ? valePlay.endTurn : valePlay.skip
    case 'claim':
      return valePlay.claim(nameOf(move.card), rulesOf(question.view.rules, move.card))
    case 'activate':
      return valePlay.activate(nameOf(move.card))
    case 'pick':
      return valePlay.choose(nameOf(move.card))
    case 'target':
      return valePlay.choose(identities[move.seat].name)
    case 'choose':
      return valePlay.choose(
        optionsOf(question, { move, stones: [] }, identities)[move.option].label,
      )
    default:
      return ''
  }
}

/** A claimed card passes through the hand as it is tamed, but 收入手牌 is another button. */
function isOnTheWay(event: ValeEvent, move: ValeMove): boolean {
  return (
    move.type === 'play' &&
    event.type === 'moved' &&
    event.card === move.card &&
    event.from === 'market' &&
    event.to === 'hand'
  )
}

export const valeAdviser: Adviser<ValeState, ValeView, ValeMove> = {
  goesOn: (state) => actionMode(state)?.mode === 'PAY',
  explain(view, batch, random, identities) {
    const question = positionOf(view, true, random) as Question
    const { seat } = question.frame
    const { state, events } = imagine(question, batch)
    const outcome = events
      .filter(
        (event) => event.seat === seat && event.type !== 'claimed' && !isOnTheWay(event, batch[0]),
      )
      .map((event) => wordEvent(view, identities, event))
    const base = baseScoreOf(state, seat) - baseScoreOf(view, seat)
    if (base !== 0) outcome.push(valeText().board.baseScore(base))
    return {
      words: [wordChoice(question, batch[0], identities), ...outcome].filter(Boolean).join('，'),
      gain: vale.scores(state)[seat] - vale.scores(question.sample)[seat],
    }
  },
}
