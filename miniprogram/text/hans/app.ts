import type { ErrorCode } from '../../utils/core/codes'
import { dayKey, MINUTE_MS, startOf } from '../../utils/core/calendar'
import type { RuleSetName } from '../../utils/core/game'
import { SHIPS } from '../../utils/core/parts'
import type { SeatKind } from '../../utils/core/record'

export const common = {
  appName: '森林冒险社',
  ok: '知道了',
  cancel: '取消',
  confirm: '确定',
  close: '关闭',
  retry: '重试',
  back: '返回',
  loading: '正在加载…',
  waiting: '请稍等…',
  copyFailed: '没能复制，请允许使用剪贴板',
  sendFailed: '没能发送，请在手机微信里再试一次',
  saveFailed: '没能保存，请换个文件夹再试一次',
  saved: '已保存',
  exportRenewed: '已按最新的数据重新导出，请再点一次',
}

export const download = {
  pageFailed: '这一页还没下载好',
  hint: '第一次打开需要联网。检查一下网络，再试一次。',
  partFailed: {
    homework: '作业列表还没下载好，点这里重试',
    quests: '任务还没下载好，点这里重试',
    games: '桌游还没下载好，点这里重试',
  } as Record<string, string>,
}

export const oldWeChat = {
  title: '微信版本太旧了',
  hint: '有些页面会打不开。请更新微信后再来，存档不会丢。',
  update: '去更新',
}

export const tabs = [
  ...(SHIPS.adventure ? ['首页', '冒险'] : []),
  ...(SHIPS.games || SHIPS.scorer ? ['桌游'] : []),
  ...(SHIPS.adventure ? ['班级'] : []),
  '我的',
]

export const gameNames: Record<string, string> = { forest: '森林洗牌', vale: '永恒之谷' }

export const ruleSetNames: Record<RuleSetName, string> = {
  house: '社团规则',
  published: '原版规则',
}

export const seatKinds: Record<SeatKind, string> = {
  person: '真人',
  easy: '简单电脑',
  normal: '普通电脑',
  hard: '困难电脑',
}

export { failures } from './failures'

export const gate = {
  guest: '还没有加入冒险社',
  guestHint: SHIPS.adventure
    ? `答题、班级${SHIPS.games ? '和联机' : '和排名'}需要家长先同意。`
    : '联机功能需要先同意隐私说明。',
  enrol: SHIPS.adventure ? '请家长来开启' : '去看看',
}

export const home = {
  greeting: '欢迎来到森林',
  motto: '答题闯关，和同学比一比',
  enrol: '开始冒险',
  adventure: '学习冒险',
  adventurePitch: '五个科目，各有一张地图',
  quests: '今日任务',
  done: '已完成',
  takePrize: '收下',
}

export const games = {
  title: '桌游',
  online: '联机对局',
  onlinePitch: `每日一局，或者和${SHIPS.adventure ? '同学' : '朋友'}开一桌`,
  forestAbout: '在树的四周安置动植物，让它们互相加分。第三张冬季牌出现时，分数最高的森林获胜。',
  forestFacts: '2～5 人 · 电脑对手或轮流用一部手机',
  valeAbout:
    '卖掉生物换石头，再用石头让别的生物上场、互相配合。有人到 60 分或打满 10 轮时，分数最高的获胜。',
  valeFacts: '2～4 人 · 电脑对手或轮流用一部手机',
  newGame: '开始新对局',
  scorer: '实体桌游计分',
  scorerHint: '玩完盒装的森林洗牌，点几下就算好分',
  scorerFacts: '1～5 人 · 一部手机，或者各用各的',
  startScoring: '开始计分',
  history: '对局记录',
  hidden: '老师把桌游收起来了',
  hiddenHint: '这是你所在班级的设置。',
  unofficial: '非官方实现，与原作的作者和出版方无关。',
}

export const learning = { rules: '怎么玩', gallery: '卡牌图鉴', statistics: '我的战绩' }

export const resume = { title: '对局还没结束', button: '继续' }

export const me = {
  title: '我的',
  ability: '我的能力',
  answered: '答题',
  bestStreak: '最高连击',
  stars: '星星',
  achievements: '成就',
  account: SHIPS.adventure ? '昵称、年级与隐私' : '昵称与隐私',
  guardian: '家长守护',
  guardianHint: '每天的时间和休息时段',
  script: '文字',
  scripts: { system: '跟随系统', hans: '简体', hant: '繁体' },
  setAside: '搁置的存档',
  setAsideHint: '打不开的存档留在这里，可以复制给开发者。',
  copy: '复制',
  about: '关于',
  credits:
    '图标来自 game-icons.net（CC BY 3.0）和 Microsoft Fluent Emoji（MIT）。' +
    (SHIPS.games || SHIPS.scorer ? '桌游为非官方实现，卡牌的中文名称也不是官方译名。' : '') +
    (SHIPS.adventure ? '题目由 AI 模型编写，发现问题请在题目上点「报错」。' : ''),
}

export const switches = {
  sound: {
    label: '音效',
    hint: `${[SHIPS.adventure && '答题', SHIPS.games && '出牌'].filter(Boolean).join('和')}时的提示音`,
  },
  fastBots: { label: '电脑快速出牌', hint: '缩短电脑每一步之间的停顿' },
  askEveryEffect: { label: '逐项确认效果', hint: '摸牌和额外回合也先问我要不要' },
}

export const update = {
  title: '小程序需要更新',
  ready: '新版本已经下载好了。存档和还没送出的对局、答案都会保留，更新后接着来。',
  notReady:
    '新版本还没下载到这部手机上。请稍后点右上角的「…」，选「重新进入小程序」。存档和还没送出的对局、答案都会保留。',
  restart: '立即更新',
}

export const saves = {
  damagedTitle: '存档打不开',
  fullTitle: '没能保存',
  full: '手机存不下了，刚才的进度没有保存。请先清理手机的存储空间。',
}

export function saveProblem(code: ErrorCode, moveNumber: number | undefined): string {
  if (moveNumber !== undefined) return `第 ${moveNumber} 步不符合规则。`
  if (code === 'NOT_JSON') return '内容不完整，或者不是导出的对局。'
  if (code === 'TOO_LARGE') return '内容太长，不像是一局游戏。'
  if (code === 'NEWER_VERSION' || code === 'RULES_VERSION') return '它来自另一个版本的小程序。'
  return '对局的设置缺失或已损坏。'
}

export function saveWasSetAside(problem: string): string {
  return `${problem}存档没有删除，可以在「我的 › 搁置的存档」里找到。`
}

function clock(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`
}

function moment(at: number, now: number): string {
  const days = dayKey(at) - dayKey(now)
  const minutes = Math.floor((at - startOf(dayKey(at))) / MINUTE_MS)
  return `${['今天', '明天', '后天'][days] ?? `${days} 天后的`} ${clock(minutes)}`
}

export const rest = {
  page: {
    title: '休息一下',
    quiet: '现在是休息时间',
    spent: '今天的时间用完啦',
    kept: `看看远处，活动一下吧。${SHIPS.adventure ? '存档和没答完的题' : '存档'}都替你留着。`,
    match: '联机对局的计时不会暂停：超时后由电脑替你出牌。如果回来时还没结束，你可以接着打。',
    guardian: '我是家长',
  },
  clock,
  moment,
  comeBack: (at: number, now: number): string => `${moment(at, now)} 再见`,
  resetNotice: (at: number, now: number): string =>
    at > now
      ? `有人申请了重设家长密码，${moment(at, now)} 起可以重设。在这之前输入原密码就能取消。`
      : '现在可以重设家长密码了。',
  warning: (minutes: number): string => `还有 ${minutes} 分钟就该休息啦`,
}
