import * as v from 'valibot'
import { ANIMALS, TRAITS } from '../../miniprogram/utils/adventure/alias'
import { ITEMS } from '../../miniprogram/utils/adventure/items'
import { MAX_TYPED_LENGTH } from '../../miniprogram/utils/adventure/typedNumber'
import { GRADES, SUBJECTS } from '../../miniprogram/utils/adventure/vocabulary'
import {
  CONSENT_VERSION,
  REPORT_REASONS,
  type AdventureApi,
} from '../../miniprogram/utils/api/adventure'
import { ASSIGNMENT_LIMITS } from '../../miniprogram/utils/api/assignments'
import { keysOf } from '../../miniprogram/utils/core/lists'
import { SHIPS } from '../../miniprogram/utils/core/parts'
import { FILE_LIMITS, QUESTION_LIMITS } from '../../miniprogram/utils/teaching/question'
import { packed } from '../common/book'
import { finishLeaving } from '../common/erase'
import { action, serve, type Actions } from '../common/handler'
import { hidesGamesFrom } from '../common/hiddenGames'
import { Id, wholeNumber } from '../common/input'
import { meOf } from '../common/player'
import {
  changePlayer,
  nullWithoutConsent,
  players,
  revisePlayer,
  reviseWithReceipt,
  updateOf,
} from '../common/players'
import { refuseInQuietHours } from '../common/quietHours'
import { secretRandom } from '../common/randomness'
import { assign } from './assign'
import { supplyFor } from './assigned'
import { openBook } from './book'
import { newPlayer } from './enrol'
import { fileAnswer } from './filing'
import { OrderInput, UseInput, withOrder, withReport } from './guardian'
import { MAX_MISTAKES } from './mistakes'
import { openWith } from './open'
import { answer, ask } from './quiz'
import { report } from './report'

const MAX_OPTIONS = QUESTION_LIMITS.options
const VISIT = { type: 'visit' } as const

const Grade = v.picklist(GRADES)
const Item = v.picklist(keysOf(ITEMS), 'No item has that id')
const Activity = v.variant('kind', [
  v.strictObject({ kind: v.literal('stage'), stage: Id }),
  v.strictObject({ kind: v.literal('practice'), subject: v.picklist(SUBJECTS) }),
  v.strictObject({ kind: v.literal('review') }),
  v.strictObject({ kind: v.literal('assignment'), assignment: Id }),
])
const Response = v.union([
  v.pipe(v.string(), v.maxLength(MAX_TYPED_LENGTH)),
  v.pipe(v.array(wholeNumber(MAX_OPTIONS)), v.maxLength(MAX_OPTIONS)),
  v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.option))),
    v.maxLength(QUESTION_LIMITS.blanks),
  ),
])
const Source = v.variant('kind', [
  v.strictObject({
    kind: v.literal('skills'),
    skills: v.pipe(v.array(Id), v.nonEmpty(), v.maxLength(ASSIGNMENT_LIMITS.skills)),
    grade: Grade,
  }),
  v.strictObject({ kind: v.literal('set'), set: Id, from: wholeNumber(FILE_LIMITS.questions) }),
])

// Every schema is strict, so a forged time, reward or identity is refused by its name.
const actions: Actions<AdventureApi> = {
  open: action(v.strictObject({}), async (_, caller) => {
    const update = await updateOf(caller, VISIT).catch(nullWithoutConsent)
    if (!update) return null
    return { ...update, hidesGames: await hidesGamesFrom(caller.openid) }
  }),

  enrol: action(
    v.strictObject({ grade: Grade, consent: v.literal(CONSENT_VERSION) }),
    async ({ grade }, caller) => {
      await finishLeaving(caller)
      await players.insertOnce(packed(newPlayer(caller, grade)))
      return updateOf(caller, VISIT)
    },
  ),

  ...(SHIPS.adventure && {
    ask: action(v.strictObject({ activity: Activity }), async ({ activity }, caller) => {
      const { player, result: events } = await reviseWithReceipt(caller, async (before) => {
        refuseInQuietHours(before, caller.now)
        const supply = await supplyFor(before, activity, caller.now)
        return ask(before, activity, caller.now, secretRandom, supply)
      })
      return { me: meOf(player, caller.now), events, question: player.asked?.question ?? null }
    }),

    answer: action(
      v.strictObject({ ticket: Id, response: Response }),
      async ({ ticket, response }, caller) => {
        const { player, result: verdict } = await revisePlayer(caller, async (before) => {
          const counted = await fileAnswer(openWith(before, ticket), response, caller.now)
          return answer(before, ticket, counted, caller.now)
        })
        return { me: meOf(player, caller.now), verdict }
      },
    ),

    report: action(v.strictObject({ ticket: Id, reason: v.picklist(REPORT_REASONS) }), report),

    mistakes: action(
      v.strictObject({ skip: v.optional(wholeNumber(MAX_MISTAKES), 0) }),
      ({ skip }, caller) => openBook(skip, caller),
    ),

    assign: action(
      v.strictObject({
        classId: Id,
        request: Id,
        source: Source,
        count: v.pipe(wholeNumber(ASSIGNMENT_LIMITS.questions), v.minValue(1)),
        dueDay: wholeNumber(),
      }),
      assign,
    ),

    buy: action(v.strictObject({ item: Item }), ({ item }, caller) =>
      updateOf(caller, { type: 'buy', item }),
    ),

    wear: action(v.strictObject({ item: Item, isOn: v.boolean() }), (input, caller) =>
      updateOf(caller, { type: 'wear', ...input }),
    ),

    setGrade: action(v.strictObject({ grade: Grade }), ({ grade }, caller) =>
      updateOf(caller, { type: 'setGrade', grade }),
    ),

    seePrizes: action(v.strictObject({ week: wholeNumber() }), ({ week }, caller) =>
      updateOf(caller, VISIT, ({ prizes }) => ({
        prizes: prizes.filter((prize) => prize.week > week),
      })),
    ),
  }),

  configure: action(
    v.strictObject({
      alias: v.exactOptional(
        v.strictObject({ trait: v.picklist(TRAITS), animal: v.picklist(ANIMALS) }),
      ),
      listed: v.exactOptional(v.boolean()),
      showsAbility: v.exactOptional(v.boolean()),
    }),
    (changes, caller) => updateOf(caller, VISIT, () => changes),
  ),

  screenTime: action(UseInput, async ({ use }, caller) => {
    const { now } = caller
    const player = await changePlayer(caller, (before) => withReport(before, use, now)).catch(
      nullWithoutConsent,
    )
    return player ? { now, me: meOf(player, now) } : { now }
  }),

  guardian: action(OrderInput, async (input, caller) => {
    const { player, result: refusal } = await revisePlayer(caller, (before) =>
      withOrder(before, input, caller.now),
    )
    return { me: meOf(player, caller.now), refusal }
  }),
}

export const main = serve(actions)
