// Earlier shapes of a player's document.

import { withHeldPlaces } from '../../miniprogram/utils/adventure/formats'
import type { Migration } from '../../miniprogram/utils/core/formats'

/** Format 1 had one open question for all activities. It stays open in its own, with none set aside. */
const toSecond: Migration = (player) => ({ ...withHeldPlaces(player), aside: [] })

export const PLAYER_MIGRATIONS: readonly Migration[] = [toSecond]
