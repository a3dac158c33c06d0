// The headings of a report's workbook, in each script.

import type { Script } from '../../miniprogram/utils/api/importing'

const hans = {
  sheets: {
    progress: '完成情况',
    topics: '知识点正确率',
    questions: '错题与报错',
    growth: '能力与趋势',
  },
  name: '姓名',
  progress: ['状态', '完成日期', '已答', '答对', '正确率 %'],
  questions: ['题号', '题干', '正确答案', '作答人数', '答错人数', '错误答案', '报错'],
  states: { notStarted: '未开始', begun: '未做完', finished: '已完成', late: '补做完成' },
  ability: '能力',
  dueScore: '截止的作业 %',
}

export type ReportWords = typeof hans

const hant: ReportWords = {
  sheets: {
    progress: '完成情況',
    topics: '知識點正確率',
    questions: '錯題與報錯',
    growth: '能力與趨勢',
  },
  name: '姓名',
  progress: ['狀態', '完成日期', '已答', '答對', '正確率 %'],
  questions: ['題號', '題幹', '正確答案', '作答人數', '答錯人數', '錯誤答案', '報錯'],
  states: { notStarted: '未開始', begun: '未做完', finished: '已完成', late: '補做完成' },
  ability: '能力',
  dueScore: '截止的作業 %',
}

export const REPORT_WORDS: Readonly<Record<Script, ReportWords>> = { hans, hant }
