import type { Screen } from '../support/gallery'
import { card } from '../support/player-screen'

const SEATS = [
  { character: 'rose-doolan', life: 3, hand: ['bang/2D', 'barrel', 'missed/2S', 'beer/6H'], inPlay: ['schofield'] },
  { character: 'jourdonnais', inPlay: ['mustang'] },
  { character: 'calamity-janet', life: 2, hand: ['bang', 'beer', 'duel'] },
  { character: 'bart-cassidy', inPlay: ['barrel', 'dynamite'] },
]
const at = (more = {}) => ({ position: { players: 2, seats: SEATS, ...more }, storage: { tips: false } })
const LEFT_OUT = { sets: ['base', 'dodge-city', 'high-noon', 'gold-rush'], variants: ['shadows'] }
const ENGAGED = { ...at({ turn: 2 }), steps: ['2 play duel at 1'] }

export default [
  { name: 'lobby', viewer: 0, isHost: true, players: 2, settings: LEFT_OUT },
  { name: 'lobby-tv', viewer: 'table', players: 2, settings: LEFT_OUT },
  { name: 'pick', viewer: 1, players: 2, deal: 1 },
  { name: 'pick-tv', viewer: 'table', players: 2, deal: 1 },
  { name: 'expose', viewer: 0, ...at({ phase: 'start' }) },
  { name: 'turn', viewer: 0, ...at() },
  { name: 'lay', viewer: 0, ...at(), act: ({ page }) => card(page, 'barrel').tap() },
  { name: 'engaged', viewer: 0, ...ENGAGED },
  { name: 'engaged-tv', viewer: 'table', ...ENGAGED },
] satisfies Screen[]
