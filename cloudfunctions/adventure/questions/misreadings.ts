/**
 * Where pinyin-pro's reading is not the textbook's. Each pattern matches the one character that
 * takes the syllable, and a later rule overrides an earlier one.
 */
export type Correction = readonly [syllable: string, place: RegExp]

const POLYPHONES: readonly Correction[] = [
  ['bēi', /背(?=着|上书包|起|书包)/gu],
  ['cháng', /场(?=大?[雨雪])/gu],
  ['chéng', /盛(?=[饭汤水])/gu],
  ['dāi', /待(?=在)/gu],
  ['dàng', /(?<=恰)当/gu],
  ['dào', /(?<![碰摔跌推撞])倒(?=[进入在掉着水])/gu],
  ['fà', /(?<=理)发/gu],
  ['háng', /(?<=每|\d ?)行/gu],
  ['hái', /还(?=守)/gu],
  ['huá', /划(?=[水船])/gu],
  ['huà', /华(?=罗庚)/gu],
  ['huán', /还(?=[钱书])/gu],
  ['jì', /(?<![关联])系(?=[好上]|鞋带|安全带|红领巾)/gu],
  ['jiào', /(?<=睡)觉/gu],
  ['jiē', /结(?=种子|果实)|(?<=先)结(?=果)/gu],
  ['juǎn', /卷(?=[尺了])/gu],
  ['juàn', /(?<=[马羊猪])圈/gu],
  ['liàng', /(?<=含)量/gu],
  ['pián', /便(?=宜)/gu],
  ['pū', /(?<![店床])铺(?=[的路水满])/gu],
  ['qiē', /切(?=断)/gu],
  ['qū', /曲(?=项|曲)|(?<=弯曲)曲/gu],
  ['shān', /扇(?=着)/gu],
  ['shě', /舍(?=不得|五入)/gu],
  ['shǔ', /数(?=一数|笔画|着)|(?<=数一|[接倒]着|个地)数/gu],
  ['wéi', /(?<=[称亦])为/gu],
  ['xiě', /(?<=鼻)血/gu],
  ['xíng', /行(?=驶)/gu],
  ['yīng', /(?<![答反回适])应(?=[找先选该])/gu],
  ['zàng', /(?<=心)脏/gu],
  ['zhān', /粘(?=[锅住])/gu],
  ['zhǎng', /(?<![最么更很多])长(?=[得高出在着齐满])|(?<=能)长(?=成)|(?<=种子)长/gu],
  ['zhǐ', /(?<![\d一两三四五六七八九十几少每这那哪）] ?)只(?=\p{sc=Han})/gu],
  ['zhòng', /种(?=[下了得]| ?\d+ ?棵)|(?<=芒)种/gu],
  ['zhǒng', /(?<=[哪这那几])种/gu],
  ['zuān', /钻(?=[过进出])|(?<=里)钻/gu],
]

const PARTICLES: readonly Correction[] = [
  // 怕得鱼惊不应人 is verse, and keeps dé.
  ['de', /(?<=\p{sc=Han})(?<![获取赢难心所怕])得(?![数到意分了奖])/gu],
  ['dé', /(?<=[不可报那])得/gu],
  // After a doubled character, as in 轻轻地. A lookbehind is matched from right to left.
  [
    'de',
    /(?<=\1(\p{sc=Han})|\d ?个|）|轻松|一页|完好|秘密|调皮|不停|至志|辛勤|快乐|积虑|忘食|顾身|心长|用力|明显|很快)地(?![方上下面球图址铁点区])/gu,
  ],
  ['zhe', /(?<=[接倒戴眨])着/gu],
  ['zi', /(?<=[虫鞋桃笛蚊橘橙句本粽珠袋])子/gu],
]

/** Full tones that pinyin-pro lightens or shifts, having found a word that is not there. */
const FULL_TONES: readonly Correction[] = [
  ['ér', /(?<=鱼)儿/gu],
  ['shì', /(?<=[主只重需]要)是/gu],
  ['tóu', /(?<=宝盖)头/gu],
  ['yī', /(?<=第)一|一(?=年级)|(?<=\d ?个)一/gu],
]

/** Words that end in a neutral tone, with that last syllable. */
const LIGHT_ENDINGS = {
  玻璃: 'li',
  窗户: 'hu',
  弟弟: 'di',
  地方: 'fang',
  东西: 'xi',
  高粱: 'liang',
  告诉: 'su',
  故事: 'shi',
  关系: 'xi',
  看看: 'kan',
  客气: 'qi',
  粮食: 'shi',
  马虎: 'hu',
  名字: 'zi',
  奶奶: 'nai',
  泥鳅: 'qiu',
  朋友: 'you',
  葡萄: 'tao',
  清楚: 'chu',
  热闹: 'nao',
  时候: 'hou',
  舒服: 'fu',
  晚上: 'shang',
  洗洗: 'xi',
  谢谢: 'xie',
  星星: 'xing',
  眼睛: 'jing',
  意思: 'si',
  月饼: 'bing',
  月亮: 'liang',
  早晨: 'chen',
  早上: 'shang',
  招呼: 'hu',
}

const NEUTRAL_TONES: readonly Correction[] = [
  ['bu', /(?<=对)不(?=起)/gu],
  ...Object.entries(LIGHT_ENDINGS).map(([[first, last], syllable]): Correction => [
    syllable,
    new RegExp(`(?<=${first})${last}`, 'gu'),
  ]),
]

export const CORRECTIONS = [...POLYPHONES, ...PARTICLES, ...FULL_TONES, ...NEUTRAL_TONES]
