import type { Switch } from '../../components/game-settings/index'
import { GATE } from '../../ui/loading'
import type { MatchStatus } from '../online/status'
import { NO_CHART } from '../replay/chart'
import { EMPTY_DOCK } from './dock'
import type { Flight } from './flights'
import { SILENCE } from './remark'
import { NOBODY, type LogLine, type SeatChip } from './seats'

/** The data that every table page has. */
export const TABLE_SCREEN = {
  /** Null unless the cloud runs the game. */
  match: null as MatchStatus | null,
  ...GATE,
  /** Whether this is the game that is saved on the phone, rather than a match, guide or replay. */
  isSavedGame: false,
  /** False once a finished game has been kept. */
  canAbandon: false,
  canHint: false,
  remark: SILENCE,
  /** A replay's. `last` is 0 on any other table. */
  playhead: { step: 0, last: 0, caption: '' },
  chart: NO_CHART,
  /** The settings that would change nothing at this table. */
  idleSwitches: [] as Switch[],
  rules: '',
  ruleSetName: '',
  summary: '',
  seats: [] as SeatChip[],
  active: -1,
  shown: 0,
  caption: '',
  hasHand: false,
  dock: EMPTY_DOCK,
  lastTurn: '',
  flights: [] as Flight[],
  handOver: NOBODY,
  sheet: '' as '' | 'log' | 'menu' | 'detail' | 'peek',
  log: [] as LogLine[],
  logHasMore: false,
}
export type TableScreen = typeof TABLE_SCREEN
