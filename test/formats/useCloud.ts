// A few days of real calls, which leave something in every collection.

import { DAY_MS, dayKey, HOUR_MS } from '../../miniprogram/utils/core/calendar'
import { forestOf } from '../scorer/support'
import { assignmentsOn } from '../support/assignments'
import { NEXT_MONDAY, WEDNESDAY, type Club } from '../support/club'
import { matchesOn } from '../support/matches'
import { responseTo } from '../support/pupil'
import { playedOut } from '../support/valeGames'

export type CloudNotes = Awaited<ReturnType<typeof useCloud>> &
  Awaited<ReturnType<typeof useCloudFurther>>

const LESSON = '1. 哪个是鸟？\nA. 鲸\nB. 燕\n答案：B\n2. 鲸是鱼。（×）'
const UNFINISHED_LESSON = '1. 哪个会飞？\nA. 蝠\nB. 鲸\n答案：A\n2. 哪个是树？\nA. 松\nB. 草'
const SCIENCE = { kind: 'practice', subject: 'science' }

async function answer(club: Club, name: string, activity: object, isRight: boolean) {
  const { ticket, stem } = (await club.play(name, 'ask', { activity })).question!
  const response = responseTo((await club.stored(name)).asked!, isRight)
  await club.play(name, 'answer', { ticket, response })
  return { ticket, stem }
}

/** Ann is half-way through an assignment, Dan is waiting, and Cat has left. Another class's end was cut short. */
async function holdClass(club: Club) {
  const importing = club.callsTo('importQuestions')
  const { classId, code } = await club.found('teacher')
  for (const name of ['ann', 'bob', 'cat']) await club.call(name, 'join', { code, roster: name })
  const [ann, bob, cat] = (await club.call('teacher', 'roster', { classId })).waiting
  for (const { id } of [ann, cat]) await club.call('teacher', 'admit', { classId, member: id })
  await club.call('teacher', 'remove', { classId, member: bob.id })
  await club.enrol('dan')
  await club.outcome('dan', 'join', { code: '000000' })
  await club.call('dan', 'join', { code, roster: 'dan' })

  const paste = (text: string, request: string) =>
    importing('teacher', 'paste', { classId, request, text })
  const saved = { draftId: (await paste(LESSON, 'saved')).id }
  const labels = { name: '第一课', subject: 'science', grade: 3, difficulty: 'easy' }
  const { setId } = await importing('teacher', 'confirm', { ...saved, labels })
  await importing('teacher', 'step', saved)
  await importing('teacher', 'discard', saved)
  const { id: draftId } = await paste(UNFINISHED_LESSON, 'unfinished')

  const source = { kind: 'set', set: setId, from: 0 }
  const dueDay = dayKey(club.cloud.now() + DAY_MS)
  const paper = { classId, request: 'first', source, count: 2, dueDay }
  const { id: assignment } = await club.play('teacher', 'assign', paper)
  await answer(club, 'ann', { kind: 'assignment', assignment }, true)
  await club.call('cat', 'leave', { classId })

  const ended = { classId: (await club.found('teacher', { pupils: ['cat'] })).classId }
  const { id: lost } = await club.play(
    'teacher',
    'assign',
    assignmentsOn(club).inputFor(ended.classId),
  )
  await answer(club, 'cat', { kind: 'assignment', assignment: lost }, false)
  await club.run('club', 'teacher', 'dissolve', ended, { killAfterWrite: 2 })
  return { classId, code, setId, draftId, assignment }
}

async function playGames(club: Club) {
  const [games, matches] = [club.callsTo('games'), matchesOn(club)]
  const submitted = await games('ann', 'submit', { record: playedOut({ seed: 2 }) })
  await games('ann', 'statistics')
  const resigned = await matches.begin(['bob', 'cat'], { game: 'vale' })
  await matches.endTurn(resigned.id)
  const { resultId } = (await matches.call('cat', 'resign', { id: resigned.id })).room

  const { id: matchId } = await matches.begin(['bob', 'cat'], { pace: 'slow' })
  for (let turn = 0; turn < 12; turn++) await matches.endTurn(matchId)
  const daily = await matches.call('bob', 'playDaily', { game: 'vale' })

  const options = { request: 'table', rules: 'published', boxes: [] }
  const { id: room, code } = await games('bob', 'scorerCreate', options)
  await games('cat', 'scorerJoin', { code })
  await games('bob', 'scorerWrite', { room, revision: 1, forest: forestOf([{ center: 'linden' }]) })
  return { submitted, resultId, matchId, dailyView: daily.table!.view, room }
}

export async function useCloud(club: Club) {
  club.cloud.setTime(WEDNESDAY)
  for (const name of ['teacher', 'ann', 'bob', 'cat']) await club.enrol(name)
  await answer(club, 'ann', SCIENCE, true)
  club.cloud.setTime(NEXT_MONDAY + 12 * HOUR_MS)
  await club.settle()

  const inClass = await holdClass(club)
  const atTables = await playGames(club)
  const { ticket, stem: mistake } = await answer(club, 'ann', SCIENCE, false)
  await club.play('ann', 'report', { ticket, reason: 'unclear' })
  const order = { type: 'claim', limits: { dailyMinutes: 30, quiet: null } }
  await club.play('ann', 'guardian', { order, key: 1234, request: 'limits' })
  await club.play('ann', 'buy', { item: 'ribbon' })
  const { me, question } = await club.play('ann', 'ask', { activity: SCIENCE })
  const key = (await club.stored('ann')).asked!.answer
  return { ...inClass, ...atTables, mistake, me, question: question!, key, now: club.cloud.now() }
}

/** After the database has been copied: how the match went on. */
export async function useCloudFurther(club: Club, matchId: string) {
  const matches = matchesOn(club)
  const laterMoves: Awaited<ReturnType<typeof matches.nextMove>>[] = []
  while (laterMoves.length < 12) {
    const move = await matches.nextMove(matchId)
    await matches.call(move.name, 'move', move.input)
    laterMoves.push(move)
  }
  const laterView = (await matches.call('bob', 'sync', { id: matchId }))!.table!.view
  return { laterMoves, laterView }
}
