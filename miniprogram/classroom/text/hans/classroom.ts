import {
  BAN_DAYS,
  CODE_LENGTH,
  KEPT_DAYS,
  MAX_MEMBERS,
  MAX_NAME_LENGTH,
  type ClassSettings,
  type Role,
} from '../../../utils/api/club'
import { SHIPS } from '../../../utils/core/parts'

export const create = {
  title: '创建班级',
  name: '班级名称',
  placeholder: `比如「三年二班」，最多 ${MAX_NAME_LENGTH} 个字`,
  about: `你会成为这个班的班主任，不参加排名。一个班最多 ${MAX_MEMBERS} 人，只有班里的人能看到榜单。`,
  submit: '创建',
}

export const join = {
  title: '加入班级',
  code: '班级码',
  codePlaceholder: `向老师要 ${CODE_LENGTH} 位的班级码`,
  roster: '姓名或学号',
  rosterHint: `只有老师能看到，最多 ${MAX_NAME_LENGTH} 个字`,
  rosterPlaceholder: '填了老师才认得出你',
  submit: '申请加入',
  guestHint: '家长同意之后，就会接着加入班级。',
  joining: '正在加入…',
  waiting: '已经申请，等老师同意',
  waitingHint: '老师同意后，就能看到班级和作业。',
  tellTeacher: '告诉老师',
  told: '老师能看到了',
  rosterFixed: '名册上的姓名没有改，要改请告诉老师。',
  barred: '老师没有同意你加入',
  barredHint: '要等老师允许，才能再申请。',
  toClass: '去班级看看',
  toHomework: '去做作业',
  groupBound: '这个群已设为班级群，群里的人点卡片就能直接加入。',
  groupKept:
    '班级群还是原来的那个，别的群里的人需要你同意。想换群，请到「管理」里点「换一个班级群」。',
}

export function joined(className: string): string {
  return `已加入「${className}」`
}

export const roles: Record<Role, string> = { owner: '班主任', teacher: '老师', pupil: '' }

export const manage = {
  title: '管理班级',
  rename: '班级名称',
  code: '班级码',
  copy: '复制',
  renew: '更换',
  renewWarning: '旧的班级码会失效，旧卡片只在班级群里还能用。已经加入的人不受影响。',
  invite: '分享到班级群',
  noGroup: '分享之后，请你自己在群里点开一次卡片，这个群就成了班级群，群里的人不用审批。',
  hasGroup: '班级群里的人点卡片直接加入，其他人需要你同意。',
  forgetGroup: '换一个班级群',
  forgetGroupWarning: '之后所有人都要审批，直到你在新的群里点开卡片。',
  waiting: '等待同意',
  members: '成员',
  removed: '已移出',
  settings: '榜单与设置',
  me: '我',
  noRoster: '未填姓名',
  gone: '已注销的用户',
  byCode: '来自班级码或私聊',
  leave: '退出班级',
  leaveWarning:
    '你将看不到这个班的名册、题库和报告，没导入完的题目也不能再继续。再加入时是学生。\n你的题库和布置的作业会留给班级。',
  dissolve: '解散班级',
  sets: '班级题库',
  assignments: '作业与报告',
  dissolveWarning:
    '会删除，不能恢复：名册、班级榜单、所有老师的题库、作业，以及全班的作答和报告。\n每个人自己的等级和金币不受影响。',
  sure: '确定',
}

export const actions = {
  admit: '同意加入',
  trustGroup: '同意，并把这个群设为班级群',
  decline: '拒绝',
  label: '填写姓名或学号',
  teacher: '设为老师',
  pupil: '改回学生',
  owner: '把班级转交给这个人',
  remove: '移出班级',
  ban: '拒绝，并且不许再申请',
  pardon: '允许重新加入',
}

/** An action that has a warning is confirmed first. */
export const warnings: Partial<Record<keyof typeof actions, string>> = {
  trustGroup:
    '这个群里正在等的人会一起加入，以后群里的人也不用审批。原来的班级群（如果有）不再算数。',
  decline: '对方会看到你没有同意，之后还可以再申请。',
  teacher:
    '对方将能看到全班的姓名、成绩和题目答案，能布置和删除作业、题库，能移出学生，并且不再出现在排名和报告里。',
  pupil: '对方将看不到名册、题库和报告，并且要做作业、参加排名。对方的题库和布置的作业会留给班级。',
  owner:
    '对方会成为班主任，能任免老师、解散班级。你会变成老师，不能自己改回来。\n题库、作业和成绩都留在班级，即使你以后退出或注销。',
  remove: `对方会离开榜单和报告，${BAN_DAYS} 天内不能再加入，除非你允许。\n对方的作业记录保留 ${KEPT_DAYS} 天，回到班里就恢复。`,
  ban: `对方会看到你没有同意，${BAN_DAYS} 天内不能再申请，除非你允许。`,
  pardon: '对方可以再申请，从班级群点卡片则直接加入。',
}

export function fromGroup(group: number): string {
  return `来自群 ${group}`
}

export const settings: Record<keyof ClassSettings, { label: string; hint: string }> = {
  weekly_exp: { label: '每周经验榜', hint: '比的是这一周的努力' },
  class_rank: { label: '总排名', hint: '按等级和总经验' },
  subject_rank: { label: '单科榜', hint: '显示能力值，只有自愿参加的学生才上榜' },
  ...(SHIPS.games && { rating: { label: '桌游榜', hint: '同学之间联机对局的等级分' } }),
  ...((SHIPS.games || SHIPS.scorer) && {
    hidesGames: { label: '隐藏桌游', hint: '本班学生看不到桌游' },
  }),
}

export const poster = {
  title: '每周海报',
  share: '分享到班级群',
  heading: '每周之星',
  cheer: '每天答一点，下周看你的！',
  note: '图片可能被转发，所以海报上只用随机昵称。',
  empty: '这一周还没有人上榜',
  emptyHint: '有同学答题得到经验后，就能做海报了。',
  back: '回到班级',
}
