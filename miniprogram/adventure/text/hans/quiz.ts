import type { Reduction } from '../../../utils/adventure/events'
import { PAID_ANSWERS_A_DAY } from '../../../utils/adventure/places'
import type { Bonus } from '../../../utils/adventure/rewards'
import type { Difficulty, QuestionKind } from '../../../utils/adventure/vocabulary'

export const page = {
  review: '错题复习',
  homework: '作业',
  fillHere: '点这里填写',
  submit: '提交',
  next: '下一题',
  finish: '看结果',
  resend: '重新发送',
  back: '返回',
  right: '答对了！',
  wrong: '差一点，看看为什么',
  wrongUnexplained: '差一点，看看正确答案',
  shielded: '护盾保住了你的连击',
  reviewDone: '该复习的都复习完了',
  reviewDoneHint: '到了该再看一遍的时候，错题会自己回来。',
  pinyin: '拼音',
  report: '报错',
  reported: '谢谢！我们会检查这道题',
  toldTeacher: '谢谢！已经告诉老师了',
  erase: '删除',
  typeHere: '用下面的键盘填数',
}

export const difficulties: Record<Difficulty, string> = {
  easy: '简单',
  medium: '中等',
  hard: '困难',
}

export const kinds: Record<QuestionKind, string> = {
  single: '单选',
  multiple: '多选',
  trueFalse: '判断',
  number: '填数',
  blank: '填空',
}

const bonusNames: Record<string, string> = {
  'speed+50%': '闪电快答',
  'speed+25%': '快速作答',
  'streak+50%': '超级连击',
  'streak+30%': '连击加成',
  'streak+15%': '小连击',
  equipment: '装备加成',
  gold: '金币加成',
}

export function bonusOf({ type, value }: Bonus): string {
  return `${bonusNames[type + value] ?? bonusNames[type]} ${value}`
}

export const reductions: Record<Reduction, string> = {
  dailyLimit: `今天 ${PAID_ANSWERS_A_DAY} 题的奖励已经拿满啦。继续答题照样算关卡、任务和能力。`,
  noSpeed: '最近错得有点多，先不比速度，慢慢想。',
  seen: '这道题最近见过，按简单题给奖励。',
  paidAhead: '这题的奖励，做作业时已经先领了一份。如果这题更多，就补上差的部分。',
  assigned: '老师布置的题，都按简单题给奖励。',
  ownQuestion: '老师试做自己班的题，不给奖励。',
  farBelow: '这道题对你来说太轻松，按简单题给奖励。',
}

export const teachersReductions: Record<Reduction, string> = {
  ...reductions,
  dailyLimit: `今天已经有 ${PAID_ANSWERS_A_DAY} 题领过奖励啦。继续答题照样会记下来。`,
}

export function blankLabel(number: number, gaps: number): string {
  return gaps > 1 ? `第 ${number} 空` : '答案'
}

export function practiceOf(subject: string): string {
  return `${subject}练习`
}

export function paidToday(answered: number): string {
  return `今日奖励 ${Math.min(answered, PAID_ANSWERS_A_DAY)} / ${PAID_ANSWERS_A_DAY}`
}

export function dueCount(due: number): string {
  return `还剩 ${due} 题`
}

export function rightAnswer(answer: string): string {
  return `正确答案：${answer}`
}

export const ending = {
  cleared: '闯关成功！',
  bossDown: '打败首领了！',
  failed: '这次没过，再试一次吧',
  failedHint: '答错的题已经放进错题本。',
  homeworkDone: '作业做完啦！',
  again: '再来一次',
  toMap: '回到地图',
}

export function tally(right: number, wrong: number): string {
  return `答对 ${right} 题 · 答错 ${wrong} 题`
}

export function firstClear(payout: string): string {
  return `首次通关 ${payout}`
}
