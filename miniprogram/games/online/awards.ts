import { adventureText } from '../../text/index'
import type { MatchResult } from '../../utils/api/games'
import { roomText } from '../text/index'

/** What a match paid and why, a line each. */
export function awardsOf({ events, isComplete, isAbandoned }: MatchResult): string[] {
  const { table, ratingChange, abandoned } = roomText()
  if (isAbandoned) return [abandoned.hint]
  const { payoutOf, newsOf } = adventureText()
  const lines = events.flatMap((event) =>
    event.type === 'match'
      ? [
          payoutOf(event) || (isComplete ? table.unpaid : table.ended),
          event.ratingChange === null ? '' : ratingChange(event.ratingChange),
        ]
      : [],
  )
  return [...lines.filter(Boolean), ...newsOf(events)]
}
