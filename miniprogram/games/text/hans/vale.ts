import type { PickAction } from '../../../utils/vale/effects'
import type { RefusalCode } from '../../../utils/vale/moves'
import type { Whereabouts } from '../../../utils/vale/recovery'
import type { Phase } from '../../../utils/vale/state'
import { signed } from './valeNouns'

export { wordAction, wordPassive } from './valeEffects'
export { ending, happenings, losses, moved, pointReasons, seatOrder, share } from './valeLog'
export { elements, pipsOf, rarities, stoneNames, stonesOf } from './valeNouns'

/** Topic, house rule, published rule. */
export const differences = [
  ['最终得分', '再加上场上牌的基础分', '只算计分轨'],
  ['认领的牌', '可以直接驯服上场', '先驯服到手里，再召唤'],
  ['回收标记', '11 张牌带标记，有它才能被回收', '没有标记'],
  ['小恶魔', '1 费，得①①①，可回收', '0 费，得①①，每轮收回'],
  ['魅魔', '1 费', '0 费'],
  ['火狐', '每张手牌得①', '每张手牌得 1 分'],
  ['火蜥蜴', '每轮得①①①①', '每轮得①和 1 分'],
  ['阿斯莫德', '可以回收，上场时也行', '每轮必须回收'],
  ['巴洛格', '可以回收基础分为 6 的牌', '必须回收火族牌'],
]

export const table = {
  market: '市场',
  pool: '石头',
  emptySlot: '空位',
  handEmpty: '还没有手牌',
  discard: '弃牌堆',
}

export const card = {
  cost: '费用',
  score: '分数',
  unscored: '本规则不计',
  recoverable: '可回收',
  combinations: '回收组合',
  price: '卖出',
  active: '每轮',
  permanent: '永久',
  instant: (play: string): string => `${play}时`,
  cannotPlay: (play: string, reason: string): string => `现在不能${play}：${reason}`,
  combination: (recoverer: string, target: string): string => `${recoverer}可回收${target}`,
  points: (score: number): string => `${score}分`,
}

export const whereabouts: Record<Whereabouts, string> = {
  field: '在你场上',
  hand: '在你手里',
  market: '在市场上',
  elsewhere: '还没到手',
}

const phases: Record<Phase, string> = {
  HUNTING: '狩猎阶段',
  ACTION: '行动阶段',
  RESOLUTION: '结算阶段',
  OVER: '对局结束',
}

export const board = {
  round: (round: number, last: number, phase: Phase): string =>
    `第 ${round} / ${last} 轮 · ${phases[phase]}`,
  piles: (deck: number, discard: number): string => `牌堆 ${deck} · 弃牌 ${discard}`,
  claims: (count: number): string => (count > 0 ? `已认领 ${count} 张` : ''),
  field: (name: string): string => `${name}的场上`,
  baseScore: (points: number): string => `基础分 ${signed(points)}`,
  seat: (stones: number, hand: number): string => `石 ${stones} · 手 ${hand}`,
  holdings: (pips: string, hand: number, known: readonly string[]): string =>
    `石头 ${pips || '0'} · 手牌 ${hand} 张${known.length > 0 ? `（已知：${known.join('、')}）` : ''}`,
  target: (name: string, points: number): string => `${name}（${points} 分）`,
}

export const tips = {
  hunting: '认领的牌可以留下，也可以卖掉换石头。长按看说明',
  acting: '石头不找零；第几轮，场上就能放几张牌',
  again: (stones: number): string => (stones > 0 ? `再得 ${stones} 个石头` : '再用一次效果'),
  ready: (recoverer: string, target: string): string => `${recoverer}每轮可回收${target}`,
  needsRecoverer: (play: string, recoverer: string, target: string): string =>
    `${play}${recoverer}，可回收${target}`,
  needsTarget: (play: string, recoverer: string, target: string): string =>
    `${play}${target}，${recoverer}可回收它`,
}

export const prompts = {
  claims: { title: '轮到你了', hint: '点你认领的牌：卖出，或者留下' },
  turn: { title: '轮到你了', hint: '还可以出手牌，或移除场上的牌' },
  carryOn: '继续',
  activate: '发动',
  pay: '支付',
  drop: '丢掉',
  changeStones: '点石头可更换',
  free: '免费',
  paysLater: '先拿到石头，再选怎么付',
  claim: (name: string): string => `认领${name}`,
  rivalChooses: (name: string): string => `接下来由${name}选牌`,
  canUndo: '继续之前还可以撤销',
  sale: (pips: string): string => `卖出得${pips}`,
  gain: (points: number): string => `${signed(points)} 分`,
  shortOf: (cost: number, worth: number): string => `石头不够：要 ${cost} 点，只有 ${worth} 点`,
  overLimit: (excess: number): string => `超出上限，要丢 ${excess} 个`,
  first: (name: string): string => `先发动${name}`,
  effectOf: (source: string, picked: string): string =>
    `${source}${picked ? ` → ${picked}` : '的效果'}`,
  option: (nth: number, count: number): string =>
    count > 1 ? `选第 ${nth} 项，共 ${count} 项` : '选一项',
}

export const pickVerbs: Record<PickAction['type'], string> = {
  DISCARD_FROM_HAND: '弃掉',
  DISCARD_FROM_FIELD: '弃掉',
  SACRIFICE: '弃掉',
  PLAY_FREE: '上场',
  RECOVER_OTHER: '回收',
  RETURN_OTHER: '拿回',
  TAKE_FROM_DISCARD: '拿取',
  COPY: '模仿',
}

export const refusals: Record<RefusalCode, string> = {
  NO_CARD_TO_DISCARD: '没有别的手牌可弃',
  NO_CARD_TO_PLAY_FREE: '手里没有能免费上场的牌',
  NO_SLOT_FOR_FREE_CARD: '场上没有空位留给免费的那张牌',
  NO_CARD_TO_DESTROY: '场上没有它要消灭的那一族',
  NO_CARD_TO_RETURN: '场上没有别的牌可拿回',
  NO_CARD_TO_RECOVER: '没有可回收的牌',
  NO_CARD_IN_DISCARD: '弃牌堆里没有合适的牌',
  NO_EFFECT_TO_COPY: '场上没有可模仿的效果',
  NO_STONE_TO_SPEND: '没有要交出的那种石头',
  NO_POINTS_TO_SPEND: '分数不够扣',
  NO_POINTS_TO_STEAL: '对手没有分可拿',
  MALFORMED_MOVE: '看不懂这一步',
  GAME_OVER: '对局已经结束',
  NOT_NOW: '现在不能这么做',
  NOT_IN_MARKET: '这张牌不在市场上',
  ALREADY_CLAIMED: '这张牌已经有人认领',
  NOT_YOUR_CLAIM: '这不是你认领的牌',
  CLAIMS_LEFT: '先处理完你认领的牌',
  NOT_IN_HAND: '这张牌不在你手里',
  NOT_ON_FIELD: '这张牌不在你场上',
  NOT_IN_DISCARD: '这张牌不在弃牌堆里',
  FIELD_FULL: '场上满了：移除一张，或等下一轮',
  CANNOT_AFFORD: '石头不够',
  STONES_NOT_HELD: '你没有这些石头',
  PAYMENT_SHORT: '还不够，再点一个石头',
  SPARE_STONE: '多选了，点一下用不着的石头',
  WRONG_STONE_COUNT: '点石头，选够要丢的个数',
  NOTHING_TO_ACTIVATE: '这张牌没有等着发动的效果',
  WRONG_KIND: '这张牌不符合效果的要求',
  NOT_ITSELF: '不能选自己',
  MUST_PICK: '必须选一张牌',
  NO_SUCH_SEAT: '没有这个座位',
  NO_SUCH_OPTION: '没有这一项',
  ALREADY_CHOSEN: '这一项已经选过了',
}
