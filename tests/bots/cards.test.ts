import { hintFor } from '@shared/bots'
import { eventsFor, knowledgeOf, viewFor } from '@shared/engine'
import { describe, expect, test } from 'vitest'
import { at, seated } from './position'

/** Seat 1, an Outlaw next to the Sheriff, in the play phase. */
const outlaw = (own, sheriff = {}, more = {}) =>
  at({ seats: seated('SODOR', { 0: sheriff, 1: own }), turn: 1, ...more })

/** Seat 1, an Outlaw, at the start of the turn. */
const drawing = (own, sheriff, more) => outlaw(own, sheriff, { phase: 'start', ...more })

/** Seat 1, attacked by the Sheriff. */
function attacked(own, { card = 'bang', character, deck } = {}) {
  const seats = seated('SODOR', { 0: { hand: [card], character }, 1: own })
  return at({ seats, deck, steps: [card === 'indians' ? '0 play indians' : `0 play ${card} at 1`] })
}

describe('A turn', () => {
  test('draws first, strips the defence, and then shoots', () => {
    const position = outlaw(
      { hand: ['bang', 'cat-balou', 'stagecoach'] },
      { inPlay: ['mustang'] },
      { deck: ['missed', 'missed'] },
    )
    expect(position.turn()).toEqual(['stagecoach', 'cat-balou at 0 take mustang', 'bang at 0'])
  })

  test('lays the gun that brings the Sheriff in reach before it shoots', () => {
    const seats = seated('SDOOR', { 2: { hand: ['bang', 'schofield'] } })
    expect(at({ seats, turn: 2 }).turn()).toEqual(['schofield', 'bang at 0'])
  })

  test('empties a Volcanic into the Sheriff', () => {
    const moves = outlaw({ hand: ['bang', 'bang', 'bang', 'volcanic'], inPlay: ['remington'] }, { life: 3 }).turn()
    expect(moves).toEqual(['bang at 0', 'volcanic', 'bang at 0', 'bang at 0'])
  })

  test('fights a Duel while it still holds its BANG!', () => {
    expect(outlaw({ hand: ['bang', 'duel'] }, { hand: ['jail'] }).turn()).toEqual(['duel at 0', 'bang at 0'])
  })

  test('finishes off the weaker of two enemies', () => {
    const seats = seated('SODOR', { 0: { hand: ['bang'] }, 2: { dead: true }, 4: { life: 1 }, 3: { dead: true } })
    expect(at({ seats }).hint()).toMatchObject({ move: { target: 4 }, reason: { code: 'last-life' } })
  })

  test('drinks its Beer before the kill that leaves two players', () => {
    const seats = seated('SORO', { 0: { life: 2, hand: ['bang', 'beer'] }, 1: { life: 1 }, 3: { dead: true } })
    expect(at({ seats }).turn().slice(0, 2)).toEqual(['beer', 'bang at 1'])
  })

  test('lays what El Gringo would take before it shoots him', () => {
    const moves = outlaw({ hand: ['bang', 'barrel'] }, { character: 'el-gringo', life: 2 }).turn()
    expect(moves).toEqual(['barrel', 'bang at 0'])
  })

  test('pays to take the Barrel away before it shoots', () => {
    const moves = outlaw({ hand: ['bang', 'rag-time', 'dynamite'] }, { life: 2, inPlay: ['barrel'] }).turn()
    expect(moves.slice(0, 2)).toEqual(['rag-time at 0 take barrel pay dynamite', 'bang at 0'])
  })

  test('keeps a Beer at full life, and drinks it when wounded', () => {
    expect(outlaw({ hand: ['beer'] }).turn()).toEqual([])
    expect(outlaw({ hand: ['beer'], life: 2 }).turn()).toEqual(['beer'])
  })

  test('keeps its defence when it must discard', () => {
    const position = outlaw({ life: 2, hand: ['missed', 'dynamite', 'beer'] }, {}, { steps: ['1 end'] })
    expect(position.move()).toBe('discard dynamite')
  })

  test('discards as well when the next player may blow up', () => {
    const dead = { dead: true }
    const own = { life: 2, hand: ['missed', 'schofield', 'dodge'], inPlay: ['winchester'] }
    const seats = seated('SROO', { 0: own, 1: { life: 2, inPlay: ['dynamite'] }, 2: dead, 3: dead })
    const position = at({ seats, steps: ['0 end'] })
    for (let seed = 0; seed < 40; seed++) expect(position.moveOf('hard', seed)).toBe('discard schofield')
  })

  test('lays a green card, and uses one that is ready', () => {
    expect(outlaw({ hand: ['sombrero'], inPlay: ['knife'] }).turn()).toEqual(['knife at 0', 'sombrero'])
  })

  test('pays with its worst card', () => {
    expect(outlaw({ life: 2, hand: ['missed', 'whisky', 'dynamite'] }).turn()).toEqual(['whisky pay dynamite'])
  })
})

test('normal does not slip into a paid move that gains nothing, in place of laying the card that would pay', () => {
  const position = outlaw({ hand: ['tequila', 'mustang'], life: 2 }, {})
  const moves = Array.from({ length: 40 }, (_, seed) => position.moveOf('normal', seed))
  expect(moves).toContain('mustang')
  expect(moves).not.toContain('tequila at 0 pay mustang')
})

describe('An answer', () => {
  test('tries the Barrel before a card, and a card in play before one in hand', () => {
    expect(attacked({ hand: ['missed'], inPlay: ['barrel', 'sombrero'] }).move()).toBe('barrel')
    expect(attacked({ hand: ['missed'], inPlay: ['sombrero'] }).move()).toBe('sombrero')
  })

  test('is no place for the slips of normal', () => {
    const position = attacked({ hand: ['missed', 'missed'] })
    for (let seed = 0; seed < 20; seed++) expect(position.moveOf('normal', seed)).toBe('missed')
  })

  test('does not waste one Missed! on Slab the Killer', () => {
    expect(attacked({ hand: ['missed'] }, { character: 'slab-the-killer' }).move()).toBe('pass')
    expect(attacked({ hand: ['missed', 'missed'] }, { character: 'slab-the-killer' }).move()).toBe('missed')
  })
})

describe('An ability', () => {
  test('Calamity Janet shoots with a spare Missed!, and dodges with a BANG!', () => {
    expect(outlaw({ character: 'calamity-janet', hand: ['missed', 'missed'] }).turn()).toEqual(['missed at 0'])
    expect(attacked({ character: 'calamity-janet', hand: ['bang'] }).move()).toBe('bang')
  })

  test('Jesse Jones draws from his enemy’s hand, and not from the Sheriff’s as a Deputy', () => {
    expect(drawing({ character: 'jesse-jones' }, { hand: ['beer'] }).move()).toBe('draw at 0')
    const seats = seated('SDOOR', { 0: { hand: ['beer'] }, 1: { character: 'jesse-jones' } })
    expect(at({ seats, turn: 1, phase: 'start' }).move()).toBe('draw deck')
  })

  test('Jourdonnais tries his own Barrel', () => {
    expect(attacked({ character: 'jourdonnais', hand: ['missed'] }).move()).toBe('ability')
  })

  test('Kit Carlson puts back the worst card', () => {
    expect(drawing({ character: 'kit-carlson' }, {}, { deck: ['beer', 'dynamite', 'wells-fargo'] }).move()).toBe(
      'return dynamite',
    )
  })

  test('Lucky Duke picks the card that saves him', () => {
    const deck = ['missed/2S', 'beer/7H']
    expect(drawing({ character: 'lucky-duke', inPlay: ['dynamite'] }, {}, { deck }).move()).toBe('pick beer')
  })

  test('Pedro Ramirez takes a good discard and leaves a poor one', () => {
    expect(drawing({ character: 'pedro-ramirez' }, {}, { discard: ['wells-fargo'] }).move()).toBe('draw discard')
    expect(drawing({ character: 'pedro-ramirez' }, {}, { discard: ['dynamite'] }).move()).toBe('draw deck')
  })

  test('Sid Ketchum heals with what he would have to discard, and to save his life', () => {
    const sid = { character: 'sid-ketchum', life: 1, inPlay: ['schofield', 'dynamite'] }
    expect(outlaw({ ...sid, hand: ['missed', 'schofield', 'dynamite'] }).turn()).toEqual([
      'ability pay dynamite schofield',
    ])
    const seats = seated('SODOR', { 0: { hand: ['bang'] }, 1: { ...sid, hand: ['jail', 'duel'] } })
    expect(at({ seats, steps: ['0 play bang at 1', '1 pass'] }).move()).toBe('ability pay duel jail')
  })

  test('Suzy Lafayette plays a useless last card to draw a new one', () => {
    const position = outlaw({ character: 'suzy-lafayette', hand: ['schofield'], inPlay: ['remington'] })
    expect(position.hint()).toMatchObject({ move: { verb: 'play' }, reason: { code: 'empty-hand' } })
  })

  test('Willy the Kid fires every BANG!', () => {
    expect(outlaw({ character: 'willy-the-kid', hand: ['bang', 'bang'] }).turn()).toEqual(['bang at 0', 'bang at 0'])
  })

  test('Belle Star does not spend a Cat Balou on a Barrel that cannot stop her', () => {
    const sheriff = { life: 1, hand: ['missed'], inPlay: ['barrel'] }
    expect(outlaw({ character: 'belle-star', hand: ['cat-balou', 'bang'] }, sheriff).turn()).toEqual([
      'cat-balou at 0 take hand',
      'bang at 0',
    ])
  })

  test('Chuck Wengam trades life for cards when he can drink it back, and not when he is hurt', () => {
    expect(outlaw({ character: 'chuck-wengam', hand: ['beer'] }).move()).toBe('ability')
    expect(outlaw({ character: 'chuck-wengam', life: 2 }).move()).toBe('end')
  })

  test('Doc Holyday shoots with spare cards, and not with two diamonds at Apache Kid', () => {
    const doc = { character: 'doc-holyday', inPlay: ['remington', 'dynamite/2H'] }
    const hand = ['remington/6D', 'missed/8D', 'beer/7H']
    const { move } = outlaw({ ...doc, hand }, { character: 'apache-kid', life: 1 }).hint()
    expect(move).toMatchObject({ verb: 'ability', target: 0, pay: ['remington/6D', 'beer/7H'] })
  })

  test('Elena Fuente dodges with her worst card', () => {
    expect(attacked({ character: 'elena-fuente', hand: ['wells-fargo', 'dynamite', 'beer'] }).move()).toBe('dynamite')
  })

  test('José Delgado trades a blue card that he cannot use', () => {
    expect(outlaw({ character: 'jose-delgado', hand: ['mustang'], inPlay: ['mustang'] }).move()).toBe(
      'ability pay mustang',
    )
  })

  test('Molly Stark answers with a card that draws her another', () => {
    expect(attacked({ character: 'molly-stark', hand: ['missed'], inPlay: ['sombrero'] }).move()).toBe('missed')
  })

  test('Pat Brennan takes the Sheriff’s Barrel, and draws when there is nothing good', () => {
    expect(drawing({ character: 'pat-brennan' }, { inPlay: ['barrel'] }).move()).toBe('take at 0 take barrel')
    expect(drawing({ character: 'pat-brennan', inPlay: ['barrel'] }).move()).toBe('draw deck')
  })

  test('Tequila Joe saves his Beer until it heals him twice', () => {
    expect(outlaw({ character: 'tequila-joe', life: 3, hand: ['beer'] }).turn()).toEqual([])
    expect(outlaw({ character: 'tequila-joe', life: 2, hand: ['beer'] }).turn()).toEqual(['beer'])
  })

  test('Vera Custer borrows Bill Noface’s draw only when she is badly hurt', () => {
    const copied = (life) => {
      const cast = {
        0: { character: 'bill-noface' },
        1: { character: 'vera-custer', life },
        2: { character: 'black-jack' },
      }
      return at({ seats: seated('SODOR', cast), turn: 1, phase: 'start' }).move()
    }
    expect([copied(1), copied(3)]).toEqual(['copy at 0', 'copy at 2'])
  })

  test('An ability that works at any time gets a legal hint though nothing is asked', () => {
    const { game } = outlaw({}, { character: 'sid-ketchum', life: 2, hand: ['missed', 'jail', 'dynamite'] })
    const { move } = hintFor(viewFor(game, 0), eventsFor(game.records, 0), knowledgeOf(game, 0))
    expect(game.apply(0, game.prompt(0).id, move)).toBeUndefined()
  })
})
