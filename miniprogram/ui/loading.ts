// The one way in which a page or component loads, fails and retries. `components/gate` shows it.

import type { ErrorCode } from '../utils/core/codes'
import type { Reply } from '../utils/core/reply'
import { perInstance } from './instances'
import { render, type Renderable } from './render'

/** A code says why there is nothing to show. A guest's is `NO_CONSENT`. */
export type Status = 'loading' | 'ready' | ErrorCode

/** The data that the `gate` component takes. */
export const GATE = { status: 'loading' as Status }

const latestLoads = perInstance<unknown>()

/**
 * Shows the model that `draw` makes of a reply, or else why there is none. What is on screen stays while
 * it is refreshed. A later load overtakes an earlier one, even from inside its `draw`.
 */
export async function load<Model extends typeof GATE, Data>(
  view: Renderable<Model>,
  call: Promise<Reply<Data>>,
  draw: (data: Data) => Partial<Model> | void | Promise<void>,
): Promise<void> {
  const show = (status: Status, model?: Partial<Model> | void): void => {
    if (latestLoads.get(view) === call) render(view, { ...model, status } as Partial<Model>)
  }
  latestLoads.set(view, call)
  if (view.data.status !== 'ready') show('loading')
  const reply = await call
  if (!reply.ok) show(reply.code)
  else if (latestLoads.get(view) === call) show('ready', await draw(reply.data))
}
