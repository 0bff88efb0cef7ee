import ALIASES from '@generated/aliases'
import NAMES from '@generated/names'
import {
  cardMeaning,
  cardName,
  cardRules,
  characterMeaning,
  characterName,
  characterRules,
  roleGoal,
  roleName,
  roleRules,
  setMeaning,
  setName,
} from '../ui/names'
import { ENTRIES, primerOf, type Entry } from './reference'

function wordsOf({ topic, id, set }: Entry): [name: string, meaning: string, rules: string] {
  if (topic === 'roles') return [roleName(id), roleGoal(id), roleRules(id)]
  if (topic === 'characters') return [characterName(id), characterMeaning(id), characterRules(id)]
  if (topic === 'sets' && set) {
    const primer = primerOf(set).map(({ name, text }) => `${name} ${text}`)
    return [setName(set), setMeaning(set), primer.join(' ')]
  }
  // A variant is worded as a card is.
  return [cardName(id), cardMeaning(id), cardRules(id)]
}

/** Without case, accents, spaces and punctuation. */
const folded = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/ß/g, 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Lower is better, and -1 is no match. A friend may call a card by its name in any language, but the reader's comes first. */
function rank(entry: Entry, query: string): number {
  const [name, meaning, rules] = wordsOf(entry)
  const names = [name, entry.id, ...(ALIASES[entry.id] ?? [])].map(folded)
  const foreign = (NAMES[entry.id] ?? []).map(folded)
  const whole = folded(query)
  const hasEveryWord = (text: string) => query.split(/\s+/).every((word) => folded(text).includes(folded(word)))
  return [
    names.includes(whole),
    foreign.includes(whole),
    names.some((known) => known.startsWith(whole)),
    names.some(hasEveryWord),
    foreign.some((known) => known.startsWith(whole)),
    hasEveryWord(name + meaning),
    foreign.some(hasEveryWord),
    hasEveryWord(name + meaning + rules),
  ].indexOf(true)
}

/** Looks through every set, in play or not. Names come before mentions. */
export function search(query: string): Entry[] {
  if (!folded(query)) return []
  return ENTRIES.map((entry) => ({ entry, rank: rank(entry, query) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}
