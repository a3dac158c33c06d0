// A player's rights over their own data.

import type { ClubApi } from '../../miniprogram/utils/api/club'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { keysOf } from '../../miniprogram/utils/core/lists'
import { authoredBy, EXPORTED_QUESTIONS } from '../common/authored'
import { classesMentioning } from '../common/classes'
import { erase } from '../common/erase'
import type { Caller } from '../common/handler'
import { matchesOf } from '../common/matches'
import { meOf, type Player } from '../common/player'
import { players, readPlayer } from '../common/players'
import type { QuestionRef } from '../common/quiz'
import { reports } from '../common/reports'
import { exportedResult, results } from '../common/results'
import { scoredForestsOf } from '../common/scoringRooms'
import { statistics } from '../common/statistics'
import { weeks } from '../common/weeks'
import { assignmentEntries } from './assignments'

/** Keeps a page well under the 1 MB that a reply may be. */
const PAGE_SIZES = { results: 20, weeks: 500, reports: 500 }

/** What classes hold about the player, and nothing about anyone else. Roster names are the teachers'. */
async function classEntries({ openid, now }: Caller): Promise<Record<string, object[]>> {
  const mentions = await classesMentioning(openid, now)
  const mine = <Entry extends { player: string }>(list: Entry[]): Entry[] =>
    list.filter(({ player }) => player === openid)
  return {
    classes: mentions.flatMap(({ _id: classId, name, members, waiting, removed, declined }) => [
      ...mine(members).map(({ role }) => ({ classId, name, role })),
      ...mine(waiting).map(({ until }) => ({ classId, waitingUntil: until })),
      ...mine(removed).map(({ until }) => ({ classId, bannedUntil: until })),
      ...mine(declined).map(({ until }) => ({ classId, declinedUntil: until })),
    ]),
    formerClasses: mentions.flatMap(({ _id: classId, former }) =>
      mine(former).map(({ until }) => ({ classId, until })),
    ),
  }
}

/** The player's own seat in each room that is still kept, and none of its cards. */
async function matchEntries({ openid }: Caller): Promise<object[]> {
  const found = await matchesOf(openid, ['game', 'pace', 'day', 'classId', 'stage', 'seats'])
  return found.flatMap(({ _id: id, seats, ...room }) =>
    seats
      .filter(({ player }) => player === openid)
      .map(({ name, presence, rating, reminders }) => ({
        id,
        ...room,
        name,
        presence,
        rating,
        reminders,
      })),
  )
}

/** A reference's `key` would rebuild its question, answer and all, and the question may be open. */
function withoutKey<Entry extends { ref: QuestionRef }>(entry: Entry): object {
  const { skill, grade, difficulty } = entry.ref
  return { ...entry, ref: { skill, grade, difficulty } }
}

function accountOf(player: Player, now: number): object {
  const { consent, mistakes, seen, asked, aside, last } = player
  return {
    ...meOf(player, now),
    consent,
    mistakes: mistakes.map(withoutKey),
    seen,
    openQuestion: asked?.question ?? null,
    otherOpenQuestions: aside.map(({ question }) => question),
    lastAnswer: last && { question: last.asked.question, response: last.verdict.response },
  }
}

export async function exportData(
  page: number,
  caller: Caller,
): Promise<ClubApi['exportData']['output']> {
  const player = await readPlayer(caller.openid)
  const pageOf = (limit: number): { where: { owner: string }; skip: number; limit: number } => ({
    where: { owner: caller.openid },
    skip: page * limit,
    limit,
  })
  const owned = {
    results: (
      await results.find({
        ...pageOf(PAGE_SIZES.results),
        orderBy: [
          ['finishedAt', 'desc'],
          ['_id', 'desc'],
        ],
      })
    ).map(exportedResult),
    weeks: await weeks.find({ ...pageOf(PAGE_SIZES.weeks), orderBy: [['week', 'asc']] }),
    reports: (await reports.find({ ...pageOf(PAGE_SIZES.reports), orderBy: [['_id', 'asc']] })).map(
      withoutKey,
    ),
  }
  const authored = await authoredBy(caller.openid, page)
  const more =
    authored.setQuestions.length === EXPORTED_QUESTIONS ||
    keysOf(owned).some((name) => owned[name].length === PAGE_SIZES[name])
  if (page > 0) return { data: { ...owned, ...authored }, more }
  const account = [accountOf(player, caller.now)]
  const careers = (await statistics.get(caller.openid))?.careers ?? []
  const scoredForests = await scoredForestsOf(caller.openid)
  const [classes, matches] = await Promise.all([classEntries(caller), matchEntries(caller)])
  return {
    data: {
      account,
      ...classes,
      matches,
      scoredForests,
      statistics: careers,
      ...(await assignmentEntries(caller.openid)),
      ...owned,
      ...authored,
    },
    more,
  }
}

/** The first write hides the account, and fails every change to it that is under way. */
export async function deleteAccount(caller: Caller): Promise<null> {
  const leaving = { isLeaving: true, listed: false, version: 0 }
  const isHidden = await players.update({ _id: caller.openid, guard: null }, leaving)
  // An update passes over a newer format in silence, where a read refuses it.
  if (!isHidden && (await players.get(caller.openid))?.guard)
    throw new RuleError('GUARDED', "Deleting would lift the guardian's limits. Remove those first")
  await erase(caller)
  return null
}
