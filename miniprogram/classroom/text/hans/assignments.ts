import { dateOf } from '../../../text/hans/boards'
import { ASSIGNMENT_LIMITS } from '../../../utils/api/assignments'
import { startOf, weekKey } from '../../../utils/core/calendar'

export const list = {
  title: '作业',
  assign: '布置作业',
  empty: '还没有作业',
  teacherHint: '选几个知识点或自己的题库，同学们在首页就能看到。',
  pupilHint: '老师布置以后，首页就会提醒你。',
  join: '加入班级',
  guestHint: '家长同意之后，就能加入班级做作业。',
  outsider: '加入班级后就能做这份作业',
}

export const assign = {
  title: '布置作业',
  maybeSet: '刚才那份可能已经布置了',
  maybeSetHint: '网络断开前，它可能已经送到。再布置会多出一份，可以先返回作业列表看看。',
  setAnyway: '仍然布置',
  skills: '内置知识点',
  set: '班级题库',
  pickSkills: `知识点（最多 ${ASSIGNMENT_LIMITS.skills} 个）`,
  tooManySkills: `一份作业最多 ${ASSIGNMENT_LIMITS.skills} 个知识点`,
  bankNote: '全班做同一套题，选项顺序各不相同。内置题目由 AI 编写，不够时按实际题数布置。',
  noSets: '这个班还没有题库',
  noSetsHint: '把您手头的题目文件导入，就能布置了。',
  import: '导入题目',
  count: '题数',
  due: '截止日期',
  dueHint: '过了截止日期仍可补做，报告里会标出来。',
  earlier: '往前',
  later: '往后',
  needsSkills: '请先选知识点',
  needsSet: '请先选题库',
}

export const report = {
  title: '作业报告',
  pupils: '完成情况',
  topics: '知识点',
  questions: '错题',
  doubts: '报错',
  share: '发到班级群',
  export: '导出表格',
  exporting: '正在导出…',
  sendExport: '发送表格',
  exported: '表格已备好，点「发送表格」',
  onComputer: { sendExport: '保存表格', exported: '表格已备好，点「保存表格」' },
  tryIt: '自己试做',
  withdraw: '删除作业',
  withdrawWarning:
    '会删除，不能恢复：这份作业、全班的作答和报错，以及它在报告里的成绩。来自班级题库的错题也会离开同学们的错题本。\n题库和已经得到的奖励不受影响。',
  sure: '删除',
  noPupils: '班里还没有学生',
  noPupilsHint: '把作业发到班级群，你自己先在群里点开一次，同学们点开就能加入。',
  noMisses: '还没有人答错',
  noDoubts: '没有人报错',
  noDoubtsHint: '同学在答题时点「报错」，就会出现在这里。',
  notStarted: '未开始',
  finished: '已完成',
  late: '补做完成',
  wholeClass: '全班',
  heatHint: '各次作业累计的正确率（%），▼ 表示不到 60。',
  more: '显示更多同学',
  ability: '各科能力（来自学习冒险）',
  trend: '最近几次作业的正确率',
  blank: '（没有填）',
}

export function finishedOf(finished: number, pupils: number): string {
  return `${finished} / ${pupils} 人完成`
}

export function sizeOf(size: number): string {
  return `${size} 题`
}

export function rangeOf(first: number, last: number): string {
  return first === last ? `第 ${first} 题` : `第 ${first}～${last} 题`
}

export function dayOf(day: number, today: number): string {
  const name = ['今天', '明天'][day - today] ?? `周${'一二三四五六日'[day - weekKey(startOf(day))]}`
  return `${dateOf(day)}（${name}）`
}

export function submitOf(count: number, due: string): string {
  return `布置 ${count} 题 · ${due}`
}

export function accuracyOf(percent: number): string {
  return `正确率 ${percent}%`
}

export function numberOf(number: number): string {
  return `第 ${number} 题`
}

export function missedBy(wrong: number, answered: number): string {
  return `${answered} 人里 ${wrong} 人答错`
}

export function peopleOf(count: number): string {
  return `${count} 人`
}

export function answerOf(answer: string): string {
  return `正确答案：${answer}`
}

export function cardOf(title: string, dueDay: number): string {
  return `作业：${title}（${dateOf(dueDay)}截止）`
}

export function fileNameOf(className: string, title: string, dueDay: number): string {
  return `${className} ${title}（${dateOf(dueDay)}截止）作业报告`
}
