const WITH_VALUE = ['--port', '--listen', '--data-dir']
const OWN = [...WITH_VALUE, '--no-advertise', '--help']

/** Picks the host's flags out of a command line that also holds Electron's and Chromium's. */
export const ownFlags = (args: readonly string[]): string[] =>
  args.filter((arg, index) => OWN.includes(arg.replace(/=.*/s, '')) || WITH_VALUE.includes(args[index - 1] ?? ''))
