// The dock for each question.

import {
  excessStones,
  SALE_PRICES,
  stoneValues,
  vale,
  type CardIndex,
  type ValeMove,
} from '../../utils/vale/index'
import { PASS, type MoveOf } from '../../utils/vale/moves'
import { isOptional } from '../../utils/vale/possible'
import type { FrameOf } from '../../utils/vale/state'
import { worthOf } from '../../utils/vale/stones'
import { button, dock, primary, type Dock, type DockButton } from '../table/dock'
import { valeText } from '../text/index'
import {
  batchOf,
  cardIn,
  chosenStones,
  paysLater,
  priceOf,
  purchaseOf,
  whyNotStones,
  type Draft,
} from './draft'
import { nameOf, rulesOf, verbsOf } from './faces'
import { deciderOf, imagine, whyNot, type Question } from './position'

interface Note {
  hint: string
  warning: boolean
}

function line(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ')
}

/** What a move would add at once to the seat's score, base score included. Empty if there are none. */
function gainOf(question: Question, batch: readonly ValeMove[]): string {
  const { seat } = question.frame
  const { state } = imagine(question, batch)
  const gain = vale.scores(state)[seat] - vale.scores(question.sample)[seat]
  return gain === 0 ? '' : valeText().prompts.gain(gain)
}

function stonesNote(question: Question, draft: Draft, verb: string): Note {
  const { prompts, refusals, pipsOf } = valeText()
  const code = whyNotStones(question, draft)
  if (code) return { hint: refusals[code], warning: true }
  const pips = pipsOf(chosenStones(question, draft))
  return { hint: pips ? line(verb + pips, prompts.changeStones) : prompts.free, warning: false }
}

/** How a play or a removal would be paid for, or why it cannot be made. */
function purchaseNote(question: Question, draft: Draft, move: MoveOf<'play' | 'remove'>): Note {
  const { prompts, refusals } = valeText()
  const code = whyNot(question, move)
  if (code === 'CANNOT_AFFORD') {
    const { stones, field } = deciderOf(question)
    const worth = worthOf(stones, stoneValues(question.rules, field))
    return { hint: prompts.shortOf(priceOf(question, move), worth), warning: true }
  }
  if (code) return { hint: refusals[code], warning: true }
  if (paysLater(question, move.card)) return { hint: prompts.paysLater, warning: false }
  return stonesNote(question, draft, prompts.pay)
}

function cardDock(question: Question, draft: Draft, card: CardIndex): Dock {
  const { prompts, pipsOf } = valeText()
  const { view, rules } = question
  const verbs = verbsOf(view.rules)
  const isClaim = deciderOf(question).claims.includes(card)
  const purchase = purchaseOf(question, draft)
  const note = purchase
    ? purchaseNote(question, draft, purchase)
    : { hint: rulesOf(view.rules, card), warning: false }
  const buttons = isClaim
    ? [button('sell'), button('take', { label: verbs.take })]
    : [button('cancel')]
  if (purchase) {
    const label = purchase.type === 'play' && { label: verbs.play }
    buttons.push(button(purchase.type, { ...label, disabled: note.warning }))
  }
  const gain = purchase && !note.warning ? gainOf(question, batchOf(question, draft, purchase)) : ''
  const sale = isClaim && prompts.sale(pipsOf(SALE_PRICES[rules.cards[card].element]))
  // The title's points are the highlighted button's, so those of another are named.
  const isChosen = draft.move?.type === purchase?.type
  return {
    title: line(nameOf(card), isChosen && gain),
    hint: [line(sale, !isChosen && gain && `${verbs.play} ${gain}`), note.hint]
      .filter(Boolean)
      .join('\n'),
    warning: note.warning,
    buttons: buttons.map((each) => ({ ...each, primary: each.id === draft.move?.type })),
  }
}

function pickDock(question: Question, draft: Draft, { source, action }: FrameOf<'PICK'>): Dock {
  const { prompts, pickVerbs, wordAction } = valeText()
  const card = cardIn(draft)
  const [hint] = wordAction(action, verbsOf(question.view.rules).play)
  const title = prompts.effectOf(nameOf(source), card === null ? '' : nameOf(card))
  const confirm = primary('confirm', { label: pickVerbs[action.type] })
  if (card === null) return dock({ title, hint }, primary('skip'))
  return dock({ title, hint }, ...(isOptional(action) ? [button('skip')] : []), confirm)
}

function stonesDock(question: Question, draft: Draft, title: string, verb: string): Dock {
  const note = stonesNote(question, draft, verb)
  return { title, ...note, buttons: [primary('confirm', { label: verb, disabled: note.warning })] }
}

function questionDock(question: Question, draft: Draft): Dock {
  const { prompts, wordAction } = valeText()
  const { frame, view } = question
  const { play } = verbsOf(view.rules)
  const card = cardIn(draft) as CardIndex
  switch (frame.mode) {
    case 'CLAIM':
      return dock(
        { title: prompts.claim(nameOf(card)), hint: rulesOf(view.rules, card) },
        primary('claim'),
      )
    case 'ACTION':
      return whyNot(question, PASS)
        ? dock(prompts.claims, primary('suggest'))
        : dock(prompts.turn, primary('end-turn'))
    case 'PAY':
      return stonesDock(question, draft, nameOf(frame.card), prompts.pay)
    case 'DROP':
      return stonesDock(
        question,
        draft,
        prompts.overLimit(excessStones(view, frame.seat)),
        prompts.drop,
      )
    case 'ACTIVATE':
      return dock(
        { title: prompts.first(nameOf(card)), hint: rulesOf(view.rules, card) },
        ...(frame.left.length > 2 ? [button('all')] : []),
        primary('confirm', { label: prompts.activate }),
      )
    case 'PICK':
      return pickDock(question, draft, frame)
    case 'TARGET':
    case 'CHOOSE': {
      const hint =
        frame.mode === 'TARGET'
          ? wordAction(frame.action, play)[0]
          : prompts.option(frame.chosen.length + 1, frame.count)
      return dock({ title: prompts.effectOf(nameOf(frame.source), ''), hint }, primary('confirm'))
    }
  }
}

export function decidingDock(question: Question, draft: Draft, canUndo: boolean): Dock {
  const card = cardIn(draft)
  if (question.frame.mode === 'ACTION' && card !== null) return cardDock(question, draft, card)
  const asked = questionDock(question, draft)
  const undo: DockButton[] = canUndo ? [button('undo')] : []
  return { ...asked, buttons: [...undo, ...asked.buttons] }
}
