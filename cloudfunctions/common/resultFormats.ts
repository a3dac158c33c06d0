import type { GameResult } from '../../miniprogram/utils/api/games'
import type { StoredDocument } from '../../miniprogram/utils/core/formats'
import { peopleIn } from '../../miniprogram/utils/core/record'

/**
 * Format 1 did not say why a match had ended early, but its ranks do: those who abandoned it share one,
 * and otherwise every person but the winner resigned.
 */
export function withEndingExplained(stored: StoredDocument): StoredDocument {
  const { match, seats, ranks } = stored as unknown as GameResult
  if (!match || match.isComplete) return stored
  const people = peopleIn(seats)
  if (new Set(people.map((seat) => ranks[seat])).size < people.length) {
    const { share, isCounted, ...uncounted } = stored
    return { ...(isCounted ? stored : uncounted), match: { ...match, isAbandoned: true } }
  }
  const exits = ranks.map((rank, seat) => (people.includes(seat) && rank > 1 ? 'resigned' : ''))
  return { ...stored, match: { ...match, exits } }
}
