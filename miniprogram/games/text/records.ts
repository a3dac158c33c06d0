import { localized } from '../../text/localized'
import * as traditional from './generated/records'
import * as simplified from './hans/records'

export const recordsText = localized(simplified, traditional)
