import { withHeldPlaces } from '../../miniprogram/utils/adventure/formats'
import { currentFormat, unchanged, type Migration } from '../../miniprogram/utils/core/formats'
import type { CollectionName } from './collections'
import { withEndingExplained } from './resultFormats'

/** Each collection's chain. One that is not listed has kept its first shape. See docs/architecture.md. */
const MIGRATIONS: Readonly<Partial<Record<CollectionName, readonly Migration[]>>> = {
  players: [(stored) => ({ ...withHeldPlaces(stored), aside: [] })],
  classes: [(stored) => ({ ...stored, former: [], declined: [] })],
  assignments: [unchanged],
  results: [withEndingExplained],
  homework: [({ latest, ...stored }) => stored],
  scoringRooms: [unchanged],
}

export function migrationsOf(name: CollectionName): readonly Migration[] {
  return MIGRATIONS[name] ?? []
}

/** A document of today's shape, as it is stored. */
export function stamped<Doc extends object>(
  name: CollectionName,
  document: Doc,
): Doc & { format: number } {
  return { ...document, format: currentFormat(migrationsOf(name)) }
}
