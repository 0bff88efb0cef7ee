import type { GameEvent, GameView, Seat, Source } from '@shared/engine/public'
import { bringsBack, modeFacts } from '@shared/sets/facts'
import { optionalText, t } from '../i18n'
import { roleName } from '../ui/names'

/** The card or rule that last brought a seat back or sent it out. */
export const returnedBy = (log: readonly GameEvent[], seat: Seat | undefined): Source | undefined =>
  log.flatMap((event) => (event.type === 'presence' && event.seat === seat ? event.source : [])).pop()

/** What a rule calls its ghosts, if it has a word of its own. */
export const ghostWord = (rule: Source | undefined): string | undefined => optionalText(`rule.${rule}.ghost`)

const returnsEachTurn = ({ mode, variants }: GameView): boolean =>
  !modeFacts(mode)?.targets && bringsBack({ sets: [], variants })

/** What an eliminated player is called between turns. */
export const outText = (view: GameView): string =>
  (returnsEachTurn(view) && view.variants?.map(ghostWord).find(Boolean)) || t('player.out.title')

/** What a ghost, or someone who is out between two turns as one, is playing for. It tells only a role that is public. */
export function standingText(view: GameView, log: readonly GameEvent[]): string | undefined {
  const { me, players, mode } = view
  const { dead, ghost, role } = players[me?.seat ?? -1] ?? {}
  const facts = modeFacts(mode)
  const hasSides = !facts?.targets
  if (!ghost && !(dead && returnsEachTurn(view))) return undefined
  const state = ghost
    ? (ghostWord(returnedBy(log, me?.seat)) ?? t('prompt.standing.ghost'))
    : t('prompt.standing.between')
  if (!role) return state
  const side =
    facts?.sides[role] === facts?.sides.sheriff ? 'law' : role === 'outlaw' ? 'outlaws' : ghost ? 'alone' : 'open'
  return t('prompt.standing.both', { state, side: hasSides ? t(`prompt.standing.${side}`) : roleName(role) })
}
