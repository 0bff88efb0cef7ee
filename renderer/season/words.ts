import type { SeasonReport } from '@shared/season'
import { language, t } from '../i18n'

/** What the pictures are made of. */
export function summaryText({ games, span, pending }: SeasonReport): string {
  if (pending > 0) return t('season.pending', { count: pending })
  if (!span) return ''
  return t('season.summary', {
    count: games,
    date: new Date(span[0]).toLocaleDateString(language.value, { dateStyle: 'long' }),
  })
}
