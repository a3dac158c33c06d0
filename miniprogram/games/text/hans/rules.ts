// How to play, for a child. Every limit and price comes from the engine.

import { CAVES } from '../../../utils/forest/caves'
import { CLEARING_LIMIT, HAND_LIMIT, WINTER_CARDS } from '../../../utils/forest/state'
import { STARTING_HAND } from '../../../utils/forestGame/setup'
import type { RuleSet } from '../../../utils/vale/ruleSet'
import {
  CLAIMS_PER_PLAYER,
  ENDING_POINTS,
  LAST_ROUND,
  STARTING_POINTS,
  STONE_LIMIT,
} from '../../../utils/vale/state'
import { PRINTED_VALUES, SALE_PRICES } from '../../../utils/vale/stones'
import { keysOf } from '../../../utils/core/lists'
import { elements, pipsOf } from './valeNouns'

/** A title, and then its paragraphs. */
export type Chapter = string[]

export const page = {
  title: '怎么玩',
  differences: '两套规则哪里不同',
  gallery: '卡牌图鉴',
  back: '回到牌桌',
  guide: '跟着玩一局',
}

export const forest = {
  goal: [
    '种一片最棒的森林',
    '先种树，再让动物和植物住到树的上下左右。它们会互相加分，最后分数最高的人获胜。',
  ],
  turn: [
    '轮到你：摸牌或出牌',
    `开局每人 ${STARTING_HAND} 张手牌。每回合二选一。`,
    `摸牌：从牌堆或林间空地拿两张，手里最多 ${HAND_LIMIT} 张。`,
    '出牌：左上角的数字是几，就把几张别的手牌放到空地上，当作费用。',
  ],
  trees: [
    '先有树，才有家',
    '每种一棵树，就从牌堆翻一张牌到空地。手里没有树？任何一张牌都能背面朝上，免费当树苗。',
  ],
  halves: [
    '一张牌，选一半',
    '动植物的牌分成两半，只能用其中一半。上半张住在树的上方，左半张住在左侧，那个位置要空着才行。',
  ],
  bonus: [
    '效果和奖励',
    '有的牌一打出就有效果，比如再摸一张。',
    '右上角的字是树的标记。付的牌全都带着同样的标记，有的牌还会多给一份奖励。',
  ],
  clearing: [
    '林间空地',
    `空地上的牌谁都能拿，付牌前想一想对手要什么。回合结束时，空地上有 ${CLEARING_LIMIT} 张或更多，就全部清走。`,
  ],
  end: [
    '冬天来了',
    `牌堆的下部藏着 ${WINTER_CARDS} 张冬季牌，翻到第 ${WINTER_CARDS} 张时，游戏马上结束。`,
    `把森林里每张牌的分数加起来。有些效果会把牌放进你的洞穴，每张再加 ${CAVES['regular-cave'].perCard} 分。`,
  ],
}

const prices = keysOf(SALE_PRICES).map(
  (element) => `${elements[element]}\u00a0${pipsOf(SALE_PRICES[element])}`,
)

export function vale(
  { countsBaseScore, playsFromMarket }: RuleSet,
  { take, play }: RuleSet['labels'],
): Record<'goal' | 'hunt' | 'action' | 'stones' | 'effects' | 'end', Chapter> {
  return {
    goal: [
      '组一支最强的队伍',
      '让神奇的生物上场，靠它们互相配合来得分。每一轮都是三步：狩猎、行动、结算。',
      `按座位顺序，大家从 ${STARTING_POINTS.join('、')} 分起步。`,
    ],
    hunt: [
      '第一步：狩猎',
      `市场翻开一些牌，每人认领 ${CLAIMS_PER_PLAYER} 张。先按顺序选，再倒着选回来。`,
    ],
    action: [
      '第二步：行动',
      `认领的牌可以卖掉换石头，也可以${take}${playsFromMarket ? `，或者直接${play}` : ''}。`,
      `${play}：按左上角的费用付石头，让生物上场。现在是第几轮，场上就最多放几张。`,
      '想腾位置？第几轮就付几点石头，移走自己场上的一张牌。',
    ],
    stones: [
      '石头就是钱',
      `石头有 ${Object.values(PRINTED_VALUES).join('、')} 点三种。最多留 ${STONE_LIMIT} 个，付多了不找零。`,
      `卖牌的价钱看家族：${prices.join('，')}。`,
    ],
    effects: [
      '第三步：结算',
      '场上带 ↻ 的效果各用一次，顺序由你定。',
      `带 ∞ 的效果一直有用；没有记号的，只在${play}时用一次。`,
    ],
    end: [
      '谁赢了',
      `一轮结束时有人到了 ${ENDING_POINTS} 分，或者打满 ${LAST_ROUND} 轮，游戏就结束。`,
      `${countsBaseScore ? '再加上场上每张牌右上角的基础分，' : ''}分数最高的人获胜。同分时，场上牌多的赢。`,
    ],
  }
}
