/** What a hint or a guide proposes, until the next position. */
export interface Proposal<Move> {
  /** Batches that are equally right. The first is the one that a selection starts from. */
  plays: readonly (readonly Move[])[]
  /** Whether it is selected for the player, or only brought into view. */
  selects: boolean
  /** Whether the dock highlights no other play, even one that the player has picked. */
  insists: boolean
}

/** The order in which cards are picked for a payment makes no other play. */
function keyOf(batch: readonly unknown[]): string {
  return batch
    .map((move) => JSON.stringify(move))
    .sort()
    .join()
}

export function isAmong<Move>(plays: Proposal<Move>['plays'], batch: readonly Move[]): boolean {
  return plays.some((play) => keyOf(play) === keyOf(batch))
}
