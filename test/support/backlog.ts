// Many overdue matches, copied from real ones, for the test and the benchmark of the timer.

import { stamped } from '../../cloudfunctions/common/formats'
import { isPresent, type Match } from '../../cloudfunctions/common/matches'
import { pulseOf } from '../../cloudfunctions/common/pulses'
import { dayKey } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { names, openidOf, type Club } from './club'
import { matchesOn } from './matches'

const MOVES_PLAYED = 20

/** `unpaid` is what a call leaves if it is killed as a match ends. Only `late` needs a bot's move. */
export type Overdue = 'unstarted' | 'abandoned' | 'unpaid' | 'late'

/** One real match of each kind, taken out of an otherwise empty cloud. */
export async function overdueModels(club: Club): Promise<Record<Overdue, Match>> {
  const matches = matchesOn(club)
  await club.seed('one', 'other')
  const unstarted = await matches.stored((await matches.open('one')).room.id)
  const { id } = await matches.begin(['one', 'other'])
  for (let moves = 0; moves < MOVES_PLAYED; moves++) await matches.move(id)
  const late = await matches.stored(id)
  const restore = await matches.checkpoint()
  await matches.call('one', 'resign', { id })
  const unpaid = { ...(await matches.stored(id)), stage: 'paying' as const }
  await restore()
  await matches.neglect(id, ({ seats }) => !seats.some(isPresent))
  const abandoned = await matches.stored(id)
  for (const name of ['matches', 'pulses']) await club.cloud.database.remove(name, {}, true)
  club.cloud.setTime(abandoned.dueAt)
  return { unstarted, abandoned, unpaid, late }
}

/** Stores copies that are `lateMs` overdue, each with its own pulse and players. Their ids start with `name`. */
export async function storeCopies(
  club: Club,
  model: Match,
  name: string,
  count: number,
  lateMs = 0,
) {
  const now = club.cloud.now()
  const copies = range(count).map((n) => {
    const seats = model.seats.map((seat, index) => ({
      ...seat,
      player: seat.player && openidOf(`${name}${index}_${n}`),
    }))
    const people = seats.map(({ player }) => player).filter(Boolean)
    return { ...model, _id: name + n, seats, people, dueAt: now - lateMs }
  })
  const pulses = copies.map(({ _id, version }) =>
    stamped('pulses', { _id: pulseOf(_id), version, day: dayKey(now) }),
  )
  if (model.stage !== 'open')
    await club.seed(...model.people.flatMap((_, index) => names(`${name}${index}_`, count)))
  await club.cloud.database.insert('matches', copies)
  await club.cloud.database.insert('pulses', pulses)
}
