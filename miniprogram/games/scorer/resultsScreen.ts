// The standings, and one forest's points by category with the reason for each.

import { hasUnsent, type ScoredTable } from '../../services/tableStore'
import { CAVES } from '../../utils/forest/caves'
import type { Player } from '../../utils/forest/state'
import type { CardScore } from '../../utils/score/index'
import { stockOf } from '../utils/scorer/editor'
import { CATEGORIES, CATEGORY_OF, scoreSheet, subtotalsOf } from '../../utils/scorer/score'
import { speciesOf } from '../../utils/scorer/sheet'
import { seatsInOrder, type Laid, type Stock } from '../../utils/scorer/stock'
import { symbolQuestion } from '../utils/scorer/symbols'
import { breakdownOf } from '../forest/breakdown'
import type { ScoreRow, Standing } from '../table/standings'
import { cardText } from '../text/index'
import { countsUnknownSymbol } from './looks'
import { headlineAt, playersAt, standingsAt, summaryOf } from './players'
import { scorerText } from './text'

export const NO_RESULTS = {
  headline: '',
  summary: '',
  shown: 0,
  doubts: [] as string[],
  standings: [] as Standing[],
  categories: [] as { id: string; name: string; points: number; rows: ScoreRow[] }[],
}

const NO_SYMBOL = 'symbol-none'
/** A game's breakdown words only the regular cave, so it is given none. */
const NO_CAVE = { cave: [] } as unknown as Player

export function breakdownRows(stock: Stock, seat: number, cards: CardScore[]): ScoreRow[] {
  const unsure = stock.laid
    .filter((card) => card.seat === seat && countsUnknownSymbol(stock, card))
    .map(({ entry }): string => speciesOf(entry))
  const trees = cards
    .filter(({ species }) => stock.catalogue.rules.species[species].tags.includes('tree'))
    .map(({ species }): string => species)
  return breakdownOf(stock.catalogue.rules, { cards, cave: 0, total: 0 }, NO_CAVE).map((row) => ({
    ...row,
    look: trees.includes(row.art) ? row.look : NO_SYMBOL,
    reason: unsure.includes(row.art) ? scorerText().countsOwnSymbol : row.reason,
  }))
}

/** What keeps the totals from being final. */
export function doubtsAbout(table: ScoredTable): string[] {
  const stock = stockOf(table.sheet)
  const { doubts, slotName } = scorerText()
  const players = playersAt(table)
  const seats = seatsInOrder(table.sheet)
  const claimOf = (card: Laid): string =>
    doubts.claim(players[card.seat].name, slotName(card), cardText().nameOf(speciesOf(card.entry)))
  const all = [
    ...(hasUnsent(table) ? [doubts.unsent] : []),
    ...seats.flatMap((seat) =>
      table.unfinished.includes(seat) ? doubts.unfinished(players[seat].name) : [],
    ),
    ...seats.flatMap((seat) =>
      symbolQuestion(stock, seat) ? doubts.symbol(players[seat].name) : [],
    ),
    ...stock.surplus.map((card) => doubts.surplus(stock.claimantsWith(card).map(claimOf))),
  ]
  return [...new Set(all)]
}

export function resultsScreen(table: ScoredTable, shown: number): typeof NO_RESULTS {
  const { categoryNames, caveNames, caveRule, caveHolds } = scorerText()
  const stock = stockOf(table.sheet)
  const score = scoreSheet(stock)[shown]
  const subtotals = subtotalsOf(score)
  const { cave, caveType } = table.sheet.forests[shown]
  const { name } = playersAt(table)[shown]
  const caveRow: ScoreRow = {
    key: 'cave',
    art: '',
    emoji: 'rock',
    look: NO_SYMBOL,
    name: caveNames[caveType],
    copies: '',
    reason: `${caveRule(CAVES[caveType])} · ${caveHolds(cave)}`,
    points: score.cave,
  }
  return {
    headline: headlineAt(table),
    summary: summaryOf(table.sheet),
    shown,
    doubts: doubtsAbout(table),
    standings: standingsAt(table),
    categories: CATEGORIES.map((id) => {
      const cards = score.cards.filter(({ position }) => CATEGORY_OF[position] === id)
      const rows = id === 'cave' ? [caveRow] : breakdownRows(stock, shown, cards)
      return { id, name: `${name} · ${categoryNames[id]}`, points: subtotals[id], rows }
    }),
  }
}
