import type { HintReason, Seat } from '@shared/engine/public'
import { t, type MessageValues } from '../i18n'

const timesText = (count: number): string =>
  t(count === 1 ? 'hint.times.once' : count === 2 ? 'hint.times.twice' : 'hint.times.many', { count })

/** A hint's reason as one short sentence, without a full stop. */
export function hintText(reason: HintReason, nameOf: (seat: Seat) => string): string {
  const values: MessageValues = {}
  if ('seat' in reason) values.name = nameOf(reason.seat)
  if ('count' in reason) values.times = timesText(reason.count)
  return t(`hint.reasons.${reason.code}`, values)
}
