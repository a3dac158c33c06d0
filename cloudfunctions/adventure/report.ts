import { isTeachersSkill } from '../../miniprogram/utils/adventure/vocabulary'
import type { AdventureApi } from '../../miniprogram/utils/api/adventure'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { eraseIfGone } from '../common/erase'
import type { Caller } from '../common/handler'
import { readPlayer } from '../common/players'
import { openQuestions } from '../common/quiz'
import { idFrom } from '../common/randomness'
import { reports } from '../common/reports'
import { fileDoubt } from './filing'

export async function report(
  { ticket, reason }: AdventureApi['report']['input'],
  caller: Caller,
): Promise<null> {
  const { openid: owner, now: at } = caller
  const player = await readPlayer(owner)
  const reported = [...openQuestions(player), player.last?.asked].find(
    (each) => each?.question.ticket === ticket,
  )
  if (!reported) {
    throw new RuleError('NO_SUCH_QUESTION', 'Only an open question or the last can be reported')
  }
  if (reported.terms) await fileDoubt(reported, reason, owner)
  // A teacher's question is for that teacher to mend, and no copy of it may outlive the class.
  if (isTeachersSkill(reported.ref.skill)) return null
  const { stem, options } = reported.question
  const _id = idFrom(owner, reported.fingerprint)
  await reports.insertOnce({ _id, owner, ref: reported.ref, stem, options, reason, at })
  await eraseIfGone(caller)
  return null
}
