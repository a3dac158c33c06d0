import { useClub } from '../support/club'
import { frozen, thaw } from './frozen'

const club = useClub()
const { resultId } = frozen(1, 'notes')
const released = frozen(1, 'database').results.find(({ _id }) => _id === resultId)!
const opened = async () => (await club.callsTo('matches')('cat', 'result', { id: resultId })).result

beforeEach(() => thaw(club, 1))

test('a resigned match of format 1 keeps all that it had, and says who resigned', async () => {
  const { match } = await opened()
  expect(match!.exits).toEqual([0, 1].map((seat) => (seat === match!.seat ? 'resigned' : '')))
  const [stored] = await club.cloud.database.find('results', { _id: resultId })
  expect(stored).toMatchObject({ ...released, format: stored.format })
})

test('an abandoned match of format 1 says so, and stays out of the statistics', async () => {
  await club.cloud.database.update('results', { _id: resultId }, { $set: { ranks: [1, 1] } }, false)
  expect((await club.callsTo('games')('cat', 'statistics')).careers).toEqual([])
  expect((await opened()).match).toMatchObject({ isAbandoned: true })
})
