import { callCloud } from '../../../services/cloud'
import { setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import { aboutSet, draftName } from '../../questionViews'
import { importText } from '../../text/index'

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: importText().sets,
    classId: '',
    sets: [] as { id: string; name: string; about: string }[],
    drafts: [] as { id: string; name: string }[],
  },
  methods: {
    onLoad({ classId = '' }: { classId?: string }): void {
      setTitle(importText().sets.title)
      render(this, { t: importText().sets, classId })
    },
    onShow(): Promise<void> {
      const { classId } = this.data
      return load(this, callCloud('importQuestions', 'sets', { classId }), ({ sets, drafts }) => ({
        sets: sets.map((set) => ({ id: set.id, name: set.name, about: aboutSet(set) })),
        drafts: drafts.map((draft) => ({ id: draft.id, name: draftName(draft) })),
      }))
    },
    onSet({ currentTarget }: Tap<{ id: string }>): void {
      open('questionSet', { setId: currentTarget.dataset.id })
    },
    onDraft({ currentTarget }: Tap<{ id: string }>): void {
      open('importPreview', { draftId: currentTarget.dataset.id })
    },
    onImport(): void {
      open('importQuestions', { classId: this.data.classId })
    },
  },
})
