import type { Lesson } from '../types'
import { multiple, single, trueFalse, typed, withoutPinyin } from '../write'
import { reading } from './facts'

const SKILL = 'chinese.readings-3'

export const READINGS_3: readonly Lesson[] = [
  {
    skill: SKILL,
    grade: 5,
    easy: [
      reading('嫉妒', '嫉', 'jí', ['jì', 'jī', 'jǐ'], '它和“疾病（jí bìng）”的“疾”同音。'),
      reading('允许', '允', 'yǔn', ['rǔn', 'yǒng', 'yùn'], '它是整体认读音节，不要加上声母 r。'),
      reading(
        '脂肪',
        '脂',
        'zhī',
        ['zhǐ', 'zǐ', 'zhì'],
        '不要受“手指（shǒu zhǐ）”的影响读成第三声。',
      ),
      withoutPinyin(
        trueFalse('“比较”的“较”读第三声。', false, '“比较（bǐ jiào）”的“较”只有第四声一个读音。'),
      ),
    ],
    medium: [
      reading(
        '倔强',
        '强',
        'jiàng',
        ['qiáng', 'qiǎng', 'jiāng'],
        '表示固执时读 jiàng，它在“坚强（jiān qiáng）”里是另一个读音。',
      ),
      reading(
        '血泊',
        '泊',
        'pō',
        ['bó', 'pò', 'bō'],
        '指湖或一摊液体时读 pō，它在“停泊（tíng bó）”里是另一个读音。',
      ),
      reading('暂时', '暂', 'zàn', ['zhàn', 'zǎn', 'zhǎn'], '它是平舌音、第四声，不要读成“斩”。'),
      withoutPinyin(
        multiple(
          '哪些词里的“着”读 zháo？',
          ['着急', '着凉', '着迷'],
          ['着陆', '着想'],
          '表示感受到、进入某种状态时读 zháo，如“着急（zháo jí）”；“着陆（zhuó lù）”“着想（zhuó xiǎng）”里读 zhuó。',
        ),
      ),
    ],
    hard: [
      reading(
        '给予',
        '给',
        'jǐ',
        ['gěi', 'jì', 'gēi'],
        '在“给予（jǐ yǔ）”“供给（gōng jǐ）”这些书面词语里不读 gěi。',
      ),
      reading(
        '参差不齐',
        '参',
        'cēn',
        ['cān', 'shēn', 'chēn'],
        '“参差（cēn cī）”是长短、高低不一致。',
      ),
      withoutPinyin(
        single(
          '哪个词语的注音是正确的？',
          '纤维 xiān wéi',
          ['符合 fǔ hé', '友谊 yǒu yí', '教室 jiào shǐ'],
          '“纤维（xiān wéi）”注对了；其余应读“符合（fú hé）”“友谊（yǒu yì）”“教室（jiào shì）”。',
        ),
      ),
      withoutPinyin(
        typed(
          '“称心、称赞、对称、名称、匀称”中，有几个词里的“称”读 chèn？',
          3,
          '表示适合、相当时读 chèn，如“称心（chèn xīn）”“对称（duì chèn）”“匀称（yún chèn）”。',
          '个',
        ),
      ),
    ],
  },
  {
    skill: SKILL,
    grade: 6,
    easy: [
      reading('机械', '械', 'xiè', ['jiè', 'xié', 'jiē'], '不要只读半边，把它读成“戒”。'),
      reading(
        '贮藏',
        '贮',
        'zhù',
        ['chǔ', 'chù', 'zhǔ'],
        '它和“储存（chǔ cún）”的“储”意思相近，读音却不同。',
      ),
      reading('哺育', '哺', 'bǔ', ['pǔ', 'fǔ', 'bù'], '它和“捕捉（bǔ zhuō）”的“捕”同音。'),
      withoutPinyin(
        trueFalse(
          '“处理”的“处”和“相处”的“处”读音相同。',
          true,
          '“处理（chǔ lǐ）”和“相处（xiāng chǔ）”都表示动作，读第三声；表示地方才读第四声。',
        ),
      ),
    ],
    medium: [
      reading(
        '锲而不舍',
        '锲',
        'qiè',
        ['qì', 'qiē', 'xiè'],
        '“锲”是雕刻，不要读成“默契（mò qì）”的“契”。',
      ),
      reading('花蕾', '蕾', 'lěi', ['léi', 'lèi', 'lēi'], '它指没开放的花，声调和“雷”不同。'),
      reading(
        '湖畔',
        '畔',
        'pàn',
        ['bàn', 'pán', 'bǎn'],
        '“畔”是旁边，不要读成“伙伴（huǒ bàn）”的“伴”。',
      ),
      withoutPinyin(
        multiple(
          '哪些词里的“载”读第三声？',
          ['记载', '千载难逢'],
          ['载重', '载歌载舞', '满载而归'],
          '表示记录或年时读第三声，如“记载（jì zǎi）”；表示装运或“又”时读第四声。',
        ),
      ),
    ],
    hard: [
      reading('心宽体胖', '胖', 'pán', ['pàng', 'pàn', 'bàn'], '它在这个成语里是安泰舒适的意思。'),
      reading(
        '自怨自艾',
        '艾',
        'yì',
        ['ài', 'āi', 'yí'],
        '它在这里本指改正，和“艾草（ài cǎo）”里的读音不同。',
      ),
      withoutPinyin(
        single(
          '哪个词语的注音是错误的？',
          '脊梁 jí liáng',
          ['挫折 cuò zhé', '氛围 fēn wéi', '炽热 chì rè'],
          '“脊梁（jǐ liáng）”的“脊”只读第三声。',
        ),
      ),
      withoutPinyin(
        single(
          '哪个词里的“和”读 hè？',
          '随声附和',
          ['和颜悦色', '风和日丽', '心平气和'],
          '跟着别人说或唱时读 hè，如“附和（fù hè）”；表示温和时读 hé。',
        ),
      ),
    ],
  },
]
