// What an answer to a teacher's question, or a doubt about it, leaves in the pupil's homework.

import { isTeachersSkill } from '../../miniprogram/utils/adventure/vocabulary'
import type { ReportReason, Response } from '../../miniprogram/utils/api/adventure'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { range } from '../../miniprogram/utils/core/lists'
import { OPTION_LETTERS } from '../../miniprogram/utils/teaching/question'
import { assignments } from '../common/assignments'
import { BETWEEN_BLANKS, homeworkOf, reviseWork, RIGHT, workIn, WRONG } from '../common/homework'
import type { Asked, Filing } from '../common/quiz'
import { isRight } from './deal'

/** Enough of a wrong answer to recognise it in a report. */
const KEPT_CHARACTERS = 30

function written({ question }: Asked, { options }: Filing, response: Response): string {
  if (question.options.length === 0)
    return [...[response].flat().join(BETWEEN_BLANKS).trim()].slice(0, KEPT_CHARACTERS).join('')
  const chosen = (response as number[]).map((index) => options.indexOf(question.options[index]))
  return [...new Set(chosen.map((index) => OPTION_LETTERS[index]))].sort().join('')
}

/** The response that was `written` so. */
function readBack({ question, blanks }: Asked, { options }: Filing, text: string): Response {
  if (blanks) return range(blanks.length).map((at) => text.split(BETWEEN_BLANKS)[at] ?? '')
  if (question.options.length === 0) return text
  return [...text].map((letter) =>
    question.options.indexOf(options[OPTION_LETTERS.indexOf(letter)]),
  )
}

/** A teacher may have withdrawn the assignment because its key was wrong. */
async function refuseIfWithdrawn(assignment: string): Promise<void> {
  if ((await assignments.count({ _id: assignment })) === 0)
    throw new RuleError('NO_SUCH_QUESTION', 'The question has been withdrawn')
}

/**
 * Files an answer to an assignment before the player is written, so that a call killed in between
 * loses nothing: the question is still open, and its next answer is graded as this one was.
 * Gives the response that counts.
 */
export async function fileAnswer(
  asked: Asked | undefined,
  response: Response,
  now: number,
): Promise<Response> {
  if (!asked?.filing) {
    if (asked && isTeachersSkill(asked.ref.skill)) await refuseIfWithdrawn(asked.ref.key)
    return response
  }
  const { filing } = asked
  const { index } = filing
  const miss = isRight(asked, response) ? undefined : written(asked, filing, response)
  const work = await reviseWork(filing.homework, filing.assignment, (before) =>
    before.marks.length === index
      ? {
          ...before,
          marks: before.marks + (miss === undefined ? RIGHT : WRONG),
          wrong: miss === undefined ? before.wrong : [...before.wrong, [index, miss]],
          answeredAt: now,
        }
      : before,
  )
  if (!work) await refuseIfWithdrawn(filing.assignment)
  const filed = work?.wrong.find(([at]) => at === index)?.[1]
  if (!work?.marks[index] || filed === miss) return response
  return filed === undefined ? asked.answer : readBack(asked, filing, filed)
}

/** Tells the class's teachers, whether the question was met in its assignment or in a review. */
export async function fileDoubt(asked: Asked, reason: ReportReason, openid: string): Promise<void> {
  const { filing, ref, fingerprint } = asked
  const assignment = filing?.assignment ?? ref.key
  const index = (await assignments.get(assignment))?.order.indexOf(fingerprint) ?? -1
  const mine = (await homeworkOf(openid)).find((each) => workIn(each, assignment))
  if (index < 0 || !mine) return
  await reviseWork(mine._id, assignment, (work) =>
    work.doubts.some(([at]) => at === index)
      ? work
      : { ...work, doubts: [...work.doubts, [index, reason]] },
  )
}
