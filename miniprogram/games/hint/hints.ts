import type { GameEvent } from '../../utils/core/game'
import type { Companion, Host } from '../table/companion'
import { Pacer } from '../table/pacer'
import { SILENCE } from '../table/remark'
import type { Session } from '../table/session'
import { coachingText } from '../text/index'
import { thinkOfPlay, type Adviser } from './advice'

/** Seats a game on this phone, with a hint for each decision. A hint lasts until the next move. */
export function withHints<State, View, Move, Event extends GameEvent>(
  { game, seat, show }: Host<State, View, Move, Event>,
  session: Session<View, Move, Event>,
  adviser: Adviser<State, View, Move>,
): Companion {
  const table = seat(session)
  const pacer = new Pacer()
  let isThinking = false
  const forget = (): void => {
    pacer.stop()
    isThinking = false
    show({ remark: SILENCE, canHint: table.isDeciding })
  }
  table.afterPosition = forget

  return {
    onHide(): void {
      if (isThinking) forget()
    },
    act(): void {
      if (!table.isDeciding) return
      const { hint } = coachingText()
      const view = session.view()
      const random = session.previewRandom()
      isThinking = true
      show({ remark: { ...SILENCE, title: hint.thinking } })
      pacer.after(0, () => {
        pacer.think(thinkOfPlay(game, adviser, view, random), (batch) => {
          const { words, gain } = adviser.explain(view, batch, random, session.identities)
          isThinking = false
          show({ remark: { ...SILENCE, title: hint.title(gain), text: words } })
          table.propose({ plays: [batch], selects: true, insists: false })
        })
      })
    },
  }
}
