import {
  isAnswer,
  kindOf,
  type EventOf,
  type EventType,
  type GameEvent,
  type QuestionKind,
} from '@shared/engine/public'
import { optionalText, t } from '../i18n'
import { characterName, faceLabel, roleName } from '../ui/names'
import { movementText } from './movement-text'
import { isAnother, tellerFor, type AboutOne, type Teller, type Telling } from './telling'
import { listOf, quoted } from './words'

const PASSES: Partial<Record<QuestionKind, AboutOne>> = {
  shot: 'takeHit',
  raid: 'takeHit',
  duel: 'backDown',
  dying: 'giveUp',
}

function playText(event: EventOf<'play'>, tell: Teller): string {
  const { seat, card, from, to, as, target } = event
  const name = quoted(kindOf(card))
  const values = { card: as && as !== kindOf(card) ? t('log.as', { card: name, as: quoted(as) }) : name }
  const isUsed = from.zone === 'play'
  if (isAnother(target, seat)) return tell.two(isUsed ? 'useAt' : 'playAt', seat, target, values)
  if (isUsed) return tell.one('use', seat, values)
  if (to.zone === 'play') return tell.one('lay', seat, values)
  return tell.one(isAnswer(event) ? 'answer' : 'play', seat, values)
}

const SENTENCES: { [Type in EventType]: (event: EventOf<Type>, tell: Teller) => string } = {
  start: ({ seats }) => t('log.start', { count: seats }),
  // Not even its owner is told a secret role: a neighbour can read their log.
  role: ({ seat, role, open }, tell) =>
    open && role ? tell.one('role', seat, { role: roleName(role) }) : tell.one('secretRole', seat),
  character: ({ seat, character }, tell) => tell.one('character', seat, { character: characterName(character) }),
  turn: ({ seat }, tell) => tell.one('turn', seat),
  play: playText,
  cards: movementText,
  shuffle: () => t('log.shuffle'),
  ability({ seat, character, target }, tell) {
    const values = { character: characterName(character) }
    return isAnother(target, seat) ? tell.two('abilityAt', seat, target, values) : tell.one('ability', seat, values)
  },
  borrow: ({ seat, character }, tell) =>
    character ? tell.one('borrow', seat, { character: characterName(character) }) : tell.one('giveBack', seat),
  attack: ({ kind, by, target, source }, tell) =>
    tell.two(kind === 'raid' ? 'strike' : kind, by, target, { source: quoted(source) }),
  dodged: ({ kind, by, target, source }, tell) =>
    tell.two(kind === 'raid' ? 'fendOff' : 'dodge', target, by, { source: quoted(source) }),
  pass: ({ seat, question }, tell) =>
    (seat !== tell.me && optionalText(`question.${question}.passed`, { name: tell.nameOf(seat) })) ||
    tell.one(PASSES[question] ?? 'pass', seat),
  check({ seat, source, card, lucky }, tell) {
    if (!card) return tell.one('noCheck', seat, { source: quoted(source) })
    return tell.one(lucky ? 'lucky' : 'unlucky', seat, { source: quoted(source), face: faceLabel(card) })
  },
  skipped: ({ seat, source }, tell) => tell.one('skipped', seat, { source: quoted(source) }),
  damage: ({ seat, amount: count, source, by }, tell) =>
    isAnother(by, seat)
      ? tell.two('hit', by, seat, { count })
      : tell.one('damage', seat, { count, source: quoted(source) }),
  heal: ({ seat, amount: count }, tell) => tell.one('heal', seat, { count }),
  eliminated({ seat, role, by }, tell) {
    const values = { role: roleName(role) }
    return isAnother(by, seat) ? tell.two('kill', by, seat, values) : tell.one('eliminated', seat, values)
  },
  over: ({ winners }, { me, nameOf }) =>
    me !== undefined && winners.includes(me)
      ? t('log.overForYou')
      : t('log.over', { names: listOf(winners.map(nameOf)), count: winners.length }),
}

/** One sentence. It is empty for an event from a newer version, which a replay can hold. */
export function eventText<Type extends EventType>(event: GameEvent & { type: Type }, telling: Telling): string {
  return SENTENCES[event.type as Type]?.(event as EventOf<Type>, tellerFor(telling)) ?? ''
}
