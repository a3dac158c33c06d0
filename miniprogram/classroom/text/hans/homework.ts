import { dateOf } from '../../../text/hans/boards'

export const heading: string = '作业'

export function titleFrom(topics: readonly string[]): string {
  const names = topics.slice(0, 2).join('、')
  return topics.length > 2 ? `${names}等 ${topics.length} 项` : names
}

export function dueOn(dueDay: number, today: number): string {
  if (dueDay < today) return `${dateOf(dueDay)}已截止`
  return `${['今天', '明天'][dueDay - today] ?? dateOf(dueDay)}截止`
}

export function progressOf(answered: number, size: number): string {
  return answered > 0 ? `已做 ${answered} / ${size} 题` : `${size} 题`
}

export function startOrResume(answered: number, isOverdue: boolean): string {
  return isOverdue ? '补做' : answered > 0 ? '继续' : '开始'
}

export function scoreOf(right: number, size: number): string {
  return `答对 ${right} / ${size}`
}

export const unavailable: string = '暂时查不到有没有新作业。'

export const done: string = '已完成'
