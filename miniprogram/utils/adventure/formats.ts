// Earlier shapes of a profile, which both the database and the phone store.

import type { StoredDocument } from '../core/formats'
import { isObject } from '../core/json'
import { PAID_ANSWERS_A_DAY } from './places'
import type { Profile } from './profile'

/** Format 1 did not say which of the day's set work was right, so the pupil is taken to have had the least. */
export function withHeldPlaces(owner: StoredDocument): StoredDocument {
  // A phone's copy may be damaged, and its reader then ignores it.
  const profile = isObject(owner) ? (owner.profile as Profile | undefined) : undefined
  if (!profile?.today) return owner
  const { answered, assigned } = profile.today
  const wrong = Math.min(assigned, Math.max(0, PAID_ANSWERS_A_DAY - answered))
  return {
    ...owner,
    profile: { ...profile, today: { ...profile.today, held: { right: 0, wrong } } },
  }
}
