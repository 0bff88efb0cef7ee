import type { GameView } from '@shared/engine/public'
import { bringsBack, modeFacts } from '@shared/sets/facts'
import { t } from '../i18n'
import { roleName } from '../ui/names'

/** What a ghost, or someone who is out between two turns as one, is playing for. It tells only a role that is public. */
export function standingText({ me, players, mode, variants }: GameView): string | undefined {
  const { dead, ghost, role } = players[me?.seat ?? -1] ?? {}
  const facts = modeFacts(mode)
  const hasSides = !facts?.targets
  if (!ghost && !(dead && hasSides && bringsBack({ sets: [], variants }))) return undefined
  const state = t(ghost ? 'prompt.standing.ghost' : 'prompt.standing.between')
  if (!role) return state
  const side =
    facts?.sides[role] === facts?.sides.sheriff ? 'law' : role === 'outlaw' ? 'outlaws' : ghost ? 'alone' : 'open'
  return t('prompt.standing.both', { state, side: hasSides ? t(`prompt.standing.${side}`) : roleName(role) })
}
