import { dataOrToast, toast, wordFailure } from '../../ui/chrome'
import { render, type Renderable } from '../../ui/render'
import { withSpinner } from '../../ui/spinner'
import { kindOf } from '../../utils/core/codes'
import type { Failure, Reply } from '../../utils/core/reply'
import { roomText } from '../text/index'

const topPage = (): unknown => getCurrentPages().slice(-1)[0]

/** Runs one task at a time, with `isSending` set and a spinner if it is slow. Null for one that came too soon. */
export async function whileSending<Outcome>(
  view: Renderable<{ isSending: boolean }>,
  task: () => Promise<Outcome>,
): Promise<Outcome | null> {
  if (view.data.isSending) return null
  render(view, { isSending: true })
  try {
    return await withSpinner(task())
  } finally {
    render(view, { isSending: false })
  }
}

/** Null if the player has gone to another page meanwhile, where a late reply must not move them. */
export async function unlessLeft<Data>(call: Promise<Reply<Data>>): Promise<Reply<Data> | null> {
  const page = topPage()
  const reply = await call
  return topPage() === page ? reply : null
}

/** For a call that leads to another page: its data, or null if there is nowhere to go. */
export async function sendToGo<Data>(
  view: Renderable<{ isSending: boolean }>,
  call: () => Promise<Reply<Data>>,
): Promise<Data | null> {
  const reply = await whileSending(view, () => unlessLeft(call()))
  return reply && dataOrToast(reply)
}

/** For a change to a room that is on screen. One that got no answer may have been made, and the room will show it. */
export function tellSetback(failure: Failure): void {
  toast(kindOf(failure.code) === 'unanswered' ? roomText().table.unanswered : wordFailure(failure))
}
