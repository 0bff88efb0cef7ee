// What the command-line scripts share.

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Runs a script, turning an error into one line and a failing exit code. */
export async function runCommand(main: () => unknown): Promise<void> {
  try {
    await main()
  } catch (error) {
    console.error(messageOf(error).split('\n')[0])
    process.exitCode = 1
  }
}

export function wholeNumber(flag: string, text: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN
  if (value >= min && value <= max) return value
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`
  throw new Error(`--${flag} must be a whole number ${range}, not "${text}"`)
}

export function oneOf<Word extends string>(what: string, text: string | undefined, words: readonly Word[]): Word {
  const word = words.find((each) => each === text)
  if (!word) throw new Error(`${what} must be one of ${words.join(', ')}, not "${text ?? ''}"`)
  return word
}

/** Returns a function to call after each piece of work. It reports on stderr, so that stdout can be JSON. */
export function progress(total: number, unit: string): (done: number) => void {
  const everyMs = process.stderr.isTTY ? 250 : 3000
  let last = performance.now()
  return (done) => {
    if (process.stderr.isTTY && done === total) process.stderr.write('\r\x1b[K')
    if (done === total || performance.now() - last < everyMs) return
    last = performance.now()
    const line = `${done} of ${total} ${unit}`
    process.stderr.write(process.stderr.isTTY ? `\r${line}` : `${line}\n`)
  }
}
