import type { Exit } from '../../../utils/api/games'
import type { Pace, Presence } from '../../../utils/api/matches'
import { HOUR_MS, MINUTE_MS, startOf, UTC_OFFSET_MS } from '../../../utils/core/calendar'
import { SHIPS } from '../../../utils/core/parts'

const friend = SHIPS.adventure ? '同学' : '朋友'

export const paces: Record<Pace, { label: string; hint: string }> = {
  live: { label: '实时', hint: '大家同时在线，每步 90 秒' },
  slow: { label: '慢棋', hint: '有空再走，每步一天' },
}

export const presences: Record<Presence, string> = {
  present: '',
  away: '托管中',
  resigned: '已认输',
}

export const exits: Record<Exit, string> = { '': '', resigned: '认输', leftToBot: '交给电脑代打' }

export const abandoned = { title: '对局已中止', hint: '没有人回来接着打，不分胜负，也不计入统计' }

export const list = {
  yourTurn: '轮到你了',
  waiting: '等待对手',
  away: '电脑在替你出牌',
  ended: '对局已结束',
  open: '等人入座',
  playing: '对局中',
  resume: '继续',
  comeBack: '回去',
  enter: '进入',
  watch: '观战',
  daily: '每日一局',
}

export const online = {
  title: '联机对局',
  dailyHint: `${SHIPS.adventure ? '全班' : '所有人'}同一副牌、同一个对手，每天一次`,
  mine: '我的对局',
  classRooms: '班里的房间',
  noRooms: '现在没有同学开房间。你来开一个吧。',
  create: '开一个房间',
  join: '输入房间码',
  codeHint: '6 位房间码',
  pace: '节奏',
  emptySeat: `等${friend}`,
  who: '谁能加入',
  anyone: '收到卡片的人',
  open: '开房间',
  findingClasses: '正在找你的班级…',
  noClasses: '没找到你的班级。现在开的房间只有收到卡片的人能进。',
}

export const lobby = {
  title: '房间',
  code: '房间码',
  copy: '复制',
  host: '房主',
  you: '你',
  empty: '空位',
  keepEmpty: `留给${friend}`,
  invite: `邀请${friend}`,
  start: '开始',
  startHint: '开始时，空位由电脑补上，先后顺序随机。',
  waitHint: '等房主开始。',
  watchHint: '你不在座位上，开始后可以观战。',
  sit: '坐下',
  leave: '离开房间',
  remove: '移出座位',
  closed: '进不了这个房间',
  others: '看看别的房间',
}

export function removal(name: string): string {
  return `${name}已经坐在这里了。移出之后，对方就没有座位了。`
}

export function invitation(game: string): string {
  return `来和我玩一局${game}`
}

export const table = {
  offline: '网络断了，正在重连…',
  unconfirmed: '这一步还没确认',
  unconfirmedHint: '连上网络后会自动发出，不用再点',
  unanswered: '没有收到回复。联网后如果没有生效，请再点一次',
  troubled: '牌桌暂时没能更新，正在重试…',
  missed: '上一步超时了，是电脑替你走的',
  away: '电脑正在替你出牌',
  awayHint: '你超时了。点上方的「我回来了」接着打',
  comeBack: '我回来了',
  resigned: '你已经认输，正在观战',
  ownResignation: '你已认输',
  watching: '观战中',
  noReminder: '没有开启提醒。可以在右上角「…」的设置里允许通知',
  resign: '认输',
  resignWarning: SHIPS.adventure ? '认输算输掉这一局，也没有奖励。' : '认输算输掉这一局。',
  remind: '提醒我',
  reminded: '轮到你时会收到一条消息',
  rematch: '再来一局',
  rematchOffered: '有人想再来一局',
  rematchHint: '房间已经开好，正在等你',
  rematchAbove: '点上方的「加入」',
  joinRematch: '加入',
  ended: '有人认输，对局提前结束',
  unpaid: SHIPS.adventure ? '这一局没有奖励：每天亲自打完的前两局才有' : '',
  toDaily: SHIPS.adventure ? '看看全班' : '看看成绩',
}

export function timeLeft(ms: number): string {
  if (ms >= HOUR_MS) return `还剩 ${Math.floor(ms / HOUR_MS)} 小时`
  return ms >= 2 * MINUTE_MS
    ? `还剩 ${Math.floor(ms / MINUTE_MS)} 分钟`
    : `还剩 ${Math.max(0, Math.ceil(ms / 1000))} 秒`
}

export function ratingChange(change: number): string {
  return `等级分 ${change < 0 ? '' : '+'}${change}`
}

export const daily = {
  unplayed: '今天这一局还没打',
  playing: '今天这一局还没打完',
  resigned: '今天这一局你认输了',
  abandoned: '今天这一局已中止',
  finished: '今天这一局打完了',
  rule: '所有人拿到同一副牌，对手是同一个电脑。只有一次机会，比谁的得分高。',
  play: '开始挑战',
  resume: '继续',
  share: '分享成绩',
  invite: lobby.invite,
  noClass: SHIPS.adventure ? '加入班级后，可以和同学比成绩。' : '',
  tapToWatch: '点一行，回放那一局。',
}

export const earlierDaily = {
  unplayed: '这一天的牌局你没有打',
  playing: '这一天的牌局还没打完',
  resigned: '这一天的牌局你认输了',
  abandoned: '这一天的牌局已中止',
  finished: '这一天的牌局打完了',
}

export function dayName(day: number, today: number): string {
  const date = new Date(startOf(day) + UTC_OFFSET_MS)
  return ['今天', '昨天'][today - day] ?? `${date.getUTCMonth() + 1} 月 ${date.getUTCDate()} 日`
}

export function finishedCount(count: number): string {
  return `班里已有 ${count} 人打完，你打完之后就能看到`
}

export function leadOf(lead: number): string {
  return lead === 0 ? '和电脑打平' : `比电脑${lead > 0 ? '多' : '少'} ${Math.abs(lead)} 分`
}

export function dailyBoast(game: string, score: number): string {
  return `今天的${game}每日一局，我得了 ${score} 分，你来试试？`
}

export function botNamed(animal: string): string {
  return `电脑${animal}`
}
