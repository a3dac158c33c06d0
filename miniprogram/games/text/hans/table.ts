import type { UploadStatus } from '../../../services/finishedGames'
import type { BotLevel } from '../../../utils/core/record'
import { SHIPS } from '../../../utils/core/parts'

export const you = '你'
export const seatNames = ['小狐', '小鸮', '小兔', '小熊', '小蛙']

export const buttons = {
  draw: '摸牌',
  play: '打出',
  take: '拿取',
  claim: '认领',
  sell: '卖出',
  remove: '移除',
  suggest: '给个建议',
  all: '全部发动',
  confirm: '确定',
  skip: '跳过',
  undo: '撤销',
  cancel: '取消',
  'end-turn': '结束回合',
  result: '查看结果',
}

export const prompts = {
  turnDone: { title: '这一手打完了', hint: '结束回合之前还可以撤销' },
  passOn: { title: '这一手打完了', hint: '看好手牌，再交给下一位' },
  sending: { title: '正在发送…', hint: '' },
  over: { title: '对局结束', hint: '来看看每张牌得了多少分' },
}

export function thinking(name: string): string {
  return `${name}正在思考…`
}

export function handOver(name: string): { title: string; hint: string; button: string } {
  return { title: `请把手机交给${name}`, hint: '其他人先别看屏幕', button: `我是${name}` }
}

export const menu = {
  title: '对局菜单',
  export: '导出对局',
  exportHint: '复制种子和每一步，别人载入后能重现这一局。',
  abandon: '放弃对局',
  abandonHint: '这一局不会留下记录，也不能恢复。',
  abandonConfirm: '放弃',
  kept: '这一局已经打完，存进了「对局记录」。',
  clockRuns: '查看的时候，计时不会停。',
}

export const log = { title: '对局日志', earlier: '更早的回合', empty: '还没有人行动' }

export const cardSheet = { title: '卡牌说明' }

export const noGame = { title: '没有进行中的对局', action: '开始新对局' }

export const botLevels: Record<BotLevel, { label: string; hint: string }> = {
  easy: { label: '简单', hint: '常有失误，适合新手' },
  normal: { label: '普通', hint: '每一手都挑划算的' },
  hard: { label: '困难', hint: '连你的下一手也会算' },
}

export const setup = {
  seats: '座位',
  rivals: '对手',
  addSeat: '＋ 加一个座位',
  removeSeat: '去掉这个座位',
  spectating: '没有真人时，你在一旁观战。',
  passAndPlay: '几位真人轮流使用这部手机。',
  rules: '规则',
  boxes: '扩展',
  differences: '两套规则有什么不同',
  firstGame: '第一次玩？两套规则只有这几处不同，选一套就好，以后会记住。',
  start: '开始',
  load: '载入对局',
  loadHint: '粘贴「导出对局」复制的内容',
  loadButton: '载入',
  replaceTitle: '还有一局没结束',
  replace: '继续的话，那一局会被放弃。',
  replaceConfirm: '放弃它',
}

export const result = {
  title: '对局结果',
  again: '再来一局',
  replay: '回放',
  otherVersion: '这一局来自另一个版本的规则，只保留了分数，不能回放。',
}

export function winners(names: readonly string[]): string {
  return names.length > 1 ? `${names.join('、')}并列第一` : `${names[0]}赢了！`
}

export const review = { points: '得分明细', forest: '森林' }

export function rank(place: number): string {
  return `第 ${place} 名`
}

export const uploadStatus: Record<UploadStatus, string> = {
  waiting: '只在本机',
  stored: '云端已核对',
  refused: '云端未通过',
}

export const history = {
  title: '对局记录',
  empty: '还没有打完的对局',
  emptyHint: `${SHIPS.games ? '打完一局' : '算完一桌'}，结果就会出现在这里。`,
  offlineHint: '现在只能看到这部手机上的记录。',
  more: '加载更多',
}

export function damagedGames(count: number): string {
  return `有 ${count} 局记录已损坏，打不开。它们没有删除，可以在「我的 › 搁置的存档」里找到。`
}

export function when(date: Date): string {
  const minutes = String(date.getMinutes()).padStart(2, '0')
  return `${date.getFullYear()}/${date.getMonth() + 1}/${date.getDate()} ${date.getHours()}:${minutes}`
}
