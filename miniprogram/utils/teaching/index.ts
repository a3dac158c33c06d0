export { checkQuestion, questionKey, tidyDraft } from './check'
export type { Fault, FileRefusalCode, Place, ProblemCode, ReadResult } from './problems'
export {
  FILE_LIMITS,
  FILE_MEGABYTES,
  OPTION_LETTERS,
  PICTURE,
  QUESTION_LIMITS,
  TEACHER_KINDS,
  TRUE_FALSE_OPTIONS,
} from './question'
export type { QuestionDraft, TeacherKind, TeacherQuestion } from './question'
export { aroundGaps, countGaps, halfWidth, tidy } from './text'
