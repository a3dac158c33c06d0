// Hints, the guided games and replays.

import { signed } from './valeNouns'

export const hint = {
  button: '提示',
  thinking: '正在想…',
  title: (gain: number): string => `提示 · ${gain === 0 ? '暂不得分' : `${signed(gain)} 分`}`,
}

export const forestPlay = {
  draw: '从牌堆摸一张牌',
  swap: '换一手新牌',
  keep: '点「保留」，留着这手牌',
  skip: '点「跳过」，不再用这个效果',
  accept: (effect: string): string => `使用效果：${effect}`,
  take: (card: string): string => `从空地拿取${card}`,
  give: (cards: string): string => `交出${cards}`,
  sapling: (card: string): string => `把${card}当树苗种下`,
  place: (nth: number, tree: string): string => `放在第 ${nth} 棵（${tree}）`,
}

export const valePlay = {
  endTurn: '结束回合',
  skip: '不再选牌',
  claim: (card: string, rules: string): string => `认领${card}（${rules}）`,
  activate: (card: string): string => `先发动${card}`,
  choose: (option: string): string => `选「${option}」`,
}

export const offer = {
  title: '第一次玩？跟着打一局',
  hint: '大约 5 分钟，每一步都有人教',
  button: '教我玩',
  again: '跟着教程打一局',
}

export const guide = {
  progress: (step: number, steps: number): string => `教程 ${step}/${steps}`,
  select: '替我选',
  watch: '做得好！看看对手怎么走。',
  departed: {
    title: '这样走也可以',
    text: '只是和教程不一样了。可以自己打完，也可以退回教程。',
    action: '回教程',
  },
  finished: '教程完成',
  endedElsewhere: '你用自己的办法打完了这一局。正式对局里拿不准时，点「提示」。',
  start: '开始正式对局',
}

export const forestGuide = {
  lines: [
    '种树、引来动植物，分高的人赢。每回合出一张牌，或者拿两张。先点手里的桦树，再点「打出」。',
    '每种一棵树，空地就翻开一张牌。牌左上角是费用，用别的手牌来付。打出山毛榉，付哪张会替你选好。',
    '付掉的牌进了空地。动植物的牌有两半，只用一半。燕雀住在山毛榉上得 5 分：点燕雀，打出它。',
    '不出牌就拿两张，空地的牌也能拿。对手刚付掉一张西方狍：在空地里点它，再点「拿取」。',
    '第二张从牌堆摸，点「摸牌」。牌堆深处藏着三张冬季牌，留意雪花。',
    '右上角的字是树的标记。打出西方狍：每个「桦」得 3 分；付的两张也都带「桦」，还奖励摸一张。',
    '空地满 10 张就会清空。你摸到了猞猁：森林里有西方狍，它就值 10 分。牌要互相配合，打出它！',
    '已经有两张冬季牌了，第三张一出现，对局立刻结束。你正领先，点「摸牌」吧。',
  ],
  closing:
    '冬天来了，你赢了！森林里每张牌的分加起来就是总分。正式对局里，长按牌看说明，拿不准就点「提示」。',
}

export const valeGuide = {
  lines: [
    '计分轨有人到 60，打完那一轮就结束；这局你从 45 起步。每轮先各认领两张牌。点「认领」，要尼斯湖水怪。',
    '剩下的巨魔也归你。认领的牌可以卖掉换石头，价钱看种族。点巨魔，再点「卖出」。',
    '石头有①③⑥三种，用来付牌左上角的费用。点尼斯湖水怪，再点「驯服」，让它上场。',
    '场上牌的基础分也算进总分。第几轮，场上就最多放几张牌，现在满了。点「结束回合」。',
    '每轮最后结算「每轮」效果，水怪给了你 2 分。新一轮换对手先挑。认领波赛顿：水族越多，它越值钱。',
    '后挑的人连挑两张。龙族能卖一个⑥，认领炽焰龙。',
    '波赛顿要 7 点，先留着，等水族多了再上场。点波赛顿，再点「收入手牌」。',
    '现在点炽焰龙，把它卖出。石头不论大小，最多留 4 个。',
    '手牌和石头都能留到下一轮。点「结束回合」。',
    '第 3 轮，场上能放 3 张。认领河童：有它在，付款时用到③就得 2 分。',
    '水族能卖一个③。点水精灵女王，把它卖出。',
    '出牌的先后很要紧。先驯服河童，付一个①。',
    '驯服手里的波赛顿：3 张水族得 9 分。石头不找零，但付③⑥能让河童再给 2 分，正好到 60！',
  ],
  closing:
    '你赢了！总分是计分轨加上场上牌的基础分。正式对局最多 10 轮；长按牌看说明，拿不准就点「提示」。',
}

export const replay = {
  deal: '开局。点「下一步」，或者在曲线上点按、拖动。',
  moved: (name: string): string => `${name}走了一步`,
  stop: (step: number, scores: readonly [name: string, score: number][]): string =>
    `第 ${step} 步：${scores.map(([name, score]) => `${name} ${score} 分`).join('，')}`,
}

export const replayBar = {
  chart: '分数曲线',
  points: '分',
  back: '上一步',
  next: '下一步',
}
