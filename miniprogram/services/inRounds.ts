/**
 * Runs `round` one at a time. All who ask during a round share the next, so a round that hangs holds up
 * one more at most.
 */
export function inRounds(round: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve()
  let next: Promise<void> | null = null
  const begin = (): Promise<void> => {
    next = null
    return round()
  }
  return () => next ?? (next = last = last.then(begin, begin))
}
