import type { GameResult } from '../../miniprogram/utils/api/games'
import { RuleError } from '../../miniprogram/utils/core/errors'
import type { GameRecord } from '../../miniprogram/utils/core/record'
import type { Share } from '../../miniprogram/utils/statistics/summary'
import { collection, is } from './database'
import type { Dealt } from './dealer'

/** A finished game keeps the scores that it was given, whatever becomes of the rules. */
export interface StoredResult extends Omit<GameResult, 'id'> {
  _id: string
  owner: string
  /** A game played on a phone has a record, and a match its secret deal. */
  record?: GameRecord
  dealt?: Dealt
  /** By seat, the openid behind each of `match.names`. It never leaves the cloud. */
  named?: string[]
  /** Both are absent where no one seat was the owner's, or the match was abandoned. See `games/statistics.ts`. */
  share?: Share
  isCounted?: boolean
}

export const results = collection<StoredResult>('results')

const SUMMARY_FIELDS = [
  'game',
  'rules',
  'boxes',
  'seats',
  'scores',
  'ranks',
  'finishedAt',
  'receivedAt',
  'localId',
  'match',
] as const
type StoredSummary = Pick<StoredResult, '_id' | (typeof SUMMARY_FIELDS)[number]>

export function summaryOf(stored: StoredSummary): GameResult {
  const { _id, game, rules, boxes, seats, scores, ranks, finishedAt, match } = stored
  const sent = { receivedAt: stored.receivedAt, localId: stored.localId }
  return { id: _id, game, rules, boxes, seats, scores, ranks, finishedAt, match, ...sent }
}

/** Newest first, without their moves. */
export async function resultsOf(owner: string, skip: number, limit: number): Promise<GameResult[]> {
  const rows = await results.find({
    where: { owner },
    orderBy: [
      ['finishedAt', 'desc'],
      ['_id', 'desc'],
    ],
    skip,
    limit,
    fields: SUMMARY_FIELDS,
  })
  return rows.map(summaryOf)
}

/** Takes a player's chosen name out of their classmates' results. */
export async function eraseName(openid: string): Promise<void> {
  const naming = await results.findAll({ named: is().in([openid]) }, ['named'])
  const seats = new Set(naming.map(({ named = [] }) => named.indexOf(openid)))
  const blank = (seat: number): Promise<boolean> => {
    const ids = naming.filter(({ named }) => named?.[seat] === openid).map(({ _id }) => _id)
    return results.update(
      { _id: is().in(ids) },
      { [`named.${seat}`]: '', [`match.names.${seat}`]: '' },
    )
  }
  await Promise.all([...seats].map(blank))
}

/** What is the owner's to take away: neither the deal nor a classmate's name. */
export function exportedResult({ dealt, named, match, ...result }: StoredResult): object {
  return { ...result, match: match && { ...match, names: undefined } }
}

export function noSuchResult(): RuleError {
  return new RuleError('NOT_FOUND', 'You have no result with that id')
}

export async function ownResult(id: string, openid: string): Promise<StoredResult> {
  const stored = await results.get(id)
  if (stored?.owner === openid) return stored
  throw noSuchResult()
}
