import { adventureText, appText } from '../../../text/index'
import { setTitle } from '../../../ui/chrome'
import { byUrgency, progressOf, type Goal } from '../../goals'
import { EMBLEMS } from '../../../ui/pictures'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import {
  achievementProgress,
  ACHIEVEMENTS,
  type Achievement,
} from '../../../utils/adventure/achievements'
import { newProfile, type Profile } from '../../../utils/adventure/profile'
import { pageText } from '../../text/index'
import { ACHIEVEMENT_PICTURES } from '../../themes'

/** Stats and levels do not start from 0, so progress is measured from here. */
const BEGINNER = newProfile(1, 0)

function goalOf(profile: Profile, { id, condition, rewards }: Achievement): Goal {
  const { achievementNames, subjectNames, payoutOf } = adventureText()
  const { achievementGoal, itemNames, withPrize } = pageText()
  const isMastery = condition.type === 'subject_mastery'
  const isDone = profile.achievements.includes(id)
  const game = condition.type === 'matches' ? appText().gameNames[condition.game] : ''
  const goal = achievementGoal(condition, isMastery ? subjectNames[condition.subject] : game)
  const about = rewards.itemId ? withPrize(goal, itemNames[rewards.itemId]) : goal
  return {
    id,
    emoji: isMastery ? EMBLEMS[condition.subject] : ACHIEVEMENT_PICTURES[condition.type],
    name: achievementNames[id],
    prize: isDone ? appText().home.done : payoutOf(rewards),
    ...progressOf(
      about,
      achievementProgress(condition, profile),
      condition.threshold,
      isDone,
      achievementProgress(condition, BEGINNER),
    ),
  }
}

export default Component({
  properties: {},
  data: { ...GATE, count: '', goals: [] as Goal[] },
  methods: {
    async onShow(): Promise<void> {
      setTitle(adventureText().hub.achievements)
      await presentMe(this, ({ profile }) => ({
        count: `${profile.achievements.length} / ${ACHIEVEMENTS.length}`,
        goals: byUrgency(
          ACHIEVEMENTS.map((each) => goalOf(profile, each)).sort(
            (one, other) => other.percent - one.percent,
          ),
        ),
      }))
    },
  },
})
