import { SHIPS } from '../../../utils/core/parts'

export const gallery = {
  title: '卡牌图鉴',
  search: '名称、拼音首字母或英文',
  filter: '筛选',
  clear: '清除筛选',
  differs: '两套规则不同',
  empty: '没有找到这样的牌',
  emptyHint: '少输几个字，或者少选几个条件试试。',
  showAll: '显示全部',
  detail: '卡牌说明',
  printedOn: '它在这些牌上，点一张看看',
  neverDealt: '只在实体桌游计分时用到',
}

export const facets = {
  kind: '种类',
  position: '位置',
  box: '来自',
  element: '家族',
  timing: '效果',
  cost: '费用',
  rules: '规则',
}

export const boxNames = { base: '基础', house: '社团加牌' }
export const timings = { ON_TAME: '即时', ACTIVE: '每轮', PERMANENT: '永久' }

export const found = (count: number): string => `共 ${count} 种牌`
export const showFound = (count: number): string => `查看 ${count} 种牌`
export const copies = (count: number): string => `${count} 张`
export const forExample = (rule: string): string => `例如：${rule}`

export const statistics = {
  title: '我的战绩',
  games: '对局',
  wins: '获胜',
  winRate: '胜率',
  bestScores: '最高分',
  bestCards: '得分最多的牌',
  empty: '这套规则下还没有战绩',
  emptyHint: `和电脑或${SHIPS.adventure ? '同学' : '朋友'}玩完一局，就会记在这里。`,
  play: '去玩一局',
  scope:
    '统计你和电脑的对局以及联机对局，并列第一也算获胜。多人轮流用一部手机的对局和实体桌游不算。',
  updating: '正在更新…',
  guestHint: '只算了这部手机上的对局。家长同意后才会存到云端。',
  remembered: '先显示这部手机记得的战绩。',
}

export const tableOf = (players: number): string => `${players} 人局`
export const cardRecord = (games: number, best: number): string =>
  `${games} 局得过分 · 最多 ${best} 分`
