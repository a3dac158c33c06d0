// What a finished match owes each of its people. The database is not touched here.

import type { MatchOutcome } from '../../miniprogram/utils/adventure/matches'
import type { Exit, MatchResult } from '../../miniprogram/utils/api/games'
import type { SeatKind } from '../../miniprogram/utils/core/record'
import { gameById } from '../../miniprogram/utils/games'
import { shareOf } from '../../miniprogram/utils/statistics/share'
import type { Share } from '../../miniprogram/utils/statistics/summary'
import { replayDealt, type Dealt } from '../common/dealer'
import { isAbandoned, isPerson, type Match, type Seat } from '../common/matches'
import type { StoredResult } from '../common/results'
import { resultIdOf } from './views'

/** A seat was left to a bot if that made more than this share of its moves. */
const FORGIVEN_SHARE = 1 / 4

type Ending = NonNullable<Match['outcome']>

export interface Due {
  /** Null for an abandoned match, which leaves the player's profile alone. */
  outcome: MatchOutcome | null
  /** Its `events` are those of a match that has paid nothing. */
  result: StoredResult & { match: MatchResult }
}

function isLeftToBot({ ownMoves, botMoves }: Seat): boolean {
  return botMoves > FORGIVEN_SHARE * (ownMoves + botMoves)
}

function exitOf(seat: Seat): Exit {
  if (seat.presence === 'resigned') return 'resigned'
  return isPerson(seat) && (seat.presence === 'away' || isLeftToBot(seat)) ? 'leftToBot' : ''
}

function outcomeFor(
  { game, seats, day }: Match,
  { ranks, isComplete }: Ending,
  index: number,
): MatchOutcome {
  const own = seats[index]
  const rivals = seats.flatMap(({ rating }, at) =>
    own.marks[at] ? [{ mark: own.marks[at], rating, rank: ranks[at] }] : [],
  )
  return {
    game,
    rank: ranks[index],
    rating: own.rating,
    rivals,
    isPlayedOut: isComplete && exitOf(own) === '',
    isLeftToBot: isLeftToBot(own),
    isDaily: day > 0,
  }
}

/** A match that today's rules cannot replay counts without its cards. */
function shareIn(match: Match, seat: number): Share {
  const [game, dealt] = [gameById(match.game), match.dealt as Dealt]
  if (dealt.rulesVersion !== game.rulesVersion) return { seat, cards: [] }
  return shareOf(game.id, replayDealt(game, dealt), seat)
}

function dueOf(match: Match, seat: number): Due {
  const { _id: id, game, rules, boxes, seats } = match
  const ending = match.outcome as Ending
  const counts = !isAbandoned(match)
  return {
    outcome: counts ? outcomeFor(match, ending, seat) : null,
    result: {
      _id: resultIdOf(id, seats[seat].player),
      owner: seats[seat].player,
      finishedAt: ending.at,
      game,
      rules,
      boxes,
      seats: seats.map(({ kind }) => kind as SeatKind),
      scores: ending.scores,
      ranks: ending.ranks,
      match: {
        id,
        seat,
        aliases: seats.map(({ alias }) => alias),
        names: seats.map(({ name }) => name),
        exits: seats.map((each) => (counts || each.presence === 'resigned' ? exitOf(each) : '')),
        isDaily: match.day > 0,
        isComplete: ending.isComplete,
        isAbandoned: !counts,
        events: [{ type: 'match', exp: 0, gold: 0, ratingChange: null }],
      },
      named: seats.map(({ name, player }) => name && player),
      dealt: match.dealt as Dealt,
      ...(counts && { share: shareIn(match, seat), isCounted: false }),
    },
  }
}

export function duesOf(match: Match): Due[] {
  return match.seats.flatMap(({ player }, seat) => (player ? [dueOf(match, seat)] : []))
}
