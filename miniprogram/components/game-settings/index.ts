import { changeSettings, settings } from '../../services/settings'
import { appText } from '../../text/index'
import type { Tap } from '../../ui/events'
import { REFRESHED_ON_SHOW } from '../../ui/refresh'
import { SHIPS } from '../../utils/core/parts'

const SWITCHES = [
  'sound',
  ...(SHIPS.games ? (['fastBots', 'askEveryEffect'] as const) : []),
] as const
export type Switch = (typeof SWITCHES)[number]

interface SwitchRow {
  key: Switch
  label: string
  hint: string
  on: boolean
}

/** The switches that the profile and a table's menu share. */
export default Component({
  properties: {
    /** Changing it rewords the rows. */
    script: String,
    /** The switches that would change nothing here. */
    without: { type: Array, value: [] as Switch[] },
  },
  observers: {
    'script, without'(): void {
      this.refresh()
    },
  },
  data: { rows: [] as SwitchRow[] },
  ...REFRESHED_ON_SHOW,
  methods: {
    refresh(): void {
      const offered = SWITCHES.filter((key) => !this.data.without.includes(key))
      this.setData({
        rows: offered.map((key) => ({ key, ...appText().switches[key], on: settings()[key] })),
      })
    },
    onToggle({ currentTarget }: Tap<{ key: Switch }>): void {
      const { key } = currentTarget.dataset
      changeSettings({ [key]: !settings()[key] })
      this.refresh()
    },
  },
})
