// A player's finished games, folded into a summary whose size depends only on the number of cards.

import type { RuleSetName } from '../core/game'
import type { Outcome } from '../core/replay'

const BEST_SCORES_KEPT = 3

/** `card` is a Forest species or a Vale card's id. */
export interface CardPoints {
  card: string
  points: number
}

/** A player's own part in a finished game. */
export interface Share {
  seat: number
  cards: CardPoints[]
}

export interface CountedGame extends Outcome {
  game: string
  rules: RuleSetName
  finishedAt: number
  share: Share
}

export interface BestScore {
  score: number
  players: number
  finishedAt: number
}

export interface CardTotal extends CardPoints {
  /** The games in which it gained points. */
  games: number
  /** The most that it gained in one of them. */
  best: number
}

/** All the games of one title under one rule set. */
export interface Career {
  game: string
  rules: RuleSetName
  games: number
  /** A shared first place is a win. */
  wins: number
  /** Highest first, and of equal scores the earliest. */
  bestScores: BestScore[]
  /** Most points first. */
  cards: CardTotal[]
}

export function careerOf(careers: readonly Career[], game: string, rules: RuleSetName): Career {
  const found = careers.find((career) => career.game === game && career.rules === rules)
  return found ?? { game, rules, games: 0, wins: 0, bestScores: [], cards: [] }
}

function cardsOfBoth(totals: readonly CardTotal[], added: readonly CardTotal[]): CardTotal[] {
  const byCard = new Map(totals.map((total) => [total.card, total]))
  for (const { card, points, games, best } of added) {
    const before = byCard.get(card) ?? { points: 0, games: 0, best: 0 }
    byCard.set(card, {
      card,
      points: before.points + points,
      games: before.games + games,
      best: Math.max(before.best, best),
    })
  }
  return [...byCard.values()].sort(
    (one, other) => other.points - one.points || (one.card < other.card ? -1 : 1),
  )
}

function withCareer(careers: readonly Career[], added: Career): Career[] {
  const before = careerOf(careers, added.game, added.rules)
  const after: Career = {
    ...before,
    games: before.games + added.games,
    wins: before.wins + added.wins,
    bestScores: [...before.bestScores, ...added.bestScores]
      .sort((one, other) => other.score - one.score || one.finishedAt - other.finishedAt)
      .slice(0, BEST_SCORES_KEPT),
    cards: cardsOfBoth(before.cards, added.cards),
  }
  return [...careers.filter((career) => career !== before), after]
}

function asCareer({ game, rules, scores, ranks, finishedAt, share }: CountedGame): Career {
  return {
    game,
    rules,
    games: 1,
    wins: ranks[share.seat] === 1 ? 1 : 0,
    bestScores: [{ score: scores[share.seat], players: scores.length, finishedAt }],
    cards: share.cards.map(({ card, points }) => ({ card, points, games: 1, best: points })),
  }
}

/** For summaries that have no game in common. */
export function withCareers(careers: readonly Career[], added: readonly Career[]): Career[] {
  return added.reduce(withCareer, [...careers])
}

/** Each career comes out the same in whatever order its games are added. */
export function withGames(careers: readonly Career[], games: readonly CountedGame[]): Career[] {
  return withCareers(careers, games.map(asCareer))
}
