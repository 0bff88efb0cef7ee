import { beforeEach, expect, test } from 'vitest'
import { lessons } from '../../renderer/learn/lessons'
import { browse, copiesOf, primerOf } from '../../renderer/learn/reference'
import { search } from '../../renderer/learn/search'
import { cardName, characterName } from '../../renderer/ui/names'
import { allTexts } from '../../scripts/generate/catalogues'
import { LANGUAGES } from '../../shared/protocol/languages'
import { CARDS, CHARACTERS } from '../../shared/sets/facts'
import { speak } from '../i18n/speak'

const found = (query) => search(query).map(({ id }) => id)

beforeEach(() => speak('en'))

test.each(Object.keys(LANGUAGES))(
  'In %s, everything comes first for its own name and for its English one',
  async (language) => {
    const ids = [...Object.keys(CARDS), ...Object.keys(CHARACTERS)]
    const named = () => [...Object.keys(CARDS).map(cardName), ...Object.keys(CHARACTERS).map(characterName)]
    const english = named()
    await speak(language)
    expect(english.map((name) => found(name)[0])).toEqual(ids)
    expect(named().map((name) => found(name)[0])).toEqual(ids)
    expect(found('appaloosa')).toEqual(['scope'])
  },
)

test.each(Object.keys(LANGUAGES))(
  'A reader of English finds every card and character by its name in %s',
  (language) => {
    const texts = allTexts(language)
    const lost = [...Object.keys(CARDS), ...Object.keys(CHARACTERS)].filter(
      (id) =>
        !found(texts[`card.${id}.name`] ?? texts[`character.${id}.name`])
          .slice(0, 3)
          .includes(id),
    )
    expect(lost).toEqual([])
  },
)

test('A name in another language is found in part, and without its case or accents', async () => {
  await speak('zh-Hant')
  expect(found('citta FANTASMA')).toEqual(['ghost-town'])
  expect(found('ПИВО')[0]).toBe('beer')
  expect(found('富国')).toEqual(['wells-fargo'])
  expect(found('fuorilegge')).toEqual(['outlaw'])
})

test('A search ignores case, accents and punctuation, and takes words in any order', () => {
  expect(found('JOSE')).toEqual(['jose-delgado'])
  expect(found(' rev.carab ')).toEqual(['rev-carabine'])
  expect(found('killer slab')).toEqual(['slab-the-killer'])
})

test('A search lists what mentions a name after the name itself', () => {
  expect(found('mustang')[0]).toBe('mustang')
  expect(found('mustang')).toContain('paul-regret')
})

test('A search for symbols alone finds nothing', () => {
  expect(found('(.*[')).toEqual([])
})

test('The reference lists and counts what the table plays with', () => {
  expect(browse('cards', ['base'])).toHaveLength(22)
  expect(browse('characters', ['base', 'dodge-city'])).toHaveLength(31)
  expect(browse('roles', ['base'], 4).map(({ id }) => id)).toEqual(['sheriff', 'outlaw', 'renegade'])
  expect([copiesOf('bang', ['base']), copiesOf('bang', ['base', 'dodge-city'])]).toEqual([25, 29])
})

test('Events, the shop and the rules of a set are topics of their own, at tables that have them', () => {
  const ids = (...table) => browse(...table).map(({ id }) => id)
  const sets = ['base', 'high-noon', 'gold-rush']
  expect(['cards', 'events', 'shop'].map((topic) => ids(topic, sets).length)).toEqual([22, 15, 15])
  expect(['events', 'shop', 'sets'].flatMap((topic) => ids(topic, ['base']))).toEqual([])
  expect(ids('sets', sets)).toEqual(['high-noon', 'gold-rush'])
  expect(ids('sets', ['base'], 5, ['shadows'])).toEqual(['shadows'])
  expect(primerOf('gold-rush').map(({ name }) => name)).toEqual(['Nuggets', 'The shop', 'Removing'])
  expect(found('shadow gunslingers')).toEqual(['shadows'])
})

test('How to play teaches green cards and the three-player game only at tables that have them', () => {
  const titles = (...table) => lessons(...table).flatMap(({ points }) => points.map(({ title }) => title))
  expect(titles(['base'], 5)).toContain('Sheriff')
  expect(titles(['base'], 5)).not.toContain('Green')
  expect(titles(['base', 'dodge-city'], 3)).toContain('Green')
  expect(titles(['base', 'dodge-city'], 3)).not.toContain('Sheriff')
})
