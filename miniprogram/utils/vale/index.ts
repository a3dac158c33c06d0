import type { Game } from '../core/game'
import { sharedRanks } from '../core/lists'
import { VERSIONS } from '../core/versions'
import { apply, legal, whyNot } from './engine'
import type { ValeEvent } from './events'
import type { ValeMove } from './moves'
import { scores } from './round'
import { setup } from './setup'
import { actionMode, LAST_ROUND, type ValeState, type ValeView } from './state'
import { clone, sample, view } from './view'

export type { ValeEvent, ValeMove, ValeState, ValeView }
export { UNSEEN, type CardIndex } from './cards/index'
export type { RefusalCode } from './moves'
export { costOf, stoneLimit, stoneValues } from './perks'
export { isRecoverable, recoveryCombinations, type RecoveryCombination } from './recovery'
export { baseScoreEvents, baseScoreOf } from './round'
export { ruleSet, type Card } from './ruleSet'
export { openingEvents } from './setup'
export { actionMode } from './state'
export { SALE_PRICES, type Stones } from './stones'
export { excessStones, whyUnplayable } from './turn'
export { EffectTrigger, EffectType, Element, StoneType } from './vocabulary'

/** Ties go to the larger field, which counts here for less than a point. */
function ranks(state: ValeState): number[] {
  return sharedRanks(
    scores(state).map((score, seat) => score + state.players[seat].field.length / (LAST_ROUND + 1)),
  )
}

export const vale: Game<ValeState, ValeView, ValeMove, ValeEvent> = {
  id: 'vale',
  rulesVersion: VERSIONS.vale,
  setup,
  actor: (state) => actionMode(state)?.seat ?? null,
  legal,
  whyNot,
  apply,
  clone,
  view,
  sample,
  scores,
  ranks,
}
