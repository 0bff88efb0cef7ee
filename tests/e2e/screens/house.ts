import { expect } from '@playwright/test'
import { finishOn } from '../../evening/games'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'
import { lookAtRole, pickCharacter } from '../support/room'

type Scene = Parameters<Screen['act']>[0]

const RULES = {
  names: LONG_NAMES,
  settings: { sets: ['dodge-city', 'high-noon'], variants: ['shadows'], jail: 'skip-to-discard' },
  house: {
    offersThree: true,
    banned: ['willy-the-kid', 'slab-the-killer'],
    charactersFrom: ['bullet'],
    sheriff: { person: 'p2' },
    lives: [
      { person: 'p1', change: 1 },
      { person: 'p3', change: -1 },
    ],
  },
} satisfies Partial<Screen>

/** Taps the buttons whose names begin with these words. */
const tapping =
  (...keys: Parameters<Scene['t']>[0][]) =>
  async ({ page, t }: Scene) => {
    for (const key of keys)
      await page
        .getByRole('button', { name: t(key) })
        .last()
        .tap()
  }

async function crowd({ host }: Scene) {
  for (const name of ['Noor', 'Ivy']) await host.connect({ token: host.host.seat(name) })
}

const OPTIONS = 'room.lobby.tabs.settings'
const HOST = { viewer: 'host', players: 6, ...RULES } as const

export default [
  { name: 'house-expansions', ...HOST, act: tapping(OPTIONS, 'house.sets.title') },
  { name: 'house-controls', ...HOST, act: tapping(OPTIONS, 'house.title') },
  { name: 'house-bans', ...HOST, act: tapping(OPTIONS, 'house.title', 'house.ban.title') },
  { name: 'house-lives', ...HOST, act: tapping(OPTIONS, 'house.title', 'house.lives.title') },
  { name: 'house-guest', viewer: 1, players: 6, ...RULES },
  { name: 'house-sheet', viewer: 1, players: 6, ...RULES, act: tapping('house.title') },
  { name: 'house-pick-of-three', viewer: 1, players: 6, deal: true, ...RULES, act: ({ page }) => lookAtRole(page) },
  {
    name: 'house-banner',
    viewer: 2,
    players: 6,
    deal: true,
    ...RULES,
    async act({ page, t }) {
      await pickCharacter(page)
      await expect(page.getByText(t('house.banner'))).toBeVisible()
    },
  },
  { name: 'house-tv-lobby', viewer: 'table', players: 8, ...RULES, act: crowd },
  { name: 'house-tv-game', viewer: 'table', players: 8, deal: true, ...RULES },
  {
    name: 'bench-lobby',
    viewer: 'host',
    players: 8,
    async act(scene) {
      await crowd(scene)
      await scene.page.getByRole('group', { name: scene.t('house.bench.rule') }).scrollIntoViewIfNeeded()
    },
  },
  {
    name: 'bench-swap',
    viewer: 'host',
    players: 8,
    names: LONG_NAMES,
    async act(scene) {
      await crowd(scene)
      await scene.page.getByRole('button', { name: scene.t('house.bench.swapName', { name: 'Ivy' }) }).tap()
      await expect(scene.page.getByRole('dialog')).toBeVisible()
    },
  },
  {
    name: 'bench-play-again',
    viewer: 'host',
    players: 8,
    settings: { bench: 'first-out' },
    async act(scene) {
      await crowd(scene)
      finishOn(scene.host, { level: 'random' })
      await tapping('room.after.again')(scene)
      await expect(scene.page.getByRole('dialog')).toBeVisible()
    },
  },
] satisfies Screen[]
