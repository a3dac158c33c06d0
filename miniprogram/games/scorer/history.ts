import type { ScoredTable } from '../services/scorerTables'
import { appText } from '../../text/index'
import { tableText } from '../text/index'
import { headlineAt, isProvisional, standingsAt, summaryOf } from './players'
import { scorerText } from './text'

export interface PastTable {
  id: string
  headline: string
  about: string
  status: string
  when: string
  scores: { avatar: string; score: number }[]
}

/** A physical table, as the history lists it among its games. */
export function pastTableOf(table: ScoredTable): PastTable {
  return {
    id: table.id,
    headline: headlineAt(table),
    about: `${appText().gameNames.forest} · ${summaryOf(table.sheet)}`,
    status: scorerText().history[isProvisional(table) ? 'provisional' : 'kind'],
    when: tableText().when(new Date(table.startedAt)),
    scores: standingsAt(table).map(({ avatar, score }) => ({ avatar, score })),
  }
}
