import * as v from 'valibot'
import { HISTORY_PAGE_SIZE, MAX_WAITING_ASKED } from '../../miniprogram/utils/api/games'
import { SHIPS } from '../../miniprogram/utils/core/parts'
import { action, serve } from '../common/handler'
import { RuleError } from '../../miniprogram/utils/core/errors'
import { Id, wholeNumber } from '../common/input'
import { ownResult, resultsOf, summaryOf } from '../common/results'
import { SCORER_ACTIONS } from './scorer'
import { countNewResults } from './statistics'
import { submit } from './submit'

const MAX_SKIP = 100_000

export const main = serve(
  {
    ...(SHIPS.games && {
      submit: action(
        v.object({
          record: v.unknown(),
          scores: v.optional(v.unknown()),
          finishedAt: v.optional(v.unknown()),
        }),
        submit,
      ),

      history: action(
        v.object({
          skip: v.optional(wholeNumber(MAX_SKIP), 0),
        }),
        async ({ skip }, { openid }) => {
          const found = await resultsOf(openid, skip, HISTORY_PAGE_SIZE + 1)
          return {
            results: found.slice(0, HISTORY_PAGE_SIZE),
            more: found.length > HISTORY_PAGE_SIZE,
          }
        },
      ),

      open: action(
        v.object({ id: v.pipe(v.string(), v.hexadecimal(), v.length(32)) }),
        async ({ id }, { openid }) => {
          const stored = await ownResult(id, openid)
          if (!stored.record)
            throw new RuleError('NOT_FOUND', 'A match has no record. Ask `matches` for it')
          return { result: summaryOf(stored), record: stored.record }
        },
      ),

      statistics: action(
        v.object({ waiting: v.optional(v.pipe(v.array(Id), v.maxLength(MAX_WAITING_ASKED)), []) }),
        ({ waiting }, caller) => countNewResults(waiting, caller),
      ),
    }),

    ...(SHIPS.scorer && SCORER_ACTIONS),
  },
  { runsGames: true },
)
