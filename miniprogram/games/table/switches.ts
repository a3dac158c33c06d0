import type { Switch } from '../../components/game-settings/index'
import type { GameId } from '../../utils/core/game'
import type { Session } from './session'

/** The settings that would change nothing at a table. A guide asks the same whatever they are. */
export function idleSwitchesAt(
  game: GameId,
  { controls, setup, isReplay }: Session<unknown, unknown, unknown>,
  isGuide: boolean,
): Switch[] {
  const idle: Switch[] = []
  if (!controls || setup.seats.every((kind) => kind === 'person')) idle.push('fastBots')
  if (game !== 'forest' || isReplay || isGuide) idle.push('askEveryEffect')
  return idle
}
