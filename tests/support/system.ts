import { onTestFinished } from 'vitest'

/** Until the test ends, `process.platform` names this system. */
export function pretendSystem(platform: NodeJS.Platform): void {
  const real = process.platform
  Object.defineProperty(process, 'platform', { value: platform })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }))
}

export const systemError = (code: string): Error => Object.assign(new Error(code), { code })
