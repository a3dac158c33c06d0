import { currentMe, loadMe, takeVisitEvents } from '../services/player'
import { adventureText } from '../text/index'
import type { Me } from '../utils/api/adventure'
import type { Reply } from '../utils/core/reply'
import { toast } from './chrome'
import type { GATE } from './loading'
import { render, type Renderable } from './render'

/** Tells all that has been earned and not yet told, so that no change of gold or EXP lacks its reason. */
export function announce(): void {
  const news = adventureText().newsOf(takeVisitEvents())
  if (news.length > 0) toast(news.join('\n'))
}

/** Draws a page from the last known player at once, and again if the cloud has news. Null for no player. */
export async function presentMe<Data extends typeof GATE>(
  page: Renderable<Data>,
  draw: (me: Me) => Partial<Data>,
): Promise<Me | null> {
  const show = (status: Data['status']): Me | null => {
    const me = currentMe()
    render(page, me ? { ...draw(me), status: 'ready' } : ({ status } as Partial<Data>))
    return me
  }
  show(page.data.status === 'NO_CONSENT' ? 'NO_CONSENT' : 'loading')
  const reply = await loadMe()
  const me = show(reply.ok ? 'ready' : reply.code)
  announce()
  return me
}

/** For `load`: makes a call once the account is known, and none for a guest. */
export async function asPlayer<Data>(call: () => Promise<Reply<Data>>): Promise<Reply<Data>> {
  const me = await loadMe()
  announce()
  return me.ok ? call() : me
}
