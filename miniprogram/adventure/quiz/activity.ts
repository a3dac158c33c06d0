import { SUBJECTS, type Activity } from '../../utils/adventure/vocabulary'
import { isOneOf } from '../../utils/core/lists'

/** The quiz page's query: a stage, an assignment, a subject to practise, or none for a review. */
export function activityFrom({
  stage,
  assignment,
  subject,
}: Record<string, string | undefined>): Activity {
  if (stage) return { kind: 'stage', stage }
  if (assignment) return { kind: 'assignment', assignment }
  return isOneOf(SUBJECTS, subject) ? { kind: 'practice', subject } : { kind: 'review' }
}
