// An account's past. One of each kind of document is made by real calls, and the rest are its copies.

import { assignmentId } from '../../../cloudfunctions/common/assignments'
import { packed } from '../../../cloudfunctions/common/book'
import { stamped } from '../../../cloudfunctions/common/formats'
import {
  homeworkId,
  NO_WORK,
  withWork,
  type Homework,
} from '../../../cloudfunctions/common/homework'
import { standingOf, type Player } from '../../../cloudfunctions/common/player'
import { idFrom } from '../../../cloudfunctions/common/randomness'
import { PROGRESS_ID } from '../../../cloudfunctions/common/settlement'
import { UNRANKED, weekId } from '../../../cloudfunctions/common/weeks'
import { SUBJECTS } from '../../../miniprogram/utils/adventure/vocabulary'
import { DAY_MS, HOUR_MS, WEEK_DAYS } from '../../../miniprogram/utils/core/calendar'
import { GAME_IDS, type GameId } from '../../../miniprogram/utils/core/game'
import { last, range } from '../../../miniprogram/utils/core/lists'
import { newRecord, type GameRecord } from '../../../miniprogram/utils/core/record'
import { gameById } from '../../../miniprogram/utils/games'
import { assignmentsOn, BIRD } from '../../support/assignments'
import { openidOf, playerFrom, type Club } from '../../support/club'
import { playedOn } from '../../support/forestGames'
import { matchesOn } from '../../support/matches'
import { honest, onwards, Pupil } from '../../support/pupil'
import type { Size } from './accountSizes'

const WEEKS = 10
const DAYS = WEEKS * WEEK_DAYS
/** Long enough for the busiest day's answers. */
const SITTING_MS = 3 * HOUR_MS

/** 80% right, through the map, and evenly over the days up to `now`. */
function pupilAfter({ answers, mistakes }: Size, now: number): Player {
  const startOf = (day: number): number => now - SITTING_MS - (DAYS - 1 - day) * DAY_MS
  const pupil = new Pupil(4)
  pupil.player = playerFrom({ name: 'pupil', grade: 4 }, answers > 0 ? startOf(0) : now)
  const manner = honest(() => 0.8)
  for (const turn of range(answers)) {
    const day = Math.floor((turn * DAYS) / answers)
    pupil.now = Math.max(turn > 0 ? pupil.now : 0, startOf(day))
    pupil.play(onwards(pupil.profile, SUBJECTS[day % SUBJECTS.length]), manner)
  }
  const book = pupil.player.mistakes
  return { ...pupil.player, mistakes: book.slice(Math.max(0, book.length - mistakes)) }
}

/** All have the same past but for their experience, in which the first stands midway. */
export async function seedPupils(club: Club, pupils: string[], size: Size): Promise<void> {
  const { database, now } = club.cloud
  const model = pupilAfter(size, now())
  const players = pupils.map((name, n) => {
    const share = n === 0 ? 1 : 0.5 + (n - 0.5) / pupils.length
    const { exp, week } = model.profile
    const profile = {
      ...model.profile,
      exp: Math.round(exp * share),
      week: { ...week, exp: Math.round(week.exp * share) },
    }
    const { _id, alias } = playerFrom({ name }, now())
    return { ...model, _id, alias, profile, showsAbility: true, ...standingOf(profile, true) }
  })
  await database.insert(
    'players',
    players.map((player) => stamped('players', packed(player))),
  )
  if (size.answers === 0) return
  const weeks = players.flatMap(({ _id: owner, week: latest, totalExp }) =>
    range(WEEKS - 1).map((n) => {
      const week = latest - (n + 1) * WEEK_DAYS
      const score = { exp: Math.round(totalExp / WEEKS), listed: true, rank: UNRANKED }
      return stamped('weeks', { _id: weekId(week, owner), version: 1, owner, week, ...score })
    }),
  )
  await database.insert('weeks', weeks)
  const settled = { _id: PROGRESS_ID, week: model.week, isFrozen: false, tiers: [] }
  await database.insert('settlement', [stamped('settlement', settled)])
}

/** The `n`th pupil has finished these assignments, with every fourth answer wrong. */
export function finishedHomework(
  classId: string,
  [name, n]: [string, number],
  ids: string[],
  questions: number,
) {
  const isWrong = (index: number): boolean => (index + n) % 4 === 0
  const marks = range(questions).map((index) => Number(!isWrong(index)))
  const wrong = range(questions).filter(isWrong)
  const work = {
    ...NO_WORK,
    marks: marks.join(''),
    wrong: wrong.map((index): [number, string] => [index, 'A']),
  }
  const owned = { _id: homeworkId(classId, name), owner: openidOf(name), classId }
  const empty: Homework = { ...owned, version: 1, marks: {}, sheets: {} }
  return stamped('homework', { ...ids.reduce((stored, id) => withWork(stored, id, work), empty) })
}

/** Everyone has finished every assignment, but for the first pupil, who has yet to begin the newest. */
export async function seedCoursework(
  club: Club,
  classId: string,
  pupils: string[],
  size: Size,
  olderSetQuestions: number,
) {
  const { database } = club.cloud
  const { assign, storeSet } = assignmentsOn(club)
  const questions = (count: number) =>
    range(count).map((n) => ({ ...BIRD, stem: `第 ${n + 1} 组动物里，${BIRD.stem}` }))
  for (let sets = 1; sets < size.sets; sets++) await storeSet(classId, questions(olderSetQuestions))
  const source = await storeSet(classId, questions(size.setQuestions))
  await database.update('sets', { _id: source.set }, { $set: { createdAt: 1 } }, false)

  const assignment = await assign(classId, { source, count: size.assigned })
  const [newest] = await database.find('assignments', { _id: assignment })
  const older = range(size.assignments - 1).map((n) => ({
    ...newest,
    _id: assignmentId(classId, 'teacher', `older-${n}`),
    setAt: (newest.setAt as number) - (n + 1) * DAY_MS,
    dueDay: (newest.dueDay as number) - (n + 1),
  }))
  if (older.length > 0) await database.insert('assignments', older)
  const done = older.map(({ _id }) => _id)
  const homework = pupils.map((name, n) =>
    finishedHomework(classId, [name, n], n === 0 ? done : [...done, assignment], size.assigned),
  )
  await database.insert('homework', homework)
  return { setId: source.set, assignment }
}

/** A person's game against a bot. */
export function finishedGame(id: GameId, seed: number): GameRecord {
  const game = gameById(id)
  const boxes = id === 'forest' ? ['base'] : []
  const dealt = newRecord(game, { rules: 'house', boxes, seats: ['person', 'easy'] }, seed)
  return playedOn(game, dealt, () => false)
}

/** The first person's games and matches, half of each game and all counted in their statistics. */
export async function seedResults(club: Club, people: string[], size: Size) {
  const { database, now } = club.cloud
  const [games, matches] = [club.callsTo('games'), matchesOn(club)]

  async function repeated(count: number, play: (game: GameId) => Promise<string>) {
    const ids: string[] = []
    for (const game of GAME_IDS.slice(0, count)) ids.push(await play(game))
    const models = await database.find('results', { _id: { $in: ids } })
    const copies = range(count - ids.length).map((n) => {
      const model = models[n % models.length]
      const finishedAt = now() - Math.round(((n + 1) * DAYS * DAY_MS) / count)
      const received = model.receivedAt ? { receivedAt: finishedAt } : {}
      return { ...model, _id: idFrom(last(ids), n), finishedAt, ...received }
    })
    if (copies.length > 0) await database.insert('results', copies)
    return ids[0]
  }

  const resultId = await repeated(
    size.games,
    async (game) => (await games(people[0], 'submit', { record: finishedGame(game, 1) })).id,
  )
  let matchId = ''
  const matchResultId = await repeated(size.matches, async (game) => {
    const request = { request: `finished-${game}` }
    matchId = (await matches.begin(people, { game, ...request })).id
    await matches.finish(matchId)
    return (await matches.call(people[0], 'sync', { id: matchId }))!.room.resultId
  })
  while ((await games(people[0], 'statistics')).more);
  await games(people[0], 'statistics')
  return { resultId, matchResultId, finishedMatch: matchId }
}
