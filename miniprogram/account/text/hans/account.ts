import { BAN_DAYS, KEPT_DAYS, MAX_NAME_LENGTH } from '../../../utils/api/club'
import { SHIPS } from '../../../utils/core/parts'

const adult = SHIPS.adventure ? '老师' : '年满 14 周岁的用户'

/** The consent names only what this build stores. */
const stored = [
  '微信为本小程序分配的编号',
  ...(SHIPS.adventure ? ['年级', '答题、作业与奖励记录', '加入的班级'] : ['随机昵称']),
  ...(SHIPS.games ? ['桌游对局'] : []),
  ...(SHIPS.scorer ? ['计分房间里的牌桌'] : []),
]

const erased = [
  ...(SHIPS.adventure
    ? ['等级、金币和装备', '错题本', '作业记录', '没导入完的题目']
    : ['随机昵称']),
  ...(SHIPS.games ? ['云端和本机的对局记录'] : []),
  ...(SHIPS.scorer ? ['计分房间里的牌桌'] : []),
]

const consequences = [
  `会删除，不能恢复：${erased.join('、')}。`,
  ...(SHIPS.games ? ['没打完的联机对局算认输。'] : []),
  ...(SHIPS.adventure
    ? [
        '你会退出所有班级。老师的题库和作业留给班级。',
        '你当班主任的班交给另一位老师，没有就解散，题库、作业和作答都会删除。',
      ]
    : []),
]

export const welcome = {
  title: SHIPS.adventure ? '请家长或老师看一看' : '隐私说明',
  lead: `孩子未满 14 周岁时，需要监护人同意；${adult}为自己开通即可。在您同意之前，云端不会保存任何内容。`,
  grade: '选一个年级',
  gradeHint: '老师请选任教的年级，家长请选孩子的年级，之后都能改。',
  agree: '我已阅读并同意',
  agreeHint: `我是孩子的监护人，或是为自己开通的${adult}。随时可以在「我的」里撤回`,
  needsGrade: '请往下看，选年级',
  needsAgreement: '请打开同意开关',
  start: '同意并开始',
  decline: '暂不同意',
}

export const terms = [
  {
    heading: '保存什么',
    text: `${stored.join('、')}。开启家长守护后，还会保存时间限制和当天的用时。不读取微信昵称、头像、手机号或位置。`,
  },
  {
    heading: '别人能看到什么',
    text: SHIPS.adventure
      ? `总榜上只有随机生成的昵称、等级和经验值，可以退出。自己起的名字只有同班的人能看到，名册上的姓名只有老师能看到。加入班级后，班里的老师能看到并导出作业的作答情况和各科能力；退出或被移出后，作业记录和名册上的姓名再保留 ${KEPT_DAYS} 天，回到班里就恢复，到期删除。同学默认看不到单科能力。`
      : '同一个房间里的人能看到随机生成的昵称和牌桌。',
  },
  {
    heading: '您的权利',
    text: SHIPS.adventure
      ? `随时导出数据或注销账号。注销后记录全部删除，包括已退出班级里的作业记录；老师的题库和作业留给班级，不再署名。如果曾被班级移出，会留下一个认不出是谁的校验值，最多 ${BAN_DAYS} 天。`
      : '随时导出数据或注销账号。注销后记录全部删除。',
  },
]

export const account = {
  title: SHIPS.adventure ? '昵称、年级与隐私' : '昵称与隐私',
  avatar: '头像和昵称',
  reroll: '换一个',
  name: '班里的名字',
  nameHint: '只有同班的人能看到',
  noName: '还没填',
  namePlaceholder: `最多 ${MAX_NAME_LENGTH} 个字，留空就用随机昵称`,
  grade: '年级',
  listed: '参加总榜',
  listedHint: '只显示随机昵称。退出后不再获得每周奖励',
  showsAbility: '参加单科榜',
  showsAbilityHint: '和同年级的人比较能力值',
  export: '导出我的数据',
  sendExport: '文件已备好，发送到聊天',
  onComputer: { sendExport: '文件已备好，保存到电脑' },
  delete: '注销账号',
  deleteWarning: consequences.join('\n'),
  deleteConfirm: '确定注销',
  deleted: '账号已注销',
}
