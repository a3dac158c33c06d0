// Seven turns of Forest Shuffle. Cards go by their numbers in `utils/forest/cards/base.ts`.

import { WINTER, type CardId } from '../../utils/forest/cards/index'
import { faceOf } from '../../utils/forest/faces'
import { actionMode } from '../../utils/forest/state'
import type { ForestEvent, ForestMove, ForestState } from '../../utils/forestGame/index'
import { cardsInGame } from '../../utils/forestGame/setup'
import { foregoneMove } from '../forest/foregone'
import { coachingText } from '../text/index'
import type { Lesson, LessonStep } from './lesson'

const [LINDEN, BIRCH, BEECH, DOUGLAS_FIR] = [1, 23, 33, 49]
const [ROE_DEER, LYNX, WOOD_ANT, CHAFFINCH] = [89, 110, 115, 116]
/** Both bear a birch symbol, which earns the Roe Deer's bonus. */
const [GNAT, BUTTERFLY] = [97, 147]
/** No line names these, so any of them may pay. */
const SPARE = [92, 85, 77, 95]
const RIVAL_SPARE = [73, 120, 150]

const HANDS = [
  [BIRCH, BEECH, CHAFFINCH, ...SPARE.slice(0, 3)],
  [LINDEN, ROE_DEER, WOOD_ANT, DOUGLAS_FIR, ...RIVAL_SPARE.slice(0, 2)],
]
/** From the top, a row for each round. */
const DECK = [
  [128, SPARE[3], 135],
  [141, GNAT, RIVAL_SPARE[2], 151],
  [WINTER, BUTTERFLY, 152, 153],
  [LYNX, 154],
  [WINTER, 155, 156],
  [WINTER],
].flat()

/** The learner's trees: the Birch and the Beech. */
const TREES = [0, 1]

const DRAW: ForestMove = { type: 'draw' }

function pay(cards: readonly CardId[]): ForestMove[] {
  return cards.map((card) => ({ type: 'pay', card }))
}

function plant(card: CardId, ...payment: CardId[]): ForestMove[] {
  return [{ type: 'choose', face: faceOf(card, 0) }, ...pay(payment)]
}

function settle(card: CardId, half: number, tree: number, ...payment: CardId[]): ForestMove[] {
  return [{ type: 'choose', face: faceOf(card, half) }, { type: 'place', tree }, ...pay(payment)]
}

function sparesFrom(first: number): CardId[] {
  return [...SPARE.slice(first), ...SPARE.slice(0, first)]
}

/** A step that takes any of these plays, and proposes the first that is legal. */
function anyOf([moves, ...alternatives]: ForestMove[][]): LessonStep<ForestMove> {
  return { moves, alternatives }
}

function position(): ForestState {
  const contents = { rules: 'house', boxes: ['base'] } as const
  const dealt = [...HANDS.flat(), ...DECK]
  return {
    ...contents,
    players: HANDS.map((hand) => ({ hand: [...hand], known: [], forest: [], cave: [] })),
    clearing: [],
    removed: [],
    winters: 0,
    turn: 0,
    extraTurns: 0,
    stack: [{ mode: 'TURN' }],
    deck: [...DECK].reverse(),
    putAway: cardsInGame(contents).filter((card) => !dealt.includes(card)),
  }
}

export const forestLesson: Lesson<ForestState, ForestMove, ForestEvent> = {
  position,
  opening: [],
  // Whatever the player's settings, so that the steps are the same for everyone.
  foregone: (state) =>
    actionMode(state)?.mode === 'REWARD' ? { type: 'accept' } : foregoneMove(state),
  script: () => coachingText().forestGuide,
  steps: [
    { moves: plant(BIRCH), reply: plant(LINDEN, RIVAL_SPARE[0]) },
    { ...anyOf(sparesFrom(0).map((card) => plant(BEECH, card))), reply: [DRAW, DRAW] },
    {
      ...anyOf(sparesFrom(3).map((card) => settle(CHAFFINCH, 0, 1, card))),
      reply: settle(WOOD_ANT, 1, 0, ROE_DEER),
    },
    { moves: [{ type: 'take', card: ROE_DEER }] },
    { moves: [DRAW], isPreselected: true, reply: [DRAW, DRAW] },
    {
      ...anyOf(TREES.map((tree) => settle(ROE_DEER, 1, tree, GNAT, BUTTERFLY))),
      reply: plant(DOUGLAS_FIR, ...RIVAL_SPARE.slice(1)),
    },
    {
      ...anyOf(TREES.flatMap((tree) => sparesFrom(2).map((card) => settle(LYNX, 0, tree, card)))),
      reply: [DRAW, DRAW],
    },
    { moves: [DRAW], isPreselected: true },
  ],
}
