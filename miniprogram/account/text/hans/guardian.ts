import { RESET_DAYS } from '../../../utils/guardian/orders'

export const page = {
  title: '家长守护',
  erase: '删除',
  forgot: '忘记密码',
  forgotHint: `申请 ${RESET_DAYS} 天后可以设一个新密码，这期间限制照常生效。如果不是您申请的，输入原密码就能取消。`,
  forgotConfirm: '申请重设',
  mismatch: '两次输入的不一样，请重新设置',
  today: '今天已用',
  todayHint: '只计算小程序在屏幕上的时间',
  grant: '今天多给一点时间',
  daily: '限制每天的时间',
  dailyHint: '到点前 5 分钟会提醒孩子',
  dailyMinutes: '每天',
  quiet: '休息时段',
  quietHint: '这段时间不能使用，按北京时间算',
  from: '开始',
  to: '结束',
  less: '减少',
  more: '增加',
  save: '保存',
  saved: '已保存',
  inAccount: '设置保存在账号里，换手机也有效。',
  onPhone: '设置只保存在这台手机上，删除小程序就会失效。开通账号后会自动存入账号。',
  changePin: '修改密码',
  keepPin: '不改了',
  pinUnconfirmed: '网络断了，不知道密码改成没有。联网后先试新密码，不对再用原来的。',
  pinChanged: '密码已修改',
  remove: '关闭守护',
  removeHint: '密码和所有时间限制都会清除。',
}

export const prompts = {
  enter: { title: '请输入家长密码', hint: '查看用时、修改限制，或者多给一点时间。' },
  choose: {
    title: '请家长设一个 4 位数字密码',
    hint: '用它来设定每天的时间和休息时段。不要告诉孩子，也不要用支付密码。',
  },
  repeat: { title: '请再输入一次', hint: '确认刚才的 4 位数字。' },
}

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
  return [hours > 0 && `${hours} 小时`, (rest > 0 || hours === 0) && `${rest} 分钟`]
    .filter(Boolean)
    .join(' ')
}

export const nextDay = (time: string): string => `次日 ${time}`
export const outOf = (allowed: string): string => `今天共 ${allowed}`
export const awakeUntil = (moment: string): string => `休息时段推迟到${moment}`
export const granted = (time: string): string => `今天多给了 ${time}`
export const wrongPin = (triesLeft: number): string => `密码不对，还可以试 ${triesLeft} 次`
export const locked = (moment: string): string => `输错太多次了，请在${moment} 之后再试`
