import { callCloud } from '../../services/cloud'
import { filmOf, type Shot } from '../../utils/core/film'
import type { AnyGame, GameEvent } from '../../utils/core/game'
import { solePerson, type GameRecord } from '../../utils/core/record'
import { replay } from '../../utils/core/replay'
import { failure, type Reply } from '../../utils/core/reply'
import { openEnding } from '../table/ending'
import { endingNoteOf, standingsOf } from '../table/standings'
import type { Film } from './replaySession'

function shotsOfRecord(game: AnyGame, record: GameRecord, viewer: number | null): Shot[] {
  const events: GameEvent[] = []
  return filmOf(game, viewer, (watch) => {
    let step = 0
    const apply: AnyGame['apply'] = (state, ...rest) => {
      watch(state, step++, events)
      return game.apply(state, ...rest)
    }
    return { state: replay({ ...game, apply }, record, events), events }
  })
}

async function shotsOfMatch(id: string): Promise<Reply<Shot[]>> {
  let shots: Shot[] = []
  for (;;) {
    const reply = await callCloud('matches', 'replay', { id, from: shots.length })
    if (!reply.ok) return reply
    shots = shots.concat(reply.data.shots)
    if (!reply.data.more) return { ok: true, data: shots }
  }
}

/** By the id of a result. A game that several people shared is seen as an onlooker saw it. */
export async function openFilm(game: AnyGame, id: string, isMatch: boolean): Promise<Reply<Film>> {
  const ending = await openEnding(id, isMatch)
  if (!ending.ok) return ending
  const { result, record, end, isOwn } = ending.data
  if (result.game !== game.id) return failure('NOT_FOUND', 'The result is of another game')
  if (!end) return failure('RULES_VERSION', 'The rules have changed since')

  const viewer = result.match?.seat ?? solePerson(result.seats)
  const shots: Reply<Shot[]> = record
    ? { ok: true, data: shotsOfRecord(game, record, viewer) }
    : await shotsOfMatch(id)
  if (!shots.ok) return shots
  const standings = standingsOf(result, isOwn)
  const endingNote = endingNoteOf(standings)
  const identities = standings
    .sort((one, other) => one.seat - other.seat)
    .map(({ name, avatar }) => ({ name, avatar }))
  return { ok: true, data: { setup: result, identities, viewer, shots: shots.data, endingNote } }
}
