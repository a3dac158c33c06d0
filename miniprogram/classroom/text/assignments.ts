import { localized } from '../../text/localized'
import type { Script } from '../../utils/api/importing'
import * as traditional from './generated/assignments'
import * as simplified from './hans/assignments'

export const assignmentText = localized(simplified, traditional)

/** The script in use, for a workbook that the cloud words. */
export const script = localized<Script>('hans', 'hant')
