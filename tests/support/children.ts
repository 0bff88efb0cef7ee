import { once } from 'node:events'
import { onTestFinished } from 'vitest'

/** Ends a program with the test, and waits for it: until it has gone, it may write to a folder that is being removed. */
export function endWithTest(child) {
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  })
}
