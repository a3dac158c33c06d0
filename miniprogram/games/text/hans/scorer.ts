import { ROOM_HOURS } from '../../../utils/api/scorer'
import type { RuleError } from '../../../utils/core/errors'
import { SHIPS } from '../../../utils/core/parts'
import type { Cave, CaveType } from '../../../utils/forest/caves'
import type { TreeSymbol } from '../../../utils/forest/vocabulary'
import type { Command } from '../../utils/scorer/commands'
import type { Category } from '../../../utils/scorer/score'
import { MAX_CAVE, MAX_TREES, type ExtraBox, type Place } from '../../../utils/scorer/sheet'
import { positionNames } from './nouns'

export const page = {
  title: '实体桌游计分',
  cave: '洞穴',
  fewer: '洞穴少一张',
  more: '洞穴多一张',
  options: '这一桌',
  results: '结算',
  edit: '修改',
  poster: '生成海报',
  start: '开始录入',
  done: '好了',
  newTable: '新的一桌',
  newTree: '新的树',
  rename: '给选中的玩家改名字',
  namePlaceholder: '只保存在这部手机上',
  noRewards: `实体对局会留在对局记录里${SHIPS.adventure ? '，不发放奖励' : ''}。`,
}

export const options = {
  rules: '规则',
  boxes: '用了哪些扩展',
  players: '几片森林',
  share: '多部手机一起录',
  code: '房间码',
  invite: '邀请同桌',
  leave: '退出房间',
}

export const dock = {
  undo: '撤销',
  skip: '空着',
  nextTree: '下一棵',
  cancel: '取消',
  search: '名字/首字母',
  searchLabel: '按中文名、拼音首字母或英文名搜索',
  more: '更多',
  replace: '更换',
  move: '移动',
  symbol: '标记',
  remove: '拿走',
  removeTree: '整棵拿走',
  stack: '再叠一张',
  nothing: '没有这样的牌：它可能不放在这一侧、已经录完了，或者扩展还没选上。',
  whySymbol: '看牌角的树叶标记。只有会影响得分时才问。',
  moveHint: '点它要去的位置，也可以先换到别人的森林。',
  watchHint: '点一张牌，看它为什么得分。',
}

export const titles = {
  plant: (tree: number): string => `第 ${tree + 1} 棵是什么树？`,
  fill: (slot: string): string => `${slot}是什么？`,
  replace: (name: string): string => `把${name}换成什么？`,
  symbol: (name: string): string => `框里这张${name}是什么标记？`,
  move: (name: string): string => `把${name}移到哪里？`,
  watch: '这片森林由它的主人录入',
}

export const shortRules = { published: '原版', house: '社团' }

export const baseBox: string = '基础'
export const boxNames: Record<ExtraBox, string> = {
  alpine: '高山',
  edge: '林缘',
  exploration: '探索',
  promo: '赠卡',
}

export const categoryNames: Record<Category, string> = {
  trees: '树木',
  topBottom: '上下',
  leftRight: '左右',
  cave: '洞穴',
}

export const symbolNames: Record<TreeSymbol, string> = {
  linden: '椴树',
  oak: '橡树',
  'silver-fir': '银杉',
  birch: '桦树',
  beech: '山毛榉',
  sycamore: '梧桐',
  'douglas-fir': '冷杉',
  'horse-chestnut': '七叶树',
  'european-larch': '落叶松',
  'stone-pine': '石松',
  'palm-tree': '棕榈',
  bamboo: '竹子',
  'european-alder': '桤木',
}

export const caveNames: Record<CaveType, string> = {
  'regular-cave': '普通洞穴',
  'collectors-cave': '收藏家洞穴',
  'bat-cave': '蝙蝠洞',
  'lonely-cave': '孤独洞穴',
  'smugglers-cave': '走私者洞穴',
  'storage-cave': '储藏洞穴',
}

export function caveRule({ perCard, perBat, ifEmpty }: Cave): string {
  const rules = [
    `每张 ${perCard} 分`,
    perBat && `森林里每只蝙蝠 ${perBat} 分`,
    ifEmpty && `空着得 ${ifEmpty} 分`,
  ]
  return rules.filter(Boolean).join('，')
}

export function caveHolds(cards: number): string {
  return `现有 ${cards} 张`
}

export function caveOf(name: string): string {
  return `${name}的洞穴`
}

export const countsOwnSymbol: string = '按和它标记相同的牌得分'

export function slotName({ tree, position }: Place): string {
  return `第 ${tree + 1} 棵树${position === 'center' ? '' : `的${positionNames[position]}`}`
}

export function layerOf(fromTop: number, cards: number): string {
  return `第 ${fromTop}/${cards} 张 ›`
}

export function soloHeadline(total: number): string {
  return `这片森林 ${total} 分`
}

export function leading(names: readonly string[]): string {
  return `${names.join('、')}暂时领先`
}

export const doubts = {
  unsent: '你刚录的还没传到房间，同桌看到的分数可能不同。',
  unfinished: (name: string): string => `${name}还没点「结算」，可能没录完。`,
  symbol: (name: string): string => `${name}还有标记没确认，分数可能会变。`,
  claim: (name: string, slot: string, card: string): string => `${name}的${card}（${slot}）`,
  surplus: (claims: readonly string[]): string =>
    `盒子里没有这么多牌，请${claims.length > 1 ? '一起' : ''}核对：${claims.join('、')}。`,
}

/** Undefined where the code's usual words say enough. */
export function refusal(
  command: Command['type'],
  { code, details }: RuleError,
  names: readonly string[],
): string | undefined {
  if (code === 'BAD_FOREST') return `一片森林最多 ${MAX_TREES} 棵树`
  if (code === 'BAD_CAVE') return `洞穴的张数是 0 到 ${MAX_CAVE} 的整数`
  if (!('position' in details)) return undefined
  const place = details as unknown as Place
  const slot = `${names[place.seat]}的${slotName(place)}`
  if (command === 'configure') return `${slot}用到了它，先改那里`
  return command === 'remove' ? `先拿走${slot}叠着的牌` : `这样${slot}就不合规则了`
}

export const room = {
  title: '一起计分',
  about: `每人用自己的手机录自己的森林，云端合在一起算分。房间保留 ${ROOM_HOURS} 小时，同桌只会看到你的随机昵称。`,
  create: '开一个房间',
  join: '加入',
  joinHeading: '同桌已经开了房间？',
  codePlaceholder: '输入房间码',
  joining: '正在进入房间…',
  bring: '带上已经录的森林',
  notBrought: '你录的森林用了这个房间没有的牌，它留在对局记录里',
  keptHere: '这一桌还留在你的手机上，每片森林都可以改。',
  someoneLeft: '有人退出了房间',
  leaveWarning:
    '这一桌仍会留在你的手机上。如果已经有人点了「结算」，你的森林会留在桌上，否则会撤走。',
  leave: '退出',
  invitation: '来一起算分：录下你的森林',
}

export const linkStates = {
  checked: '云端已核对',
  synced: '已同步',
  sending: '正在同步',
  offline: '离线，稍后同步',
}

export const poster = {
  title: '成绩海报',
  share: '分享或保存',
  provisional: '还有牌待核对，分数可能会变',
}

export const history = { kind: '实体对局', provisional: '实体 · 未定' }
