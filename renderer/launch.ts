const query = new URLSearchParams(location.search)

/** What the link asked for. It is read once, before the address bar is tidied. */
export const launch = {
  name: query.get('name') ?? '',
  practice: query.has('practice'),
}

/** The desktop app catches this address, and shows its launcher. */
export const backToLauncher = / Electron\//.test(navigator.userAgent) ? () => location.assign('/launcher') : undefined
