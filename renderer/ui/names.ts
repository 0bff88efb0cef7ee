import {
  faceOf,
  hasFace as isFaced,
  kindOf,
  type CardId,
  type CardKind,
  type CharacterId,
  type Role,
  type SetId,
  type Suit,
  type TableOptions,
} from '@shared/engine/public'
import { isCard, isCharacter, SETS, type KnownSet } from '@shared/sets/facts'
import { optionalText, t, type MessageKey } from '../i18n'

// A replay from a newer version can hold ids that this one has no words for. They are spelled out, and have no meaning.

const ORIGINAL_SPELLINGS: Record<string, string> = { jose: 'José', mccloud: 'McCloud', the: 'the' }

/** `slab-the-killer` becomes "Slab the Killer". */
const spelledOut = (id: string): string =>
  id
    .replace(/[^-]+/g, (word) => ORIGINAL_SPELLINGS[word] ?? word.charAt(0).toUpperCase() + word.slice(1))
    .replace(/-/g, ' ')

export const hasFace = (card: CardId | CardKind): boolean => card.includes('/') && isFaced(card)
export const asKind = (card: CardId | CardKind): CardKind => (card.includes('/') ? kindOf(card) : card)

type Text = 'name' | 'meaning' | 'rules'
const fallback = (id: string, text: Text) =>
  optionalText(`rule.${id}.${text}`) ?? (text === 'name' ? spelledOut(id) : t('ui.unknown'))

function cardText(card: CardId | CardKind, text: Text): string {
  const kind = asKind(card)
  return isCard(kind) ? t(`card.${kind}.${text}`) : fallback(kind, text)
}

const characterText = (id: CharacterId, text: Text) =>
  isCharacter(id) ? t(`character.${id}.${text}`) : fallback(id, text)

export const cardName = (card: CardId | CardKind): string => cardText(card, 'name')
export const cardMeaning = (card: CardId | CardKind): string => cardText(card, 'meaning')
export const cardRules = (card: CardId | CardKind): string => cardText(card, 'rules')

export const suitName = (suit: Suit): string => t(`suit.${suit}`)

/** "7 of hearts" */
export function faceLabel(card: CardId): string {
  const { rank, suit } = faceOf(card)
  return t('ui.face', { rank, suit: suitName(suit) })
}

/** "Beer, 7 of hearts" */
export const cardLabel = (card: CardId | CardKind): string =>
  hasFace(card) ? t('ui.card', { name: cardName(card), face: faceLabel(card) }) : cardName(card)

export const characterName = (id: CharacterId): string => characterText(id, 'name')
export const characterMeaning = (id: CharacterId): string => characterText(id, 'meaning')
export const characterRules = (id: CharacterId): string => characterText(id, 'rules')

/** The name in Latin letters, which players know a character by, if the language in use writes it otherwise. */
export const originalName = (id: CharacterId): string | undefined =>
  characterName(id) === spelledOut(id) ? undefined : spelledOut(id)

export const sourceName = (source: CardId | CardKind | CharacterId): string =>
  isCharacter(source) ? characterName(source) : cardName(source)

export const sourceMeaning = (source: CardId | CardKind | CharacterId): string =>
  isCharacter(source) ? characterMeaning(source) : cardMeaning(source)

export const zoneName = (id: string): string => optionalText(`zone.${id}`) ?? spelledOut(id)

/** "3 nuggets" */
export const counterText = (id: string, count: number): string =>
  optionalText(`counter.${id}`, { count }) ?? t('log.counted', { count, name: spelledOut(id) })

/** A public note on a seat, whose value is a word or a card. */
export const markText = (id: string, value: string): string =>
  optionalText(`mark.${id}.${value}`) ?? optionalText(`mark.${id}`, { value: sourceName(value) }) ?? sourceName(value)

export const roleName = (role: Role): string => t(`role.${role}.name`)

/** "3 Outlaws" */
export const roleCount = (role: Role, count: number): string => t(`role.${role}.count`, { count })

export function roleGoal(role: Role, players?: number): string {
  if (players === 3 && role !== 'sheriff') return t(`role.${role}.goalOfThree`)
  if (players === 8 && (role === 'sheriff' || role === 'renegade')) return t(`role.${role}.goalOfEight`)
  return t(`role.${role}.goal`)
}

export const roleRules = (role: Role, players?: number): string =>
  t(players === 3 && role !== 'sheriff' ? 'mode.three' : `role.${role}.rules`)

const isSet = (id: SetId): id is KnownSet => Object.keys(SETS).includes(id)
export const setName = (id: SetId): string => (isSet(id) ? t(`set.${id}.name`) : fallback(id, 'name'))
export const setMeaning = (id: SetId): string => (isSet(id) ? t(`set.${id}.meaning`) : fallback(id, 'meaning'))

type Option = keyof TableOptions
export const optionName = (option: Option): string => t(`option.${option}.name`)

// The compiler cannot pair each option with its own values, but the English table's type does.
const optionValueText = (option: Option, value: string, text: 'name' | 'meaning') =>
  t(`option.${option}.values.${value}.${text}` as MessageKey)

export const optionValueName = <Name extends Option>(option: Name, value: TableOptions[Name]): string =>
  optionValueText(option, value, 'name')
export const optionValueMeaning = <Name extends Option>(option: Name, value: TableOptions[Name]): string =>
  optionValueText(option, value, 'meaning')
