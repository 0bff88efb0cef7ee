import { DEFAULT_OPTIONS, offerSize, wantedOffer, type GameView, type TableOptions } from '@shared/engine/public'
import type { GameRecord } from '@shared/evening'
import type { RoomView } from '@shared/protocol'
import { allowedCast, FIRST_SET } from '@shared/sets/facts'
import { t } from '../../i18n'
import { isolate } from '../../story/isolate'
import { listOf } from '../../story/words'
import { characterName, optionName, optionValueName, setName } from '../../ui/names'
import { nextPlayers } from '../people/next-game'

/** The rules of one game, and who sits where in it. */
export interface TableRules extends Pick<GameView, 'sets' | 'variants' | 'options' | 'house'> {
  seats: { name: string }[]
}

/** The table's options except `characters`, which `offerLine` tells. */
export const RULE_OPTIONS = (Object.keys(DEFAULT_OPTIONS) as (keyof TableOptions)[]).filter(
  (name) => name !== 'characters',
)

/** More bans than this are told as a count. */
const MOST_NAMED = 3
/** Smaller tables have no Sheriff. */
const FEWEST_WITH_SHERIFF = 4

export function nextRules(room: RoomView): TableRules {
  const { sets, variants } = room.settings
  return { sets, variants, options: room.settings, house: room.nextGame.house, seats: nextPlayers(room) }
}

/** Those of the running game, or else of the next. */
export const shownRules = (room: RoomView, view: GameView | undefined): TableRules =>
  view && !view.winners ? { ...view, seats: room.seats } : nextRules(room)

export function recordedRules({ events, options = DEFAULT_OPTIONS, players }: GameRecord): TableRules {
  const start = events.find((event) => event.type === 'start')
  return { sets: start?.sets ?? [FIRST_SET], options, house: start?.house, seats: players }
}

/** Says so when there are too few characters for the offer that the table has asked for. */
export function shortageLine(rules: TableRules): string | undefined {
  const asked = { ...rules.options, ...rules.house }
  const count = allowedCast(rules).length
  const size = offerSize(asked, count, rules.seats.length)
  return size < wantedOffer(asked) ? t('house.line.shortage', { count, size }) : undefined
}

function offerLine(rules: TableRules): string | undefined {
  const wanted = wantedOffer({ ...rules.options, ...rules.house })
  return shortageLine(rules) ?? (wanted === 2 ? undefined : t(`house.line.offer${wanted}`))
}

function sheriffLine({ house, seats }: TableRules): string | undefined {
  const person = house?.sheriff && seats[house.sheriff.seat]
  if (!house?.sheriff || !person) return undefined
  const what = seats.length < FEWEST_WITH_SHERIFF ? 'begins' : 'sheriff'
  return t(`house.line.${what}.${house.sheriff.by}`, { name: isolate(person.name) })
}

function lifeLine({ house, seats }: TableRules, change: 1 | -1): string | undefined {
  // In a game for two, each person has two seats.
  const names = [
    ...new Set(seats.filter((_, seat) => house?.lives?.[seat] === change).map(({ name }) => isolate(name))),
  ]
  if (names.length === 0) return undefined
  return t(change > 0 ? 'house.line.lifeMore' : 'house.line.lifeLess', { names: listOf(names) })
}

function banLine(banned: string[] | undefined): string | undefined {
  if (!banned) return undefined
  if (banned.length > MOST_NAMED) return t('house.line.bannedCount', { count: banned.length })
  return t('house.line.banned', { names: listOf(banned.map(characterName)) })
}

const optionLine = ({ options }: TableRules, option: keyof TableOptions) =>
  options[option] === DEFAULT_OPTIONS[option]
    ? undefined
    : t('table.option', { name: optionName(option), value: optionValueName(option, options[option]) })

/** A line for each way in which a game differs from the box's rules. */
export function houseLines(rules: TableRules): string[] {
  const { banned, charactersFrom } = rules.house ?? {}
  return [
    sheriffLine(rules),
    lifeLine(rules, 1),
    lifeLine(rules, -1),
    offerLine(rules),
    banLine(banned),
    charactersFrom && t('house.line.charactersFrom', { sets: listOf(charactersFrom.map(setName)) }),
    ...RULE_OPTIONS.map((option) => optionLine(rules, option)),
  ].flatMap((line) => line ?? [])
}
