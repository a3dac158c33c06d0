// Real use of the services, which leaves something under every kind of key on Ann's phone.

import { beginTable, newTable } from '../../miniprogram/games/services/scorerTables'
import { hold } from '../../miniprogram/services/heldCalls'
import { queueFinishedGame } from '../../miniprogram/services/outbox'
import { dealGame, loadGame, saveGame } from '../../miniprogram/games/services/savedGames'
import { countPlay, syncScreenTime } from '../../miniprogram/services/screenTime'
import { changeSettings } from '../../miniprogram/services/settings'
import { knownCareers, loadCareers } from '../../miniprogram/services/statistics'
import { write } from '../../miniprogram/services/storage'
import { keepDropped } from '../../miniprogram/services/tallies'
import { MINUTE_MS } from '../../miniprogram/utils/core/calendar'
import type { AnyGame } from '../../miniprogram/utils/core/game'
import { LocalGame } from '../../miniprogram/games/utils/localGame'
import { pick } from '../../miniprogram/utils/core/random'
import { outcomeOf, replay } from '../../miniprogram/utils/core/replay'
import { gameById } from '../../miniprogram/utils/games'
import { shareOf } from '../../miniprogram/utils/statistics/share'
import { forestOf, sheetOf } from '../scorer/support'
import type { PhoneStorage } from '../support/storage'
import { playedOut } from '../support/valeGames'
import type { useCloud } from './useCloud'

export type DeviceNotes = Awaited<ReturnType<typeof useDevice>>

const SETUP = { rules: 'published', boxes: ['base'], seats: ['person', 'easy'] } as const
const LONGEST_SAVE = 90
const LATER_MOVES = 40

/** Deals until random play reaches the moment, saves there, and notes how the game goes on. */
function saveWhen(game: AnyGame, isMoment: (frame: any, state: any) => boolean) {
  for (;;) {
    const local = new LocalGame(game, dealGame(game, SETUP))
    const move = () => local.play([pick(game.legal(local.state), Math.random)])
    const hasCome = () =>
      local.actor === 0 && isMoment((local.state as any).stack.at(-1), local.state)
    while (!hasCome() && local.record.moves.length < LONGEST_SAVE) move()
    if (!hasCome()) continue
    saveGame(local.save())
    const view = structuredClone(game.view(local.state, 0))
    const saved = local.record.moves.length
    for (let count = 0; count < LATER_MOVES && local.actor !== null; count++) move()
    const laterMoves = local.record.moves.slice(saved)
    return { view, laterMoves, laterView: game.view(local.state, 0) }
  }
}

function finishGame() {
  const [vale, record, events] = [gameById('vale'), playedOut({ seed: 3 }), []]
  const state = replay(vale, record, events)
  const outcome = outcomeOf(vale, record, state)
  queueFinishedGame(record, outcome, shareOf('vale', { state, events }, 0))
  return outcome
}

export async function useDevice(
  storage: PhoneStorage,
  { question, key }: Awaited<ReturnType<typeof useCloud>>,
) {
  changeSettings({ script: 'hant', sound: false, finishedGuides: ['forest'] })
  await loadCareers()
  await syncScreenTime()
  countPlay(20 * MINUTE_MS)
  await syncScreenTime()
  storage.set('save:forest', 'torn')
  loadGame(gameById('forest'))

  const saves = {
    forest: saveWhen(
      gameById('forest'),
      ({ mode, given }, { players }) =>
        mode === 'ACTION_RACCOON' && given === 1 && players[0].hand.length > 0,
    ),
    vale: saveWhen(gameById('vale'), ({ mode, source }) => mode === 'PICK' && source !== null),
  }
  const forests = [forestOf([{ center: 'linden' }], 2), forestOf([{ center: 'birch' }])]
  beginTable({ ...newTable(sheetOf(forests)), totals: [5, 1], names: ['小明', ''] })
  // Real use comes to these two only after hundreds of games.
  keepDropped({ games: 1, careers: knownCareers() })
  write('upload-pause', { until: 0 })
  const waiting = finishGame()
  hold({ name: 'adventure', action: 'answer', input: { ticket: question.ticket, response: key } })
  return { saves, waiting, dropped: 1, phoneNow: Date.now() }
}
