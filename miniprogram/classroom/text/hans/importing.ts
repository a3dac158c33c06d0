import type { Difficulty } from '../../../utils/adventure/vocabulary'
import {
  DRAFT_DAYS,
  MAX_SET_NAME_LENGTH,
  type RowProblem,
  type RowState,
} from '../../../utils/api/importing'
import type { ErrorCode } from '../../../utils/core/codes'
import { FILE_LIMITS, FILE_MEGABYTES, type TeacherKind } from '../../../utils/teaching/index'

export const kinds: Record<TeacherKind, string> = {
  single: '单选',
  multiple: '多选',
  trueFalse: '判断',
  blank: '填空',
}

export const difficulties: Record<Difficulty, string> = {
  easy: '简单',
  medium: '中等',
  hard: '困难',
}

export const pasted: string = '粘贴的题目'
export const count = (questions: number): string => `${questions} 题`
export const place = (line: number, sheet?: string): string =>
  sheet ? `第 ${line} 行 · ${sheet}` : `第 ${line} 行`
export const number = (position: number): string => `第 ${position} 题`
export const blankName = (position: number): string => `第 ${position} 空`
export const givenAnswer = (answer: string): string => `原来写的答案：${answer}`
export const or: string = ' 或 '

export const pager = { previous: '上一页', next: '下一页', jump: '跳到第几条？' }

export const labels = {
  name: '题库名称',
  placeholder: `最多 ${MAX_SET_NAME_LENGTH} 个字`,
  subject: '科目',
  grade: '年级',
  difficulty: '难度',
  missing: '（请选一个）',
}

export const workbook = {
  title: '表格已准备好',
  hint: '发给「文件传输助手」，就能在电脑上打开。',
  send: '发送到聊天',
  onComputer: { hint: '保存以后，用 Excel 或 WPS 打开。', send: '保存到电脑' },
  template: '题目模板',
}

export const sets = {
  title: '班级题库',
  empty: '还没有题库',
  emptyHint: '把手头的题目文件发到微信里，在这里选中它，就能布置给全班。',
  unfinished: '还没导入完',
  unfinishedHint: `只有你能看到，保留 ${DRAFT_DAYS} 天。`,
  resume: '继续',
  add: '导入题目',
}

export const set = {
  add: '添加题目',
  export: '导出表格',
  exporting: '正在导出…',
  relabel: '题库设置',
  save: '保存',
  edit: '修改',
  delete: '删除',
  deleteSet: '删除题库',
  assignedStay: '已经布置的作业和成绩不受影响。',
  deleteQuestion: '删除这道题？',
  empty: '这个题库里没有题目',
}

export const deleteSetWarning = (name: string, questions: number): string =>
  `「${name}」的 ${questions} 道题会全部删除，包括别的老师添加的，不能恢复。可以先导出一份表格。\n${set.assignedStay}`

export const intake = {
  title: '导入题目',
  file: '从聊天里选文件',
  fileHint: `先把文件发到任意微信聊天。可以是 Excel、Word（.docx）、CSV 或 TXT，最大 ${FILE_MEGABYTES} MB、${FILE_LIMITS.questions} 题。文件读完就会删除。`,
  choose: '选择文件',
  template: '下载模板',
  paste: '或者粘贴文字',
  pasteHint: '照下面的样子写，或直接粘贴表格。也认得 Moodle 的 Aiken、GIFT 格式。',
  example: '1. 哪个是鸟？\nA. 鲸  B. 燕\n答案：B\n2. 鲸是鱼。（×）\n3. 一周有____天。\n答案：7',
  read: '读取文字',
  reading: '正在读取…',
  readingHint: '下一步可以先预览，确认后才会保存。',
  refused: '没能读取',
}

export const states: Record<RowState, { label: string; hint: string }> = {
  problem: { label: '有问题', hint: '逐条修改或舍弃之后，才能导入。' },
  ready: { label: '可导入', hint: '打 ✓ 的是正确答案，请核对一下。' },
  known: {
    label: '已有',
    hint: '班级题库里已有这些题，不会重复添加。要改答案，请到题库里修改。',
  },
  dropped: { label: '已舍弃', hint: '这些不会导入。' },
  skipped: { label: '非题目', hint: '这些文字像是标题或说明，不会导入。' },
  added: { label: '已导入', hint: '这些题已经存进题库。' },
}

export const unlisted = (lines: number): string => `另有 ${lines} 行没有列出。`
export const importCount = (questions: number): string => `导入 ${questions} 题`
export const dropCount = (problems: number): string => `舍弃 ${problems} 条，继续`
export const imported = (questions: number): string => `已导入 ${questions} 题`

export const preview = {
  title: '预览',
  unsaved: '还没有保存，确认后才会存进题库',
  mend: '修改',
  drop: '舍弃',
  restore: '恢复',
  dropAll: '有问题的题都不要了？',
  dropAllWarning: '它们不会导入，之后还能在「已舍弃」里恢复。',
  discard: '不导入了',
  discardTitle: '放弃这次导入？',
  discardWarning: '还没存进题库的题目和修改都不会保留。',
  labels: '存为新题库',
  start: '开始导入',
  saving: '正在检查并保存…',
  savingHint: '题目要通过微信的内容检查。中途离开也没关系，回来可以继续。',
  resume: '继续导入',
  finish: '完成',
  nothingNew: '没有新题目，返回',
}

export const edit = {
  title: '修改题目',
  stem: '题目',
  options: '选项',
  optionsHint: '点左边的字母，标出正确答案。',
  addOption: '添加选项',
  blanks: '答案',
  blanksHint: '题目里用 ____ 表示空。一个空有几种对的写法，就每行写一种。',
  addBlank: '添加一个空',
  remove: '删除',
  explanation: '解析（可不填）',
  save: '保存',
}

/** What can be wrong with a row, besides what a call can be refused for. */
export const rowProblems: Record<Exclude<RowProblem, ErrorCode>, string> = {
  UNREADABLE_ANSWER: '看不懂答案指的是哪一项',
  AMBIGUOUS_ANSWER: '答案可能指第几项，也可能指选项的内容，请选定',
  UNSUPPORTED_KIND: '不支持这种题型，请改成选择、判断或填空题',
  OPTION_ORDER: '选项的字母没有按顺序排',
  BAD_SYNTAX: 'GIFT 格式写得不完整',
  CELL_ERROR: '单元格里的公式出错了',
  EXTRA_CELLS: '这一行比表头多出几格，可能多了分隔符',
  NO_HEADER: '找不到表头。请加上「题目」「答案」等列名，再重新导入',
  NO_ANSWER_COLUMN: '表格缺少「答案」这一列。请补上，再重新导入',
  REPEATED_COLUMN: '表头里有重复的列名。请改好，再重新导入',
}
