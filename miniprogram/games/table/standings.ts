import { appText } from '../../text/index'
import type { GameResult } from '../../utils/api/games'
import { matchIdentities } from '../online/identities'
import { roomText, tableText } from '../text/index'
import { identitiesOf, type SeatIdentity } from './seats'

export interface Standing extends SeatIdentity {
  seat: number
  score: number
  /** Empty in an abandoned match. */
  place: string
  /** Empty for a person. */
  level: string
  /** Why the place may not follow the score: the seat was resigned, or left to a bot. */
  exit?: string
  won: boolean
}

export interface ScoreRow {
  key: string
  /** Empty for points that come from no card, which have an emoji instead. */
  art: string
  emoji?: string
  /** A class that colours the picture. */
  look: string
  name: string
  /** For several cards alike: how many, and each one's points. */
  copies: string
  reason: string
  points: number
}

/** Winner first. Nobody is called "you" in a result that is not the viewer's own. */
export function standingsOf({ seats, scores, ranks, match }: GameResult, isOwn = true): Standing[] {
  const identities = match
    ? matchIdentities(
        match.aliases.map((alias, seat) => ({ alias, name: match.names?.[seat] })),
        isOwn ? match.seat : null,
      )
    : identitiesOf(seats)
  return identities
    .map((identity, seat) => ({
      ...identity,
      seat,
      score: scores[seat],
      place: match?.isAbandoned ? '' : tableText().rank(ranks[seat]),
      level: seats[seat] === 'person' ? '' : appText().seatKinds[seats[seat]],
      exit: roomText().exits[match?.exits?.[seat] ?? ''],
      won: ranks[seat] === 1 && !match?.isAbandoned,
    }))
    .sort((one, other) => ranks[one.seat] - ranks[other.seat])
}

export function headlineOf(standings: readonly Standing[]): string {
  const winners = standings.filter(({ won }) => won).map(({ name }) => name)
  return winners.length > 0 ? tableText().winners(winners) : roomText().abandoned.title
}

/** What a match's scores do not tell of its end. Empty if everyone played it out. */
export function endingNoteOf(standings: readonly Standing[]): string {
  const exits = standings.filter(({ exit }) => exit).map(({ name, exit }) => name + exit)
  const isPlain = exits.length === 0 && standings.some(({ won }) => won)
  return isPlain ? '' : [...exits, headlineOf(standings)].join('，')
}
