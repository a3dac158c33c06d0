import { HOUR_MS, MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import { forestOf } from '../scorer/support'
import { openidOf, useClub, WEEK, WEEK_MS } from '../support/club'
import { frozen, generations, thaw } from './frozen'

const club = useClub()
const games = club.callsTo('games')
const matches = club.callsTo('matches')
const importing = club.callsTo('importQuestions')
const SCIENCE = { activity: { kind: 'practice', subject: 'science' } }
const stored = (name: string) => club.cloud.database.find(name)

describe.each(generations())('the database of generation %i', (generation) => {
  const notes = frozen(generation, 'notes')
  const { classId, assignment, draftId, setId, matchId, room, question } = notes
  const rightAnswer = { ticket: question.ticket, response: notes.key }
  beforeEach(() => thaw(club, generation))

  test('keeps a profile and its open question, which pays when it is answered', async () => {
    club.cloud.advance(2 * MINUTE_MS)
    const asked = await club.play('ann', 'ask', SCIENCE)
    expect(asked).toMatchObject({ question, me: { profile: notes.me.profile }, events: [] })
    const { verdict } = await club.play('ann', 'answer', rightAnswer)
    const [exp, gold] = { easy: [30, 10], medium: [50, 20], hard: [80, 35] }[question.difficulty]
    expect(verdict.isCorrect).toBe(true)
    expect(verdict.events[0]).toMatchObject({ type: 'answer', exp, gold })
  })

  test('keeps that question for its own activity, and forces it on no other', async () => {
    const review = await club.play('ann', 'ask', { activity: { kind: 'review' } })
    expect(review.question?.ticket).not.toBe(question.ticket)
    expect((await club.play('ann', 'ask', SCIENCE)).question).toEqual(question)
    const before = frozen(generation, 'database').players.find(({ _id }) => _id === openidOf('ann'))
    expect(await club.stored('ann')).toMatchObject({ asked: before.asked, profile: before.profile })
  })

  test('brings a mistake up for review, and exports the report on it', async () => {
    await club.play('ann', 'answer', rightAnswer)
    club.cloud.advance(10 * MINUTE_MS)
    const review = await club.play('ann', 'ask', { activity: { kind: 'review' } })
    expect(review.question?.stem).toBe(notes.mistake)
    const { data } = await club.call('ann', 'exportData', { page: 0 })
    expect(data.reports).toMatchObject([{ stem: notes.mistake, reason: 'unclear' }])
  })

  test("shows last week's board, and settles the next without paying the last again", async () => {
    const { top } = await club.call('ann', 'board', { type: 'weekly_exp', weeksAgo: 1 })
    expect(top[0]).toMatchObject({ rank: 1, isMe: true })
    club.cloud.advance(WEEK_MS)
    await club.settle()
    const { prizes, profile } = await club.stored('ann')
    expect(prizes).toMatchObject([{ week: WEEK, rank: 1, gold: 500 }, { week: WEEK + 7 }])
    expect(profile.gold).toBe(notes.me.profile.gold + prizes[1].gold)
  })

  test('keeps a class with its applicant and its ban, and the count of wrong codes', async () => {
    expect(await club.outcome('dan', 'join', { code: '000000' })).toBe('NO_SUCH_CLASS')
    expect(await stored('misses')).toMatchObject([{ window: { count: 2 } }])
    expect(await club.outcome('bob', 'join', { code: notes.code })).toBe('BANNED')
    const [dan] = (await club.call('teacher', 'roster', { classId })).waiting
    const { members } = await club.call('teacher', 'admit', { classId, member: dan.id })
    expect(members.map(({ roster }) => roster)).toEqual(['', 'ann', 'dan'])
  })

  test('finishes a departure that was cut short', async () => {
    expect(await stored('homework')).toHaveLength(2)
    club.cloud.advance(HOUR_MS)
    await club.settle()
    expect(await stored('homework')).toMatchObject([{ owner: openidOf('ann') }])
  })

  test('carries on with an assignment from its second question', async () => {
    await club.play('ann', 'answer', rightAnswer)
    const next = await club.play('ann', 'ask', { activity: { kind: 'assignment', assignment } })
    expect(next.question).toMatchObject({ kind: 'trueFalse', task: { answered: 1, right: 1 } })
    await club.play('ann', 'answer', { ticket: next.question?.ticket, response: [0] })
    const { pupils } = await club.call('teacher', 'assignmentReport', { classId, assignment })
    expect(pupils).toMatchObject([{ roster: 'ann', answered: 2, right: 1 }])
  })

  test('keeps a question set, and finishes an import from its draft', async () => {
    const stemsOf = async (id: string) =>
      (await importing('teacher', 'questions', { setId: id, from: 0 })).questions.map(
        (each) => each.question.stem,
      )
    expect(await stemsOf(setId)).toEqual(['哪个是鸟？', expect.stringContaining('鲸是鱼')])
    const { counts } = await importing('teacher', 'drop', { draftId })
    expect(counts).toMatchObject({ ready: 1, dropped: 1 })
    const labels = { name: '第二课', subject: 'science', grade: 3, difficulty: 'easy' }
    await importing('teacher', 'confirm', { draftId, labels })
    const saved = await importing('teacher', 'step', { draftId })
    expect(await stemsOf(saved.setId)).toEqual(['哪个会飞？'])
    expect(await stored('importRates')).toMatchObject([{ reads: { count: 2 } }])
  })

  test('plays a match on to the same table, beating its pulse', async () => {
    for (const { name, input } of notes.laterMoves) await matches(name, 'move', input)
    const { table, version, room } = (await matches('bob', 'sync', { id: matchId }))!
    expect(table?.view).toMatchObject(notes.laterView)
    expect(await club.cloud.database.count('pulses', { _id: room.pulse, version })).toBe(1)
    expect((await matches('cat', 'resign', { id: matchId })).room.stage).toBe('over')
  })

  test("gives the day's deal to its player again, and to the next", async () => {
    for (const name of ['bob', 'ann']) {
      const { table } = await matches(name, 'playDaily', { game: 'vale' })
      expect(table?.view).toMatchObject(notes.dailyView)
    }
  })

  test('opens finished games, and counts each once', async () => {
    const { result } = await games('ann', 'open', { id: notes.submitted.id })
    expect(result).toMatchObject(notes.submitted)
    const ended = await matches('cat', 'result', { id: notes.resultId })
    expect(ended.result.ranks[ended.result.match!.seat]).toBe(2)
    expect(ended.table?.step).toBeGreaterThan(0)
    for (const name of ['ann', 'cat'])
      expect((await games(name, 'statistics')).careers).toMatchObject([{ game: 'vale', games: 1 }])
  })

  test('scores a room in which the lindens change hands', async () => {
    const forest = forestOf([{ center: 'linden' }, { center: 'linden' }])
    const { seats } = await games('cat', 'scorerWrite', { room, revision: 1, forest })
    expect(seats.map(({ total }) => total)).toEqual([6, 1])
  })
})

describe('a document of a newer format', () => {
  const generation = generations().at(-1)!
  const { classId, assignment, draftId, matchId, room, laterMoves } = frozen(generation, 'notes')
  const [{ name: mover, input: move }] = laterMoves
  const forest = forestOf([])

  test.each([
    ['players', 'adventure', 'ann', 'buy', { item: 'cap' }, 'NEWER_VERSION'],
    ['players', 'club', 'ann', 'deleteAccount', {}, 'NEWER_VERSION'],
    ['classes', 'club', 'ann', 'leave', { classId }, 'NEWER_VERSION'],
    ['matches', 'matches', 'bob', 'resign', { id: matchId }, 'NEWER_VERSION'],
    ['results', 'games', 'ann', 'history', {}, 'NEWER_VERSION'],
    ['drafts', 'importQuestions', 'teacher', 'drop', { draftId }, 'NEWER_VERSION'],
    ['scoringRooms', 'games', 'bob', 'scorerWrite', { room, revision: 2, forest }, 'NEWER_VERSION'],
    // These write without reading.
    ['pulses', 'matches', mover, 'move', move, undefined],
    ['homework', 'club', 'teacher', 'withdraw', { classId, assignment }, undefined],
  ])(
    'in %s is left as it is by %s, when %s calls %s',
    async (name, fn, who, action, input, code) => {
      await thaw(club, generation)
      await club.cloud.database.update(name, {}, { $set: { format: 99 } }, true)
      const before = await stored(name)
      const { reply } = await club.run(fn, who, action, input)
      expect(reply.ok ? undefined : reply.code).toBe(code)
      expect(await stored(name)).toEqual(before)
    },
  )
})
