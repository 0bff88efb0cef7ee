import type { MoveSummary, TakenBack } from '@shared/protocol'
import { t } from '../i18n'
import { isolate } from '../story/isolate'
import { seatName, type Telling } from '../story/telling'
import { sourceName } from '../ui/names'

export function moveText({ seat, kind, source = '', target }: MoveSummary, telling: Telling): string {
  if (seat === undefined) return t('undo.move.table')
  if (kind === 'discard' || kind === 'take') return t(`undo.move.${kind}`, { card: sourceName(source) })
  if (kind !== 'play') return t(`undo.move.${kind}`)
  const card = sourceName(source)
  return target === undefined || target === seat
    ? card
    : t('undo.move.aimed', { card, name: isolate(seatName(telling, target)) })
}

/** A move with its player's name. */
export function whoseMoveText(move: MoveSummary, telling: Telling): string {
  const text = moveText(move, telling)
  return move.seat === undefined ? text : t('undo.whose', { name: isolate(telling.nameOf(move.seat)), move: text })
}

export function takenBackText({ move, byHost, name }: TakenBack, telling: Telling): { who: string; move: string } {
  if (byHost || move.seat === undefined) {
    const who = name ? t('undo.steppedNamed', { name: isolate(name) }) : t('undo.stepped')
    return { who, move: whoseMoveText(move, telling) }
  }
  const who =
    move.seat === telling.me ? t('undo.youTook') : t('undo.took', { name: isolate(telling.nameOf(move.seat)) })
  return { who, move: moveText(move, telling) }
}
