import { expect, test } from 'vitest'
import { graphemesOf, shortened } from '../../renderer/ui/shorten'

const atMost = (count) => (text) => graphemesOf(text).length <= count

test('A name that fits is left whole, and a longer one keeps both its ends', () => {
  expect(shortened('Wilhelmina Brown', atMost(16))).toBe('Wilhelmina Brown')
  expect(shortened('Wilhelmina Brown', atMost(11))).toBe('Wilhe…Brown')
})

test.each(['W', '俠', '👨‍👩‍👧'])('Names of %s that differ in any one place stay different', (filler) => {
  for (let at = 0; at < 16; at++) {
    const names = [...'12345678'].map((digit) => filler.repeat(at) + digit + filler.repeat(15 - at))
    const shown = names.map((name) => shortened(name, atMost(7), names))
    expect(new Set(shown).size).toBe(8)
    expect(shown.every(atMost(7))).toBe(true)
  }
})

test('No cut splits a family, a flag or an accent', () => {
  const parts = ['👨‍👩‍👧', '🇮🇹', '👍🏽', 'x\u0301']
  for (let units = 12; units < 60; units++) {
    const shown = shortened(parts.join('').repeat(4), ({ length }) => length <= units)
    expect(graphemesOf(shown).filter((part) => !parts.includes(part))).toEqual(['…'])
  }
})
