import type { SetLore } from './types'

// Cards that only dodge, or that heal one life point, are covered by their purpose.
export const dodgeCity: SetLore = {
  cards: {
    binocular: { does: 'scope' },
    hideout: { does: 'mustang' },
    dodge: { does: 'dodge', draws: 1 },
    punch: { does: 'shot', range: 1 },
    springfield: { does: 'shot', price: 1 },
    brawl: { does: 'destroy', everyone: true, price: 1 },
    'rag-time': { does: 'steal', price: 1 },
    tequila: { does: 'heal', price: 1 },
    whisky: { does: 'heal', amount: 2, price: 1 },
    bible: { does: 'dodge', draws: 1 },
    conestoga: { does: 'steal' },
    'pony-express': { does: 'draw', amount: 3 },
    derringer: { does: 'shot', range: 1, draws: 1 },
    knife: { does: 'shot', range: 1 },
    pepperbox: { does: 'shot', range: 'reach' },
    howitzer: { does: 'shot', everyone: true },
  },
  characters: {
    'apache-kid': { perTurn: 0.45, immuneTo: 'D' },
    'belle-star': { perTurn: 0.25, ignoresGear: true },
    'bill-noface': { perTurn: -1, drawsPerWound: true },
    'chuck-wengam': { perTurn: 0.1, use: { does: 'draw', amount: 2, lifePrice: 1 } },
    'doc-holyday': { perTurn: 0.2, use: { does: 'shot', range: 'reach' } },
    'elena-fuente': { perTurn: 0.7, anyCardDodges: true },
    'greg-digger': { perTurn: 0.3, scavenges: 2 },
    'herb-hunter': { perTurn: 0.3, scavenges: 2 },
    'jose-delgado': { perTurn: 0.35, use: { does: 'draw', amount: 2 } },
    'molly-stark': { perTurn: 0.5, drawsWhenAnswering: true },
    'pat-brennan': { perTurn: 0.3 },
    'pixie-pete': { perTurn: 1 },
    'sean-mallory': { perTurn: 0.25, handLimit: 10 },
    'tequila-joe': { perTurn: 0.2, beerHeals: 2 },
  },
}
