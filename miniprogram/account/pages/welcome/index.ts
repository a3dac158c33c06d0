import { uploadFinishedGames } from '../../../services/outbox'
import { callAsPlayer } from '../../../services/player'
import { screenTime, syncScreenTime } from '../../../services/screenTime'
import { SHIPS } from '../../../utils/core/parts'
import { accountText } from '../../text/index'
import { dataOrToast, setTitle } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { announce } from '../../../ui/presentMe'
import { goBack } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { Grade } from '../../../utils/adventure/vocabulary'
import { CONSENT_VERSION } from '../../../utils/api/adventure'

/** A profile always has a grade, but only the adventure asks for it. */
const FIRST_CHOICE: number = SHIPS.adventure ? 0 : 1

/** The guardian's consent, which comes before anything is stored in the cloud. */
export default Component({
  properties: {},
  data: { t: accountText().welcome, grade: FIRST_CHOICE, agrees: false, isSending: false },
  methods: {
    onLoad(): void {
      setTitle(accountText().welcome.title)
      this.setData({ t: accountText().welcome })
    },
    onGrade({ detail }: Emitted<{ grade: Grade }>): void {
      this.setData({ grade: detail.grade })
    },
    onAgree(): void {
      this.setData({ agrees: !this.data.agrees })
    },
    async onStart(): Promise<void> {
      this.setData({ isSending: true })
      const input = { grade: this.data.grade as Grade, consent: CONSENT_VERSION }
      const update = dataOrToast(await withSpinner(callAsPlayer('adventure', 'enrol', input)))
      this.setData({ isSending: update !== null })
      if (!update) return
      goBack()
      // Limits that were set for the guest now guard the account.
      if (screenTime().guard) void syncScreenTime()
      announce()
      if (SHIPS.games) void uploadFinishedGames()
    },
    onDecline(): void {
      goBack()
    },
  },
})
