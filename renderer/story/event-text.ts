import { isAnswer, kindOf, type EventOf, type EventType, type GameEvent } from '@shared/engine/public'
import { modeFacts } from '@shared/sets/facts'
import { optionalText, t } from '../i18n'
import { STANCE_MARKS } from '../pairs/stance'
import { characterName, counterText, faceLabel, markText, roleName, sourceName, zoneName } from '../ui/names'
import { movementText } from './movement-text'
import { isAnother, seatName, tellerFor, type AboutOne, type Teller, type Telling } from './telling'
import { cardsText, listOf, quoted } from './words'

const PASSES: Partial<Record<string, AboutOne>> = {
  shot: 'takeHit',
  raid: 'takeHit',
  duel: 'backDown',
  dying: 'giveUp',
}

function playText(event: EventOf<'play'>, tell: Teller): string {
  const { seat, card, from, to, as, target, also } = event
  const name = quoted(kindOf(card))
  const values = { card: as && as !== kindOf(card) ? t('log.as', { card: name, as: quoted(as) }) : name }
  const isUsed = from.zone === 'play'
  if (isAnother(target, seat)) {
    const sentence = tell.two(isUsed ? 'useAt' : 'playAt', seat, target, values)
    return also?.length ? t('log.alsoAt', { sentence, names: listOf(also.map(tell.nameOf)) }) : sentence
  }
  if (isUsed) return tell.one('use', seat, values)
  if (to.zone === 'play') return tell.one('lay', seat, values)
  return tell.one(isAnswer(event) ? 'answer' : 'play', seat, values)
}

const winnersText = (names: string[]) => t('log.over', { names: listOf(names), count: names.length })

const SENTENCES: { [Type in EventType]: (event: EventOf<Type>, tell: Teller) => string } = {
  start: ({ seats, mode }) => (modeFacts(mode)?.seats ? t('two.start') : t('log.start', { count: seats })),
  // Not even its owner is told a secret role: a neighbour can read their log.
  role({ seat, role, open, source }, tell) {
    if (open && role) return tell.one(source ? 'newRole' : 'role', seat, { role: roleName(role) })
    return tell.one(source ? 'newSecretRole' : 'secretRole', seat)
  },
  character: ({ seat, character, source }, tell) =>
    tell.one(source ? 'newCharacter' : 'character', seat, { character: characterName(character) }),
  turn: ({ seat, extra }, tell) =>
    extra ? tell.one('extraTurn', seat, { source: quoted(extra) }) : tell.one('turn', seat),
  play: playText,
  cards: movementText,
  shuffle: () => t('log.shuffle'),
  ability({ seat, character, target }, tell) {
    const values = { character: characterName(character) }
    return isAnother(target, seat) ? tell.two('abilityAt', seat, target, values) : tell.one('ability', seat, values)
  },
  borrow: ({ seat, character, also = [] }, tell) =>
    character
      ? tell.one('borrow', seat, { character: listOf([character, ...also].map(characterName)) })
      : tell.one('giveBack', seat),
  attack({ kind, by, target, source }, tell) {
    const values = { source: quoted(source) }
    if (by === undefined) return tell.one('attacked', target, values)
    return tell.two(kind === 'raid' ? 'strike' : kind, by, target, values)
  },
  dodged({ kind, by, target, source }, tell) {
    const values = { source: quoted(source) }
    if (by === undefined) return tell.one('escaped', target, values)
    return tell.two(kind === 'raid' ? 'fendOff' : 'dodge', target, by, values)
  },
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
    if (!role) return isAnother(by, seat) ? tell.two('fell', by, seat) : tell.one('fallen', seat)
    const values = { role: roleName(role) }
    return isAnother(by, seat) ? tell.two('kill', by, seat, values) : tell.one('eliminated', seat, values)
  },
  over: ({ winners }, { me, nameOf }) =>
    me !== undefined && winners.includes(me) ? t('log.overForYou') : winnersText([...new Set(winners.map(nameOf))]),
  effect: ({ seat, source, target }, tell) =>
    isAnother(target, seat)
      ? tell.two('useAt', seat, target, { card: quoted(source) })
      : tell.one('effect', seat, { source: quoted(source) }),
  choice: ({ seat, question, option }, tell) =>
    tell.one('choice', seat, { option: optionalText(`question.${question}.option.${option}`) ?? sourceName(option) }),
  counter: ({ seat, card, id, value, change }, tell) =>
    card
      ? tell.one('tokens', seat, { card: quoted(card), amount: counterText(id, value) })
      : tell.one(change > 0 ? 'gain' : 'spend', seat, { amount: counterText(id, Math.abs(change)) }),
  mark({ seat, id, value }, tell) {
    if (STANCE_MARKS.includes(id))
      return (value && optionalText(`two.told.${id}`, { name: seatName(tell, seat) })) ?? ''
    return value === null ? tell.one('unmark', seat) : tell.one('mark', seat, { mark: markText(id, value) })
  },
  zone: ({ id, count, cards }) =>
    t('log.zone', { zone: zoneName(id), cards: cardsText({ count, cards: cards.length === count ? cards : [] }) }),
  presence: ({ seat, presence, source }, tell) =>
    optionalText(`rule.${source}.presence.${presence}.${seat === tell.me ? 'you' : 'they'}`, {
      name: tell.nameOf(seat),
    }) ?? tell.one(presence, seat),
  seating: ({ reversed }) => t(reversed ? 'log.reversed' : 'log.clockwise'),
  hand: ({ seat, cards }, tell) => tell.one(cards ? 'openHand' : 'closeHand', seat),
  control: ({ seat, by }, tell) => tell.two('control', by, seat),
  takeover: ({ seat }, tell) => tell.one('takeover', seat),
}

/** One sentence. It is empty for an event from a newer version, which a replay can hold. */
export function eventText<Type extends EventType>(event: GameEvent & { type: Type }, telling: Telling): string {
  return SENTENCES[event.type as Type]?.(event as EventOf<Type>, tellerFor(telling)) ?? ''
}
