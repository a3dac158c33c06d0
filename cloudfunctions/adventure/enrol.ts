import { randomAlias } from '../../miniprogram/utils/adventure/alias'
import { newProfile } from '../../miniprogram/utils/adventure/profile'
import type { Grade } from '../../miniprogram/utils/adventure/vocabulary'
import { CONSENT_VERSION } from '../../miniprogram/utils/api/adventure'
import type { Caller } from '../common/handler'
import { standingOf, type Player } from '../common/player'
import { secretRandom } from '../common/randomness'
import { UNUSED } from '../common/rate'

export function newPlayer({ openid, now }: Caller, grade: Grade): Player {
  const profile = newProfile(grade, now)
  return {
    _id: openid,
    version: 1,
    consent: { version: CONSENT_VERSION, at: now },
    isLeaving: false,
    profile,
    ...standingOf(profile, false),
    alias: randomAlias(secretRandom),
    name: '',
    listed: true,
    showsAbility: false,
    championUntil: 0,
    prizes: [],
    paidWeek: 0,
    asked: null,
    aside: [],
    last: null,
    seen: [],
    inRun: [],
    mistakes: [],
    joining: [],
    paidMatches: [],
    receipt: null,
    writes: UNUSED,
    rooms: UNUSED,
    codeTries: UNUSED,
    textChecks: UNUSED,
  }
}
