import { afterEach, expect, test, vi } from 'vitest'
import { lacks } from '../support/needs'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test('A skip is announced, and under CI it is a failure', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'nowhere')

  vi.stubEnv('CI', '')
  expect(lacks('electron')).toBe(true)
  expect(write).toHaveBeenCalledWith(expect.stringContaining('SKIPPED: tests that need an Electron binary'))

  vi.stubEnv('CI', 'true')
  expect(() => lacks('electron')).toThrow('CI may not skip')
})
