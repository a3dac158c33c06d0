import type { GameEvent } from '../../utils/core/game'
import type { Companion, Host } from '../table/companion'
import { coachingText } from '../text/index'
import { chartOf } from './chart'
import { openFilm } from './openFilm'
import { ReplaySession, type Film } from './replaySession'

/** Seats a film at its deal, and gives the way to any other step. */
function project<State, View, Move, Event extends GameEvent>(
  { seat, show }: Host<State, View, Move, Event>,
  film: Film,
): (step: number) => void {
  const { shots, identities } = film
  const session = new ReplaySession<View, Move, Event>(film)
  const table = seat(session)
  const last = shots.length - 1
  const goTo = (step: number): void => {
    if (step < 0 || step > last) return
    const { mover, events } = shots[step]
    const { replay } = coachingText()
    table.shown = mover ?? film.viewer ?? 0
    session.goTo(step)
    const caption =
      mover === null
        ? replay.deal
        : table.tellLatest(events.length) || replay.moved(identities[mover].name)
    show({ playhead: { step, last, caption: (step === last && film.endingNote) || caption } })
  }
  show({
    chart: chartOf(
      shots.map(({ scores }) => scores),
      identities,
    ),
  })
  goTo(0)
  return goTo
}

/** Replays the result with this id. If it cannot be opened, the next `onShow` tries again. */
export function withPlayback<State, View, Move, Event extends GameEvent>(
  host: Host<State, View, Move, Event>,
  id: string,
  isMatch: boolean,
): Companion {
  let goTo: ((step: number) => void) | undefined
  let isOpening = false
  async function open(): Promise<void> {
    isOpening = true
    host.show({ status: 'loading' })
    const film = await openFilm(host.game, id, isMatch)
    isOpening = false
    if (film.ok) goTo = project(host, film.data)
    else host.show({ status: film.code })
  }
  return {
    act: (step) => goTo?.(step),
    onShow(): void {
      if (!goTo && !isOpening) void open()
    },
  }
}
