import { setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { goBack, open } from '../../../ui/routes'
import { editionOf, FIRST_EDITION, type Edition } from '../../edition'
import { chaptersOf, type Chapter } from '../../rules/chapters'
import { rulesText } from '../../text/reference'

/** How to play `?game=` under `?rules=`. `?from=table` says that a table waits beneath. */
export default Component({
  properties: {},
  data: {
    t: rulesText().page,
    edition: FIRST_EDITION,
    /** A guide is not offered then, as it leads to a new game, which that table would overwrite. */
    isOverTable: false,
    chapters: [] as (Chapter & { key: string })[],
  },
  methods: {
    onLoad(query: { game?: string; rules?: string; from?: string }): void {
      setTitle(rulesText().page.title)
      this.setData({ isOverTable: query.from === 'table' })
      this.onEdition({ detail: editionOf(query) })
    },
    onEdition({ detail: edition }: Emitted<Edition>): void {
      // A card draws itself once, so each rule set needs cards of its own.
      const chapters = chaptersOf(edition).map((each) => ({
        ...each,
        key: edition.rules + each.title,
      }))
      this.setData({ t: rulesText().page, edition, chapters })
    },
    onCard({ currentTarget }: Tap<{ id: string }>): void {
      open('gallery', { ...this.data.edition, card: currentTarget.dataset.id })
    },
    onGuide(): void {
      open(`${this.data.edition.game}Guide`)
    },
    goBack,
    onGallery(): void {
      open('gallery', this.data.edition)
    },
  },
})
