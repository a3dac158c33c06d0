import { assignmentsOn } from '../support/assignments'
import { useClub } from '../support/club'
import { frozen, generations, thaw } from './frozen'

const club = useClub()
const { assign, report } = assignmentsOn(club)

describe.each(generations())('a class of generation %i', (generation) => {
  const { classId, code, assignment, setId } = frozen(generation, 'notes')
  beforeEach(() => thaw(club, generation))

  test('gives a pupil who comes back their marks and their roster name', async () => {
    await club.call('ann', 'leave', { classId })
    for (const name of ['teacher', 'ann'])
      await club.call(name, 'join', { code, group: club.card(name, 'oak') })
    const { pupils } = await report(classId, assignment)
    expect(pupils).toMatchObject([{ roster: 'ann', answered: 1, right: 1 }])
  })

  test('keeps a set in one column, with what is assigned from it now', async () => {
    const again = await assign(classId, { source: { kind: 'set', set: setId, from: 1 } })
    expect(await report(classId, again)).toMatchObject({
      topics: [{ set: '第一课' }],
      pupils: [{ byTopic: [[1, 1]] }],
    })
  })
})
