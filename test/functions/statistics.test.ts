import fc from 'fast-check'
import { stamped } from '../../cloudfunctions/common/formats'
import { RESULTS_PER_CALL } from '../../cloudfunctions/games/statistics'
import { range, sum } from '../../miniprogram/utils/core/lists'
import { replay } from '../../miniprogram/utils/core/replay'
import { forest } from '../../miniprogram/utils/forestGame/index'
import { withCareers, withGames } from '../../miniprogram/utils/statistics/summary'
import { openidOf, useClub } from '../support/club'
import { playedOut } from '../support/forestGames'
import { matchesOn } from '../support/matches'
import * as valeGames from '../support/valeGames'

const club = useClub()
const games = club.callsTo('games')
const record = playedOut({ seed: 7, seats: ['easy', 'person'] })

const counted = (score: number) => ({
  game: 'forest',
  rules: 'house' as const,
  scores: [score, 5],
  ranks: score >= 5 ? [1, 2] : [2, 1],
  finishedAt: score,
  share: { seat: 0, cards: [{ card: score % 2 ? 'wolf' : 'oak', points: 2 }] },
})

function storeResults(count: number) {
  const owned = stamped('results', { owner: openidOf('ann'), isCounted: false })
  return club.cloud.database.insert(
    'results',
    range(count).map((n) => ({ _id: `r${n}`, ...owned, ...counted(n) })),
  )
}
const careersOf = async (name = 'ann') => (await games(name, 'statistics')).careers

beforeEach(() => club.seed('ann', 'bob'))

test('a phone’s game counts once for its sole person, whose cards and cave make the score', async () => {
  const state = replay(forest, record)
  const [rival, score] = forest.scores(state)
  await games('ann', 'submit', { record })
  await careersOf()
  await games('ann', 'submit', { record })
  await games('ann', 'submit', { record: playedOut({ seed: 8, seats: ['person', 'person'] }) })
  const [career, ...others] = await careersOf()
  expect(career).toMatchObject({ games: 1, wins: Number(score >= rival), bestScores: [{ score }] })
  expect(sum(career.cards, ({ points }) => points)).toBe(score - state.players[1].cave.length)
  expect([others, await careersOf('bob')]).toEqual([[], []])
})

test('a phone that has had no answer is told which of its games are counted, each time', async () => {
  const { localId } = await games('ann', 'submit', { record })
  const ask = async (name: string) =>
    (await games(name, 'statistics', { waiting: ['unsent', localId] })).counted
  const answers = [await ask('ann'), await ask('ann'), await ask('ann'), await ask('bob')]
  expect(answers).toEqual([[localId], [localId], [localId], []])
})

test('each game and rule set has its own career', async () => {
  await games('ann', 'submit', { record })
  const { scores } = await games('ann', 'submit', {
    record: valeGames.playedOut({ rules: 'published' }),
  })
  const careers = await careersOf()
  expect(careers.map(({ game, rules }) => `${game} ${rules}`).sort()).toEqual([
    'forest house',
    'vale published',
  ])
  const { cards } = careers.find(({ game }) => game === 'vale')!
  // The first seat starts on one point, and a rival can only take points away.
  expect(sum(cards, ({ points }) => points)).toBeGreaterThanOrEqual(scores[0] - 1)
})

test('a match counts for each person, from their own seat', async () => {
  const matches = matchesOn(club)
  const { id, order } = await matches.begin(['ann', 'bob'], { game: 'vale' })
  await matches.finish(id)
  const { scores, ranks } = (await matches.stored(id)).outcome!
  for (const [seat, name] of order.entries()) {
    const [career] = await careersOf(name)
    expect(career).toMatchObject({
      games: 1,
      wins: Number(ranks[seat] === 1),
      bestScores: [{ score: scores[seat] }],
    })
    expect(career.cards.length).toBeGreaterThan(0)
  }
})

test('calls that race, or die after any write, count every game exactly once', async () => {
  const count = 2 * RESULTS_PER_CALL + 10
  await storeResults(count)
  for (const killAfterWrite of [1, 1, 2])
    await club.run('games', 'ann', 'statistics', {}, { killAfterWrite }).catch(() => null)
  await Promise.all(range(4).map(() => club.run('games', 'ann', 'statistics')))
  expect(await careersOf()).toMatchObject([{ games: count, wins: count - 5 }])
})

test('once a thousand games are counted, a look takes two requests and a small reply', async () => {
  await storeResults(1000)
  while ((await games('ann', 'statistics')).more);
  const { reply, requests } = await club.run('games', 'ann', 'statistics')
  expect(reply).toMatchObject({
    data: { careers: [{ games: 1000, bestScores: [{ score: 999 }, {}, {}] }] },
  })
  expect([requests, JSON.stringify(reply).length < 600]).toEqual([2, true])
})

test('the summary is exported, and deleted with the account', async () => {
  await storeResults(3)
  const careers = await careersOf()
  expect((await club.call('ann', 'exportData')).data.statistics).toEqual(careers)
  await club.call('ann', 'deleteAccount')
  expect(await club.cloud.database.count('statistics', {})).toBe(0)
})

test('the order in which games are counted makes no difference', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12)), (scores) => {
      const all = scores.map(counted)
      expect(withGames([], [...all].reverse())).toEqual(withGames([], all))
    }),
    { seed: 7, numRuns: 30 },
  )
})

test('two summaries add up to the summary of all their games', () => {
  const games = fc.array(fc.nat(12).map(counted))
  fc.assert(
    fc.property(games, games, (some, others) => {
      const added = withCareers(withGames([], some), withGames([], others))
      expect(added).toEqual(withGames([], [...some, ...others]))
    }),
    { seed: 1 },
  )
})
