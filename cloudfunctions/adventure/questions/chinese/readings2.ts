import type { Lesson } from '../types'
import { multiple, single, trueFalse, typed, withoutPinyin } from '../write'
import { reading } from './facts'

const SKILL = 'chinese.readings-2'

export const READINGS_2: readonly Lesson[] = [
  {
    skill: SKILL,
    grade: 3,
    easy: [
      reading(
        '放假',
        '假',
        'jià',
        ['jiǎ', 'jiā', 'xià'],
        '表示休息的日子读第四声，在“假装（jiǎ zhuāng）”里读第三声。',
      ),
      reading(
        '背诵',
        '背',
        'bèi',
        ['bēi', 'bài', 'péi'],
        '凭记忆读出来时读第四声，用脊背驮东西时读第一声。',
      ),
      reading('干净', '干', 'gān', ['gàn', 'gǎn', 'gāng'], '它在“树干（shù gàn）”里读第四声。'),
      withoutPinyin(
        trueFalse(
          '“长短”的“长”和“长江”的“长”读音相同。',
          true,
          '“长短（cháng duǎn）”和“长江（cháng jiāng）”里都读 cháng，表示生长时才读 zhǎng。',
        ),
      ),
    ],
    medium: [
      reading(
        '几乎',
        '几',
        'jī',
        ['jǐ', 'jì', 'jí'],
        '表示差不多时读第一声，在“几个（jǐ gè）”里读第三声。',
      ),
      reading('答应', '答', 'dā', ['dá', 'dǎ', 'dà'], '它在“回答（huí dá）”里读第二声。'),
      reading(
        '弯曲',
        '曲',
        'qū',
        ['qǔ', 'qú', 'qù'],
        '表示不直时读第一声，在“歌曲（gē qǔ）”里读第三声。',
      ),
      withoutPinyin(
        multiple(
          '哪些词里的“教”读 jiào？',
          ['教室', '教师', '请教'],
          ['教书', '教唱歌'],
          '直接说把本领传给别人时读第一声，如“教书（jiāo shū）”；在“教室（jiào shì）”等词里读第四声。',
        ),
      ),
    ],
    hard: [
      reading(
        '挑战',
        '挑',
        'tiǎo',
        ['tiāo', 'táo', 'tiào'],
        '表示引起、激起时读第三声，在“挑选（tiāo xuǎn）”里读第一声。',
      ),
      reading(
        '处罚',
        '处',
        'chǔ',
        ['chù', 'cǔ', 'chū'],
        '表示处置时读第三声，在“到处（dào chù）”里读第四声。',
      ),
      withoutPinyin(
        single(
          '哪个词里的“兴”和其他三个读音不同？',
          '兴奋',
          ['高兴', '兴趣', '扫兴'],
          '“兴奋（xīng fèn）”里读第一声；表示兴致时读第四声，如“兴趣（xìng qù）”。',
        ),
      ),
      withoutPinyin(
        typed(
          '“还有、还是、归还、还钱、还好”中，有几个词里的“还”读 huán？',
          2,
          '表示交回时读 huán，如“归还（guī huán）”“还钱（huán qián）”；其余三个读 hái。',
          '个',
        ),
      ),
    ],
  },
  {
    skill: SKILL,
    grade: 4,
    easy: [
      reading(
        '投降',
        '降',
        'xiáng',
        ['jiàng', 'xiàng', 'jiáng'],
        '表示屈服时读 xiáng，它在“降落（jiàng luò）”里是另一个读音。',
      ),
      reading(
        '宝藏',
        '藏',
        'zàng',
        ['cáng', 'zhàng', 'càng'],
        '指储存的东西时读 zàng，它在“躲藏（duǒ cáng）”里是另一个读音。',
      ),
      reading(
        '调皮',
        '调',
        'tiáo',
        ['diào', 'tiào', 'diáo'],
        '它在“调查（diào chá）”里是另一个读音。',
      ),
      withoutPinyin(
        trueFalse(
          '“方便”的“便”和“便宜”的“便”读音相同。',
          false,
          '“方便（fāng biàn）”里读 biàn，表示价钱低的“便宜（pián yi）”里读 pián。',
        ),
      ),
    ],
    medium: [
      reading(
        '笼罩',
        '笼',
        'lǒng',
        ['lóng', 'nǒng', 'lòng'],
        '表示遮盖时读第三声，在“鸟笼（niǎo lóng）”里读第二声。',
      ),
      reading(
        '勉强',
        '强',
        'qiǎng',
        ['qiáng', 'jiàng', 'qiàng'],
        '表示硬要去做时读第三声，在“强大（qiáng dà）”里读第二声。',
      ),
      reading(
        '系鞋带',
        '系',
        'jì',
        ['xì', 'jǐ', 'xī'],
        '表示打结时读 jì，它在“联系（lián xì）”里是另一个读音。',
      ),
      withoutPinyin(
        multiple(
          '哪些词里的“差”读 chāi？',
          ['出差', '差事'],
          ['差别', '差不多', '参差'],
          '表示被派去做事时读 chāi，如“出差（chū chāi）”；它在“差别（chā bié）”“参差（cēn cī）”里另有读音。',
        ),
      ),
    ],
    hard: [
      reading('模样', '模', 'mú', ['mó', 'mǔ', 'mō'], '它在“模型（mó xíng）”里是另一个读音。'),
      reading(
        '呕吐',
        '吐',
        'tù',
        ['tǔ', 'tū', 'tú'],
        '不由自主地从嘴里涌出读第四声，在“谈吐（tán tǔ）”里读第三声。',
      ),
      withoutPinyin(
        single(
          '哪个词里的“薄”和其他三个读音不同？',
          '薄荷',
          ['单薄', '薄弱', '稀薄'],
          '“薄荷（bò he）”里读第四声；“单薄（dān bó）”“薄弱（bó ruò）”等词里读第二声。',
        ),
      ),
      withoutPinyin(
        single(
          '“他数了数，人数正好。”三个“数”依次读什么？',
          'shǔ shǔ shù',
          ['shù shù shǔ', 'shǔ shù shù', 'shù shǔ shǔ'],
          '表示一个一个地计算时读第三声，表示数目时读第四声。',
        ),
      ),
    ],
  },
]
