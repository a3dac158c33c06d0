import { groupCloudId } from '../../services/groups'
import { callAsPlayer, notePupil } from '../../../services/player'
import { setTitle, toast, wordFailure } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { goBack, openTab } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { Joined } from '../../../utils/api/club'
import type { Failure } from '../../../utils/core/reply'
import { selectClass } from '../../select'
import { classText, hubText } from '../../text/index'

function hintFor(
  { role, hasGroup, isOwnGroup, isRosterFixed }: Joined,
  isInGroup: boolean,
): string {
  const { rosterFixed, groupBound, groupKept } = classText().join
  if (isRosterFixed) return rosterFixed
  if (role === 'pupil' || !hasGroup || !isInGroup) return ''
  return isOwnGroup ? groupBound : groupKept
}

/** Null unless a teacher has said no to an applicant. */
function teachersAnswer({ code, wasMember }: Failure): { title: string; hint: string } | null {
  const { barred, barredHint } = classText().join
  const { declined, declinedHint } = hubText().page
  if (code === 'DECLINED') return { title: declined, hint: declinedHint }
  return code === 'BANNED' && !wasMember ? { title: barred, hint: barredHint } : null
}

/** Where a class's card lands, with its `code`. Without one, it asks for the code. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: classText().join,
    step: 'form' as 'form' | 'card' | 'waiting' | 'joined' | 'barred',
    fields: { code: '', roster: '' },
    isFromCard: false,
    /** Whether an assignment's card led here, and its list is the page beneath. */
    isFromHomework: false,
    asksRoster: false,
    outcome: { title: '', hint: '' },
    isSending: false,
    failure: '',
  },
  methods: {
    onLoad({ code, from }: { code?: string; from?: string }): void {
      render(this, { isFromHomework: from === 'homework' })
      if (code) render(this, { step: 'card', isFromCard: true, fields: { code, roster: '' } })
    },
    async onShow(): Promise<void> {
      setTitle(classText().join.title)
      render(this, { t: classText().join })
      const me = await presentMe(this, () => ({}))
      if (me && this.data.step === 'card') await this.onJoin()
    },
    onField({
      currentTarget,
      detail,
    }: Tap<{ field: 'code' | 'roster' }> & Emitted<{ value: string }>): void {
      render(this, {
        fields: { ...this.data.fields, [currentTarget.dataset.field]: detail.value.trim() },
        failure: '',
      })
    },
    async onJoin(): Promise<void> {
      const { step, fields, t, isSending, isFromCard } = this.data
      if (isSending) return
      render(this, { isSending: true, failure: '' })
      // Also with a roster name that follows: an old card's code is good only in the class's group.
      const group = isFromCard ? await groupCloudId() : undefined
      const joining = callAsPlayer('club', 'join', {
        ...fields,
        group,
        ...(step === 'waiting' && { isFollowUp: true }),
      })
      const reply = await (step === 'card' ? joining : withSpinner(joining))
      render(this, { isSending: false })
      if (!reply.ok) return this.fail(reply)

      const summary = reply.data
      if (summary) selectClass(summary.id)
      if (summary?.role === 'pupil') notePupil(true)
      if (step === 'waiting' || step === 'joined')
        toast(summary?.isRosterFixed ? t.rosterFixed : t.told)
      render(this, {
        step: summary ? 'joined' : 'waiting',
        asksRoster: !fields.roster && (!summary || summary.role === 'pupil'),
        outcome: summary
          ? {
              title: classText().joined(summary.name),
              hint: hintFor(summary, Boolean(group)),
            }
          : { title: t.waiting, hint: t.waitingHint },
      })
    },
    fail(failure: Failure): void {
      const outcome = teachersAnswer(failure)
      if (outcome) render(this, { step: 'barred', asksRoster: false, outcome })
      else if (this.data.step === 'card') render(this, { status: failure.code })
      else render(this, { failure: wordFailure(failure) })
    },
    /** A roster name that was typed but not sent goes first. */
    async onClass(): Promise<void> {
      const hasUnsentName = (): boolean => this.data.asksRoster && this.data.fields.roster !== ''
      if (hasUnsentName()) await this.onJoin()
      if (hasUnsentName()) return
      if (this.data.isFromHomework && this.data.step === 'joined') goBack()
      else openTab('class')
    },
  },
})
