import { changeSettings, settings } from '../../services/settings'
import { replaceWith } from '../../ui/routes'
import type { GameEvent, GameId } from '../../utils/core/game'
import type { Companion, Host } from '../table/companion'
import { SILENCE, type Remark } from '../table/remark'
import { coachingText } from '../text/index'
import { GuideSession, type Bookmark } from './guideSession'
import type { Lesson } from './lesson'

export function hasFinishedGuide(game: GameId): boolean {
  return settings().finishedGuides.includes(game)
}

/** Seats a lesson, and talks the learner through it. */
export function withCoach<State, View, Move, Event extends GameEvent>(
  { game, seat, show }: Host<State, View, Move, Event>,
  lesson: Lesson<State, Move, Event>,
): Companion {
  const id = game.id as GameId
  let session: GuideSession<State, View, Move, Event>
  let table: ReturnType<typeof seat>

  function remark(): Remark {
    const { guide } = coachingText()
    const { lines, closing } = lesson.script()
    const { departure, phase, step } = session
    if (phase === 'over') {
      const text = departure ? guide.endedElsewhere : closing
      return { title: guide.finished, text, action: guide.start, isLast: true }
    }
    if (departure) return { ...SILENCE, ...guide.departed }
    if (phase !== 'deciding')
      return { ...SILENCE, title: guide.progress(step, lines.length), text: guide.watch }
    const action = session.asked?.isPreselected ? '' : guide.select
    return { ...SILENCE, title: guide.progress(step + 1, lines.length), text: lines[step], action }
  }

  function lead(selects: boolean): void {
    table.propose({ plays: session.plays, selects, insists: true })
  }

  function begin(from: Bookmark | null): void {
    session = new GuideSession(game, lesson, from)
    table = seat(session)
    table.afterPosition = (): void => {
      if (session.phase === 'over' && !hasFinishedGuide(id))
        changeSettings({ finishedGuides: [...settings().finishedGuides, id] })
      show({ remark: remark() })
      if (session.asked) lead(!!session.asked.isPreselected)
    }
  }

  begin(null)
  return {
    act(): void {
      if (session.phase === 'over') {
        replaceWith(`${id}Setup`)
      } else if (session.departure) {
        session.pause()
        begin(session.departure)
        session.resume()
      } else if (session.asked) {
        lead(true)
      }
    },
  }
}
