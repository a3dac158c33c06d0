// Who is at a scored table, and how it is summed up.

import { hasUnsent, type ScoredTable } from '../../services/tableStore'
import { adventureText, appText } from '../../text/index'
import { sharedRanks } from '../../utils/core/lists'
import type { SheetOptions } from '../../utils/scorer/sheet'
import { seatsInOrder } from '../../utils/scorer/stock'
import { identitiesOf, type SeatIdentity } from '../table/seats'
import type { Standing } from '../table/standings'
import { tableText } from '../text/index'
import { scorerText } from './text'

export function playersAt({ sheet, names, aliases }: ScoredTable): SeatIdentity[] {
  return identitiesOf(sheet.forests.map(() => 'person')).map(({ name, avatar }, seat) => {
    const alias = aliases[seat]
    return {
      name: names[seat] || (alias ? adventureText().nameOf({ alias }) : name),
      avatar: alias?.animal ?? avatar,
    }
  })
}

/** Whether some phone of its room may have cards that another lacks. */
export function isProvisional(table: ScoredTable): boolean {
  return table.unfinished.length > 0 || hasUnsent(table)
}

/** Winner first. */
export function standingsAt(table: ScoredTable): Standing[] {
  const ranks = sharedRanks(table.totals)
  const players = playersAt(table)
  return seatsInOrder(table.sheet)
    .map((seat) => ({
      ...players[seat],
      seat,
      score: table.totals[seat],
      place: tableText().rank(ranks[seat]),
      level: '',
      won: ranks[seat] === 1,
    }))
    .sort((one, other) => other.score - one.score)
}

export function headlineAt(table: ScoredTable): string {
  if (table.totals.length === 1) return scorerText().soloHeadline(table.totals[0])
  const names = standingsAt(table).flatMap(({ won, name }) => (won ? [name] : []))
  return isProvisional(table) ? scorerText().leading(names) : tableText().winners(names)
}

export function summaryOf({ rules, boxes }: SheetOptions): string {
  const { baseBox, boxNames } = scorerText()
  const names = [baseBox, ...boxes.map((box) => boxNames[box])]
  return `${appText().ruleSetNames[rules]} · ${names.join('＋')}`
}
