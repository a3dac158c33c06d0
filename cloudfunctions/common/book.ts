// The mistake book and the questions set aside, as they are stored. The SDK walks every field of a document
// on each read and write, which for a full book of objects takes longer than all the rest of a call.

import type { Difficulty, Grade } from '../../miniprogram/utils/adventure/vocabulary'
import type { Player } from './player'
import type { Asked, Mistake, ReviewCard } from './quiz'

/** Each mistake is a `Row`, and each question an `Asked`, as JSON. */
export type StoredPlayer = Omit<Player, 'mistakes' | 'aside'> & {
  mistakes: string[]
  aside: string[]
}

type Row = [fingerprint: string, skill: string, Grade, Difficulty, key: string, card: number[]]

const CARD_FIELDS = [
  'due',
  'stability',
  'difficulty',
  'scheduled_days',
  'learning_steps',
  'reps',
  'lapses',
  'state',
  'last_review',
] as const

/** Mistakes are never changed in place, so one that was read need not be written out afresh. */
const lines = new WeakMap<Mistake, string>()

function lineOf({ fingerprint, ref, card }: Mistake): string {
  const values = CARD_FIELDS.map((field) => card[field])
  const row: Row = [fingerprint, ref.skill, ref.grade, ref.difficulty, ref.key, values]
  return JSON.stringify(row)
}

function mistakeOf(line: string): Mistake {
  const [fingerprint, skill, grade, difficulty, key, values] = JSON.parse(line) as Row
  const card = {} as ReviewCard
  CARD_FIELDS.forEach((field, index) => (card[field] = values[index]))
  const mistake = { ref: { skill, grade, difficulty, key }, fingerprint, card }
  lines.set(mistake, line)
  return mistake
}

export function packed(player: Player): StoredPlayer {
  const mistakes = player.mistakes.map((mistake) => lines.get(mistake) ?? lineOf(mistake))
  return { ...player, mistakes, aside: player.aside.map((asked) => JSON.stringify(asked)) }
}

export function unpacked(stored: StoredPlayer): Player {
  const aside = stored.aside.map((line) => JSON.parse(line) as Asked)
  return { ...stored, mistakes: stored.mistakes.map(mistakeOf), aside }
}
