import fc from 'fast-check'
import { CHINESE_LESSONS } from '../../cloudfunctions/adventure/questions/chinese/index'
import { ENGLISH_LESSONS } from '../../cloudfunctions/adventure/questions/english/index'
import { MATH_GENERATORS } from '../../cloudfunctions/adventure/questions/math/index'
import { readingsOf } from '../../cloudfunctions/adventure/questions/pinyin'
import { SCIENCE_LESSONS } from '../../cloudfunctions/adventure/questions/science/index'
import { SOCIAL_LESSONS } from '../../cloudfunctions/adventure/questions/social/index'
import { DIFFICULTIES } from '../../miniprogram/utils/adventure/vocabulary'
import { optionsOf, sample } from './math/sample'

const HAN = /\p{sc=Han}/u
const SYLLABLE = /^[a-züāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]{1,6}$/

const spell = (text) => readingsOf(text).filter(Boolean).join(' ')

function expectAligned(text) {
  expect([text, readingsOf(text).map((reading) => SYLLABLE.test(reading) || reading)]).toEqual([
    text,
    Array.from(text, (character) => HAN.test(character) || ''),
  ])
}

describe.each([
  [
    'a character with several readings takes the one that its sense needs',
    {
      背上书包: 'bēi shàng shū bāo',
      背着红枣: 'bēi zhe hóng zǎo',
      背光: 'bèi guāng',
      下了一场雨: 'xià le yì cháng yǔ',
      操场: 'cāo chǎng',
      盛饭: 'chéng fàn',
      待在草丛里: 'dāi zài cǎo cóng lǐ',
      最恰当的词语: 'zuì qià dàng de cí yǔ',
      倒进盘子: 'dào jìn pán zi',
      摔倒在地: 'shuāi dǎo zài dì',
      理发: 'lǐ fà',
      '每行种 6 棵树': 'měi háng zhòng kē shù',
      '排了 4 行': 'pái le háng',
      划水: 'huá shuǐ',
      华罗庚: 'huà luó gēng',
      还钱: 'huán qián',
      还剩: 'hái shèng',
      系好安全带: 'jì hǎo ān quán dài',
      联系家长: 'lián xì jiā zhǎng',
      结种子: 'jiē zhǒng zi',
      卷尺: 'juǎn chǐ',
      铺的路: 'pū de lù',
      曲项向天歌: 'qū xiàng xiàng tiān gē',
      弯弯曲曲: 'wān wān qū qū',
      扇着闻: 'shān zhe wén',
      数一数: 'shǔ yi shǔ',
      倒着数: 'dào zhe shǔ',
      墙角数枝梅: 'qiáng jiǎo shù zhī méi',
      应找回: 'yīng zhǎo huí',
      心脏: 'xīn zàng',
      不粘锅: 'bù zhān guō',
      长得高: 'zhǎng de gāo',
      小苗长高了: 'xiǎo miáo zhǎng gāo le',
      那里长出了: 'nà lǐ zhǎng chū le',
      最长的河: 'zuì cháng de hé',
      只剩下: 'zhǐ shèng xià',
      '3 只小鸟': 'zhī xiǎo niǎo',
      几只袜子: 'jǐ zhī wà zi',
      种下一粒种子: 'zhòng xià yí lì zhǒng zi',
      哪种树: 'nǎ zhǒng shù',
      马圈: 'mǎ juàn',
      最便宜: 'zuì pián yi',
      四舍五入: 'sì shě wǔ rù',
      应先查: 'yīng xiān chá',
      长满: 'zhǎng mǎn',
      被称为: 'bèi chēng wéi',
      钻过去: 'zuān guò qù',
    },
  ],
  [
    '得 and 地 are light as particles alone',
    {
      跑得快: 'pǎo de kuài',
      算式的得数: 'suàn shì de dé shù',
      有人得了急病: 'yǒu rén dé le jí bìng',
      轻轻地扔: 'qīng qīng de rēng',
      '5 个 5 个地数': 'gè gè de shǔ',
      快乐地唱: 'kuài lè de chàng',
      不得不: 'bù dé bù',
      冰天雪地: 'bīng tiān xuě dì',
      照亮了大地: 'zhào liàng le dà dì',
      这个地方: 'zhè ge dì fang',
    },
  ],
  [
    'a neutral tone has no mark, and a full tone keeps its own',
    {
      月亮: 'yuè liang',
      明亮: 'míng liàng',
      告诉朋友: 'gào su péng you',
      给奶奶: 'gěi nǎi nai',
      对不起: 'duì bu qǐ',
      橘子: 'jú zi',
      孔子: 'kǒng zǐ',
      主要是: 'zhǔ yào shì',
      宝盖头: 'bǎo gài tóu',
    },
  ],
  [
    '一 and 不 change tone before a syllable, but not when 一 names a number',
    {
      一共: 'yí gòng',
      一条鱼: 'yì tiáo yú',
      不是: 'bú shì',
      按第一个字母: 'àn dì yī gè zì mǔ',
      '3 个一合起来': 'gè yī hé qǐ lái',
    },
  ],
])('%s', (_rule, spellings) => {
  test.each(Object.entries(spellings))('%s is read %s', (text, spelling) => {
    expect(spell(text)).toBe(spelling)
  })
})

describe('one entry for each code point', () => {
  test('emoji, letters, digits and punctuation are blank, and shift no correction', () => {
    expect(readingsOf('🍎a 1，长得')).toEqual(['', '', '', '', '', 'zhǎng', 'de'])
  })

  test('an empty text has no entries', () => {
    expect(readingsOf('')).toEqual([])
  })

  test('any mixture of scripts stays aligned', () => {
    const unit = fc.constantFrom(...'长得地只一不了子数行 \n3aü（）。🍎👨‍👩‍👧❤️')
    fc.assert(fc.property(fc.string({ unit }), expectAligned), { seed: 3 })
  })

  test('every character in the bank has a syllable', () => {
    const lessons = [CHINESE_LESSONS, ENGLISH_LESSONS, SCIENCE_LESSONS, SOCIAL_LESSONS].flat()
    const problems = DIFFICULTIES.flatMap((difficulty) => [
      ...lessons.flatMap((lesson) => lesson[difficulty]),
      ...MATH_GENERATORS.flatMap((generator) => sample(generator, difficulty, 10)),
    ])
    expect(problems).not.toEqual([])
    for (const problem of problems) expectAligned([problem.stem, ...optionsOf(problem)].join('\n'))
  })
})

test('pinyin-pro is loaded only when a Chinese character is first read', async () => {
  const load = jest.fn(() => jest.requireActual('pinyin-pro'))
  jest.resetModules()
  jest.doMock('pinyin-pro', load)
  const fresh = await import('../../cloudfunctions/adventure/questions/pinyin')

  fresh.readingsOf('3 + 4 = ?')
  expect(load).not.toHaveBeenCalled()
  expect(fresh.readingsOf('山')).toEqual(['shān'])
  expect(load).toHaveBeenCalledTimes(1)
})
