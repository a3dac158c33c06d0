import { currentMe, loadMe, takeVisitEvents } from '../services/player'
import { adventureText } from '../text/index'
import type { AdventureEvent } from '../utils/adventure/events'
import type { Me } from '../utils/api/adventure'
import type { Reply } from '../utils/core/reply'
import { toast } from './chrome'
import type { GATE } from './loading'
import { render, type Renderable } from './render'

export function announce(events: readonly AdventureEvent[]): void {
  const news = adventureText().newsOf(events)
  if (news.length > 0) toast(news[news.length - 1])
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
  announce(takeVisitEvents())
  return me
}

/** For `load`: makes a call once the account is known, and none for a guest. */
export async function asPlayer<Data>(call: () => Promise<Reply<Data>>): Promise<Reply<Data>> {
  const me = await loadMe()
  announce(takeVisitEvents())
  return me.ok ? call() : me
}
