import type { AchievementCondition } from '../../../utils/adventure/achievements'
import type { Rarity, Slot } from '../../../utils/adventure/items'
import type { First } from '../../../utils/adventure/profile'
import type { QuestCondition } from '../../../utils/adventure/quests'
import type { EquipmentBonus } from '../../../utils/adventure/rewards'
import { BOSS_HEALTH, BOSS_LIVES, STAGE_QUESTIONS } from '../../../utils/adventure/stages'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../utils/core/calendar'

export { itemNames } from './items'

export const map = {
  practice: '自由练习',
  go: '出发',
  resume: '继续',
  stageRule: `${STAGE_QUESTIONS} 道题，答对 6 道过关，8 道两颗星，全对三颗星。`,
  bossRule: `在答错 ${BOSS_LIVES} 次之前答对 ${BOSS_HEALTH} 道题，就能打败它。`,
  needs: '还需要',
  locked: '未解锁',
}

export const discard = {
  title: '要换一关吗？',
  warning: (stage: string, answered: number): string =>
    `「${stage}」已经答了 ${answered} 题。换关以后，它要从头再来；拿到的奖励不会少。`,
  confirm: '换一关',
}

export const bands = ['一二年级', '三四年级', '五六年级']

export function zoneName(zone: number, name: string): string {
  return `第${'一二三四'[zone - 1]}区 · ${name}`
}

export function levelRange([from, to]: readonly [number, number]): string {
  return `${from}-${to} 级`
}

export const needs = {
  stage: (name: string): string => `通过「${name}」`,
  level: (level: number, now: number): string => `达到 ${level} 级（现在 ${now} 级）`,
  stat: (subject: string, value: number, now: number): string =>
    `${subject}能力达到 ${value}（现在 ${now}）`,
}

export const slots: Record<Slot, string> = {
  head: '头部',
  body: '身体',
  weapon: '武器',
  accessory: '配件',
}

export const rarities: Record<Rarity, string> = {
  common: '普通',
  rare: '稀有',
  epic: '史诗',
  legendary: '传说',
}

export const shop = {
  buy: '买下',
  wear: '穿上',
  takeOff: '取下',
  worn: '穿着',
  owned: '已拥有',
  prize: '成就奖品',
  pick: '点一件装备，试穿看看',
  noBonus: '还没有装备加成',
  looksOnly: '没有加成，就是好看',
}

export function bonusesOf({ expBoost, goldBoost, streakProtect }: EquipmentBonus): string[] {
  return [
    expBoost ? `经验和金币 +${expBoost}%` : '',
    goldBoost ? `金币 +${goldBoost}%` : '',
    streakProtect ? `每天 ${streakProtect} 次连击保护` : '',
  ].filter(Boolean)
}

export function atCap(bonus: string): string {
  return `${bonus}（已到上限）`
}

export const whyNotBuy = {
  NOT_FOR_SALE: (achievement: string): string => `获得成就「${achievement}」就能得到`,
  LEVEL_TOO_LOW: (level: number): string => `达到 ${level} 级才能买`,
  NOT_ENOUGH_GOLD: (missing: number): string => `还差 ${missing} 金币`,
}

const firsts: Record<First, string> = {
  hard: '第一次答对困难题',
  lightning: '第一次闪电快答',
  stage: '第一次通过关卡',
  perfect: '第一次拿到三颗星',
  boss: '第一次打败首领',
  review: '第一次答对复习的错题',
  dailyDeal: '第一次打完每日一局',
  finale: '走完一整张地图',
}

/** `subject` names the condition's subject, where it has one. */
export function questGoal(condition: QuestCondition, subject: string): string {
  const { threshold } = condition
  switch (condition.type) {
    case 'daily_login':
      return '今天来森林看看'
    case 'answer_count':
      return `今天答 ${threshold} 题`
    case 'correct_count':
      return `今天答对 ${threshold} 题`
    case 'subject_practice':
      return `今天练习 ${threshold} 题${subject}`
    case 'match_count':
      return `今天打完 ${threshold} 局联机对局或每日一局`
    case 'streak_maintain':
      return `今天连续答对 ${threshold} 题`
  }
}

/** `field` is the name of the condition's subject or game, if it has one. */
export function achievementGoal(condition: AchievementCondition, field: string): string {
  const { threshold } = condition
  switch (condition.type) {
    case 'questions_answered':
      return threshold === 1 ? '完成你的第一题' : `累积作答 ${threshold} 题`
    case 'correct_streak':
      return `连续答对 ${threshold} 题`
    case 'level_reached':
      return `达到 ${threshold} 级`
    case 'subject_mastery':
      return `${field}能力达到 ${threshold}`
    case 'collection':
      return condition.of === 'items' ? `收集 ${threshold} 件装备` : `收集 ${threshold} 颗星`
    case 'matches':
      return `${field}联机${condition.of === 'won' ? '获胜' : '打完'} ${threshold} 局`
    case 'first_time':
      return firsts[condition.first]
  }
}

export function withPrize(goal: string, item: string): string {
  return `${goal}，得到「${item}」`
}

export const mistakes = {
  empty: '错题本是空的',
  emptyHint: '答错的题会记在这里，快要忘记时提醒你复习。',
  due: '该复习了',
  hidden: '复习之后再看答案',
  more: '加载更多',
  review: '开始复习',
  nothingDue: '现在没有要复习的题',
}

export function unitOf(unit: string): string {
  return `单位：${unit}`
}

export function dueIn(ms: number): string {
  if (ms < HOUR_MS) return `${Math.ceil(ms / MINUTE_MS)} 分钟后`
  return ms < DAY_MS ? `${Math.round(ms / HOUR_MS)} 小时后` : `${Math.round(ms / DAY_MS)} 天以后`
}
