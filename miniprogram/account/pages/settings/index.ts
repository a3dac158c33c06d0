import { SHIPS } from '../../../utils/core/parts'
import { deleteMyAccount, exportMyData } from '../../services/account'
import { callAsPlayer } from '../../../services/player'
import { adventureText } from '../../../text/index'
import { accountText } from '../../text/index'
import { ask, askForText, okOrToast, setTitle, toast } from '../../../ui/chrome'
import { wordedForDevice } from '../../../ui/device'
import type { Emitted, Tap } from '../../../ui/events'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import { openTab } from '../../../ui/routes'
import { dropExport, EXPORT, prepareExport, sendExport } from '../../../ui/share'
import { withSpinner } from '../../../ui/spinner'
import { ANIMALS, TRAITS, type Alias, type Animal } from '../../../utils/adventure/alias'
import type { Grade } from '../../../utils/adventure/vocabulary'
import type { Reply } from '../../../utils/core/reply'

const NO_ALIAS: Alias = { trait: TRAITS[0], animal: ANIMALS[0] }

export default Component({
  properties: {},
  data: {
    ...GATE,
    ...EXPORT,
    t: accountText().account,
    animals: [] as { animal: Animal; label: string }[],
    alias: NO_ALIAS,
    nickname: '',
    name: '',
    grade: 0,
    listed: false,
    showsAbility: false,
  },
  methods: {
    async onShow(): Promise<void> {
      const t = wordedForDevice(accountText().account)
      const { nameOf, animals } = adventureText()
      setTitle(t.title)
      dropExport(this)
      await presentMe(this, ({ alias, name, profile, listed, showsAbility }) => ({
        t,
        animals: ANIMALS.map((animal) => ({ animal, label: animals[animal] })),
        alias,
        nickname: nameOf({ alias }),
        name,
        grade: profile.grade,
        listed,
        showsAbility,
      }))
    },
    async change(call: Promise<Reply<unknown>>): Promise<void> {
      dropExport(this)
      okOrToast(await withSpinner(call))
      await this.onShow()
    },
    onAnimal({ currentTarget }: Tap<{ animal: Animal }>): Promise<void> {
      const alias = { ...this.data.alias, animal: currentTarget.dataset.animal }
      return this.change(callAsPlayer('adventure', 'configure', { alias }))
    },
    onReroll(): Promise<void> {
      const { trait, animal } = this.data.alias
      const alias = { animal, trait: TRAITS[(TRAITS.indexOf(trait) + 1) % TRAITS.length] }
      return this.change(callAsPlayer('adventure', 'configure', { alias }))
    },
    async onName(): Promise<void> {
      if (!SHIPS.adventure) return
      const { t } = this.data
      const name = await askForText(t.name, this.data.name, t.namePlaceholder)
      if (name !== null) await this.change(callAsPlayer('club', 'rename', { name }))
    },
    async onGrade({ detail }: Emitted<{ grade: Grade }>): Promise<void> {
      if (!SHIPS.adventure) return
      await this.change(callAsPlayer('adventure', 'setGrade', { grade: detail.grade }))
    },
    onSwitch({ currentTarget }: Tap<{ key: 'listed' | 'showsAbility' }>): Promise<void> {
      const { key } = currentTarget.dataset
      return this.change(callAsPlayer('adventure', 'configure', { [key]: !this.data[key] }))
    },
    async onExport(): Promise<void> {
      await prepareExport(this, () => withSpinner(exportMyData()))
    },
    onSendExport(): Promise<void> {
      return sendExport(this, 0, () => dropExport(this))
    },
    async onDelete(): Promise<void> {
      const { t } = this.data
      if (!(await ask(t.delete, t.deleteWarning, t.deleteConfirm))) return
      if (!okOrToast(await withSpinner(deleteMyAccount()))) return
      openTab('home')
      toast(t.deleted)
    },
  },
})
