import ALIASES from '@generated/aliases'
import NAMES from '@generated/names'
import { computed } from 'vue'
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

/** Folding every card's words is the costly part, so it is done once a language and not at each key press. */
const index = computed(() =>
  ENTRIES.map((entry) => {
    const [name, meaning, rules] = wordsOf(entry)
    return {
      entry,
      names: [name, entry.id, ...(ALIASES[entry.id] ?? [])].map(folded),
      foreign: (NAMES[entry.id] ?? []).map(folded),
      brief: folded(name + meaning),
      full: folded(name + meaning + rules),
    }
  }),
)

/** Looks through every set, in play or not. Names come before mentions, and the reader's language before the others. */
export function search(query: string): Entry[] {
  const whole = folded(query)
  if (!whole) return []
  const words = query.split(/\s+/).map(folded)
  const begins = (text: string) => text.startsWith(whole)
  const hasEveryWord = (text: string) => words.every((word) => text.includes(word))
  return index.value
    .map(({ entry, names, foreign, brief, full }) => {
      const bestFirst = [
        names.includes(whole),
        foreign.includes(whole),
        names.some(begins),
        names.some(hasEveryWord),
        foreign.some(begins),
        hasEveryWord(brief),
        foreign.some(hasEveryWord),
        hasEveryWord(full),
      ]
      return { entry, rank: bestFirst.indexOf(true) }
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}
