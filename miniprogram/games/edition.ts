import { readCopy } from '../services/storage'
import { GAME_IDS, RULE_SET_NAMES, type GameId, type RuleSetName } from '../utils/core/game'
import { isOneOf } from '../utils/core/lists'
import type { TableSetup } from '../utils/core/record'
import { saveKey } from './services/savedGames'

/** A game under one of its rule sets. */
export type Edition = Record<'game', GameId> & Record<'rules', RuleSetName>

export const FIRST_EDITION: Edition = { game: 'forest', rules: 'house' }

let latestTable: Edition[] = []

/** Every table says what it plays, as a match, a guide and a replay leave no trace on the phone. */
export function notePlaying(edition: Edition): void {
  latestTable = [edition]
}

function storedUnder(keyOf: (game: GameId) => `${'save' | 'setup'}:${string}`): Edition[] {
  return GAME_IDS.flatMap((game) => {
    const rules = (readCopy(keyOf(game))?.record as Partial<TableSetup> | undefined)?.rules
    return isOneOf(RULE_SET_NAMES, rules) ? [{ game, rules }] : []
  })
}

/** What a link asks for. The rest comes from the latest table, an unfinished game or the last set-up. */
export function editionOf({ game, rules }: Partial<Record<keyof Edition, string>>): Edition {
  const played = [...latestTable, ...storedUnder(saveKey), ...storedUnder((id) => `setup:${id}`)]
  const id = isOneOf(GAME_IDS, game) ? game : (played[0] ?? FIRST_EDITION).game
  const usual = played.find((edition) => edition.game === id) ?? FIRST_EDITION
  return { game: id, rules: isOneOf(RULE_SET_NAMES, rules) ? rules : usual.rules }
}
