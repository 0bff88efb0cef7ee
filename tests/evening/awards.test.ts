import { openEvents } from '@shared/engine'
import { recapOf } from '@shared/evening'
import { expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'

// The recap reads the events in order. This count names the cards, and reads the moves and the engine's own state.

const LEAST = {
  disguise: 2,
  friendlyFire: 1,
  barrel: 1,
  deadliest: 2,
  dynamite: 1,
  nineLives: 1,
  dodger: 3,
  thief: 3,
  jailbird: 2,
}
const AIMED = /^(bang|missed|duel|punch|springfield|derringer|knife|pepperbox|buffalo-rifle|doc-holyday)(\/|$)/
const TEAMS = [['sheriff', 'deputy'], ['outlaw']]

function watchedGame(seed) {
  const [events, aimed, rescues] = [[], [], []]
  const players = 3 + (seed % 6)
  let lives = []
  let move
  const { game } = playGame({
    players,
    sets: seed % 5 < 2 ? ['base'] : ['base', 'dodge-city'],
    seed,
    botFor: () => (seed % 7 < 4 ? 'random' : 'easy'),
    beforeMove: (_, seat, made) => (move = { ...made, seat }),
    afterMove({ state }, records) {
      const news = openEvents(records)
      events.push(...news)
      const isAimed = move?.target !== undefined && AIMED.test(move.card ?? move.character ?? '')
      if (isAimed && news.some(({ type }) => type === 'attack')) aimed.push(move)
      for (const [seat, { life }] of state.players.entries()) if (lives[seat] <= 0 && life > 0) rescues.push(seat)
      if (news.some(({ type }) => type === 'character')) rescues.length = 0
      lives = state.players.map(({ life }) => life)
    },
  })
  return { seed, events, aimed, rescues, roles: game.state.players.map(({ role }) => role) }
}

function deedsIn({ events, aimed, rescues, roles }) {
  const all = (type) => events.filter((event) => event.type === type)
  const attacks = events.flatMap((event, at) => {
    if (event.type !== 'attack' || event.kind === 'duel') return []
    const end = events.findIndex(({ type }, later) => later > at && (type === 'damage' || type === 'dodged'))
    const wasLucky = events.slice(at, end).some(({ lucky, source }) => lucky && /barrel|jourdonnais/.test(source))
    return [{ seat: event.target, wasLucky, hit: events[end].type === 'damage' }]
  })
  const isTeam = (one, other) => TEAMS.some((team) => team.includes(roles[one]) && team.includes(roles[other]))
  const hasShotSheriff = (by, before) =>
    aimed.slice(0, before).some(({ seat, target }) => seat === by && roles[target] === 'sheriff')
  const isBandit = (seat) => roles.length > 3 && !TEAMS[0].includes(roles[seat])
  const failed = (card) => all('check').filter(({ source, lucky, card: turned }) => source === card && turned && !lucky)
  const takings = all('cards').filter(({ why }) => why === 'steal')
  const seats = (deeds) => deeds.map(({ seat }) => seat)
  return {
    traps: {
      luckyButHit: attacks.filter(({ wasLucky, hit }) => wasLucky && hit).length,
      ownCardTaken: takings.filter(({ from, to }) => from.seat === to.seat).length,
    },
    deeds: {
      disguise: seats(
        aimed.filter(
          ({ seat, target }, at) => isBandit(seat) && roles[target] === 'outlaw' && !hasShotSheriff(seat, at),
        ),
      ),
      friendlyFire: all('damage').flatMap(({ by, seat }) => (by !== seat && isTeam(by, seat) ? [by] : [])),
      barrel: seats(attacks.filter(({ wasLucky, hit }) => wasLucky && !hit)),
      deadliest: all('eliminated').flatMap(({ by }) => by ?? []),
      dynamite: seats(failed('dynamite')),
      nineLives: rescues,
      dodger: seats(attacks.filter(({ hit }) => !hit)),
      thief: takings.flatMap(({ from, to }) => (from.seat === to.seat ? [] : [to.seat])),
      jailbird: seats(failed('jail')),
    },
  }
}

function awardsFor(deeds) {
  return Object.entries(deeds).flatMap(([kind, seats]) => {
    const soFar = seats.map((seat, at) => seats.slice(0, at + 1).filter((other) => other === seat).length)
    const count = Math.max(0, ...soFar)
    return count >= LEAST[kind] ? [{ kind, seat: seats[soFar.indexOf(count)], count }] : []
  })
}

const GAMES = Array.from({ length: 240 }, (_, seed) => watchedGame(seed))

function awardsOf({ events, roles }, guesses = []) {
  const players = roles.map((_, seat) => ({ id: `p${seat}`, name: '' }))
  return recapOf({ players, watchers: [{ id: 'fan', name: '' }], guesses, events }).awards
}

test('In 240 bot games, every award goes to whom an independent count gives it, for as many deeds', () => {
  const given = new Set()
  const met = new Set()
  for (const game of GAMES) {
    const { deeds, traps } = deedsIn(game)
    const awards = awardsOf(game)
    expect(awards, `seed ${game.seed}`).toEqual(awardsFor(deeds).slice(0, 6))
    for (const { kind } of awards) given.add(kind)
    for (const [trap, count] of Object.entries(traps)) if (count > 0) met.add(trap)
  }
  expect(given).toEqual(new Set(Object.keys(LEAST)))
  expect(met).toEqual(new Set(['luckyButHit', 'ownCardTaken']))
})

test('In those games, the best bluff counts those who took a hidden Renegade for an Outlaw', () => {
  for (const game of GAMES) {
    const { roles, events } = game
    const [seat, at] = [roles.indexOf('renegade'), events.findIndex(({ type }) => type === 'turn')]
    const others = [...roles.keys()].filter((other) => other !== seat).map((other) => `p${other}`)
    const guesses = [...others, 'fan'].map((by, index) => ({ by, seat, role: index ? 'outlaw' : 'renegade', at }))
    const bluffs = awardsOf(game, guesses).filter(({ kind }) => kind === 'bluff')
    expect(bluffs).toEqual(roles.length === 3 ? [] : [{ kind: 'bluff', seat, count: roles.length - 1 }])
  }
})
