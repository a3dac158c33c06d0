import { KEPT_DAYS, type Absence, type BoardType } from '../../../utils/api/club'
import { DAY_MS, HOUR_MS } from '../../../utils/core/calendar'

export const boardNames: Record<BoardType, string> = {
  weekly_exp: '每周经验',
  level: '等级',
  class_rank: '总排名',
  subject_rank: '单科',
  rating: '桌游',
}

export const page = {
  overall: '所有玩家',
  add: '＋ 班级',
  join: '用班级码加入',
  create: '创建班级',
  noClass: '加入班级，和同学一起比一比',
  noClassHint: '点开老师发在班级群里的卡片就能加入。',
  awaiting: '正在等老师同意你加入班级',
  withdraw: '撤回',
  withdrawTitle: '撤回申请',
  withdrawWarning: '老师就看不到这条申请了。想加入时可以再申请。',
  declined: '老师没有同意你加入班级',
  declinedHint: '可以问问老师，是不是找错了班',
  understood: '知道了',
  earlier: '上一周',
  later: '下一周',
  empty: '还没有人上榜',
  emptyWeek: '这一周没有人上榜',
  settling: '这一周还在结算，获奖名单稍后才完整。',
  boardsOff: '老师关闭了这个班的榜单',
  around: '我的位置',
  rest: '榜单前列',
  more: '显示更多',
  you: '你',
  ability: '我的能力',
  abilityHint: '不参加单科榜时，只有你和班里的老师能看到',
  prizes: '周一结算：第 1 名 500 金币和限定称号，2～3 名 300，4～10 名 150，11～50 名 50。',
  homework: '班级作业',
  assignments: '作业与报告',
  manage: '管理',
  invite: '邀请',
  poster: '每周海报',
  leave: '退出班级',
  leaveWarning: `退出后就看不到这个班的榜单和作业了，等级和金币不受影响。\n作业记录保留 ${KEPT_DAYS} 天，回到班里就恢复，做过的题不能重做。`,
  leaveConfirm: '退出',
}

export const absences: Record<Absence, string> = {
  unlisted: '你退出了总榜，可以在「我的」里重新参加。',
  noScore: '你还没有上榜，答一道题就有名次了。',
  notChosen: '单科榜自愿参加，可以在「我的」里打开。',
  tooFewAnswers: '这一科答满 30 题就能上榜。',
  teacher: '老师不参加排名。同学们只看得到前一半和自己的前后名。',
  unrated: '和真人联机打一局，就有等级分了。',
  noPrize: '这一周你没有上榜的成绩。',
}

export function toMoveUp(gap: number): string {
  return `再得 ${gap} 就能前进`
}

export function countdown(ms: number): string {
  const [days, hours] = [Math.floor(ms / DAY_MS), Math.floor((ms % DAY_MS) / HOUR_MS)]
  if (days + hours === 0) return '本周 · 不到 1 小时就结束'
  return `本周 · 还剩 ${days > 0 ? `${days} 天 ` : ''}${hours} 小时`
}
