import type { Seat } from '@shared/engine/public'
import { MAX_REPLAY_MEGABYTES } from '@shared/evening'
import type { Part, Participant, ReplayProblem } from '@shared/evening'
import { language, t } from '../i18n'
import { isolate } from '../story/isolate'
import { sourceName } from '../ui/names'

export const namer =
  (players: readonly Participant[]) =>
  (seat: Seat): string =>
    isolate(players[seat]?.name ?? '')

export const dateText = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })

/** How a player's game ended, in two short lines. */
export function fateText({ fall, won }: Part, players: readonly Participant[]): { what: string; cause?: string } {
  if (!fall) return { what: t(won ? 'evening.fate.won' : 'evening.fate.survived') }
  const what = t('evening.fate.out', { turn: fall.turn })
  if (fall.by !== undefined) return { what, cause: t('evening.fate.by', { name: namer(players)(fall.by) }) }
  return { what, cause: fall.source && sourceName(fall.source) }
}

export const problemText = ({ problem, where = '' }: ReplayProblem): string =>
  t(`evening.problem.${problem}`, { where, megabytes: MAX_REPLAY_MEGABYTES })
