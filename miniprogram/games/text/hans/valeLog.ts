import type { Journey, PointsReason, StoneLoss } from '../../../utils/vale/events'
import { signed } from './valeNouns'

/** A longer verb, such as 收入手牌, has an object already, and the card goes before it. */
const VERB_LENGTH = 2

export function moved(
  how: Journey,
  card: string,
  { take, play }: Record<'take' | 'play', string>,
): string {
  const phrases: Record<Journey, string> = {
    dealt: `翻出${card}`,
    sold: `卖出${card}`,
    taken: take.length > VERB_LENGTH ? `把${card}${take}` : `${take}${card}`,
    drawn: `摸到${card}`,
    played: `${play}${card}`,
    discarded: `弃掉手里的${card}`,
    removed: `移除${card}`,
    destroyed: `弃掉场上的${card}`,
    recovered: `回收${card}`,
    returned: `${card}回到手里`,
    stacked: `${card}回到牌堆顶`,
    retrieved: `从弃牌堆拿回${card}`,
  }
  return phrases[how]
}

export const losses: Record<StoneLoss, string> = {
  paid: '支付',
  spent: '交出',
  exchanged: '换掉',
  dropped: '超出上限丢掉',
}

export const pointReasons: Record<PointsReason | 'base', string> = {
  start: '起始分',
  effect: '效果',
  onPlay: '出牌奖励',
  spent: '换石头',
  stolen: '偷分',
  base: '基础分',
}

export const happenings = {
  unseenCard: '一张牌',
  round: (round: number): string => `第 ${round} 轮先手`,
  claimed: (card: string): string => `认领${card}`,
  reshuffled: (count: number): string => `${count} 张弃牌洗回牌堆`,
  sold: (pips: string): string => `得到${pips}`,
  earned: (source: string, stones: string): string => `${source}：获得 ${stones}`,
  points: (source: string, amount: number, total: number): string =>
    `${source} ${signed(amount)} 分（到 ${total}）`,
  baseScore: (source: string, amount: number): string => `${source}基础分 ${signed(amount)}`,
  copied: (source: string, card: string): string => `${source}模仿${card}`,
  targeted: (source: string, name: string): string => `${source}指定${name}`,
  failed: (source: string, reason: string): string => `${source}没能发动（${reason}）`,
}

export function share(reason: PointsReason | 'base', times: number, points: number): string {
  return `${pointReasons[reason]}${times > 1 ? ` ${times} 次` : ''} ${signed(points)}`
}

export function seatOrder(seat: number): string {
  return `第 ${seat + 1} 个座位`
}

export function ending(round: number, byPoints: boolean): string {
  return `${byPoints ? `第 ${round} 轮有人到达 60 分` : `打满了 ${round} 轮`}。同分时，场上牌多的获胜。`
}
