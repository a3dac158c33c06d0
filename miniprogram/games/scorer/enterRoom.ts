import { tellStorageIsFull } from '../saveNotices'
import { withNews, withRoom } from '../../services/tableSync'
import { beginTable, forgetTable, newTable, tableOfRoom } from '../services/scorerTables'
import type { ScoredTable } from '../services/scorerTables'
import { toast } from '../../ui/chrome'
import type { ScoringRoom } from '../../utils/api/scorer'
import { catalogueOf, faultIn } from '../../utils/scorer/catalogue'
import { success } from '../../utils/core/reply'
import { isEmpty, OWN_SEAT, withForest } from '../../utils/scorer/sheet'
import { scorerText } from './text'

/** A forest that was entered before there was a room. */
export interface Brought {
  table: ScoredTable
  seat: number
}

/** Makes a room's table the current one. Coming back to a room keeps what is still unsent. */
export function enterRoom(room: ScoringRoom, brought: Brought | null): void {
  const known = tableOfRoom(room.id)
  const table = known
    ? withNews(known, success(room))
    : withRoom(newTable({ ...room, forests: [] }), room)
  const forests = brought?.table.sheet.forests ?? []
  const forest = brought && isEmpty(table.sheet.forests[OWN_SEAT]) ? forests[brought.seat] : null
  const isCarried = forest?.trees.every((tree) => !faultIn(catalogueOf(room), tree))
  if (forest && isCarried && table.room) {
    table.sheet = withForest(table.sheet, OWN_SEAT, forest)
    table.room.revision++
  } else if (forest) toast(scorerText().room.notBrought)

  if (!beginTable(table)) return tellStorageIsFull()
  const isAllOfIt = forests.every((other) => other === forest || isEmpty(other))
  if (brought && isCarried && isAllOfIt) forgetTable(brought.table.id)
}
