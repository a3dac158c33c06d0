import { knownCareers, loadCareers } from '../../../services/statistics'
import { droppedGames } from '../../../services/tallies'
import { setTitle } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import { maxBy } from '../../../utils/core/lists'
import type { Career } from '../../../utils/statistics/summary'
import { editionOf, FIRST_EDITION, type Edition } from '../../edition'
import { careerScreen, type CareerScreen } from '../../statistics/screen'
import { recordsText } from '../../text/records'
import { galleryText } from '../../text/reference'

const shown = perInstance<Career[]>()
const chosen = perInstance<Edition>()

/** Opens at what the player has played most. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: galleryText().statistics,
    edition: FIRST_EDITION,
    career: null as CareerScreen | null,
    dropped: '',
  },
  methods: {
    async onShow(): Promise<void> {
      const { statistics } = galleryText()
      setTitle(statistics.title)
      render(this, { t: statistics, status: 'loading' })
      this.present(knownCareers())
      await load(this, loadCareers(), (careers) => this.present(careers))
      // The cloud's summary is forgotten with the account.
      if (this.data.status === 'NO_CONSENT') this.present(knownCareers())
    },
    present(careers: Career[]): void {
      shown.set(this, careers)
      const favourite = careers.length > 0 ? maxBy(careers, ({ games }) => games) : {}
      const edition = chosen.get(this) ?? editionOf(favourite)
      const { games } = droppedGames()
      const dropped = games > 0 ? recordsText().countedHere(games) : ''
      render(this, { edition, career: careerScreen(careers, edition), dropped })
    },
    onEdition({ detail }: Emitted<Edition>): void {
      chosen.set(this, detail)
      this.present(shown.get(this) ?? [])
    },
    onPlay(): void {
      open(`${this.data.edition.game}Setup`)
    },
  },
})
