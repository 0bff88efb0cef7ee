const query = new URLSearchParams(location.search)

/** What the link asked for. It is read once, before the address bar is tidied. */
export const launch = {
  name: query.get('name') ?? '',
  practice: query.has('practice'),
  guided: query.has('guided'),
}

export const isTable = /^\/table\/?$/.test(location.pathname)

const inMainWindow = / Electron\//.test(navigator.userAgent) && !isTable
/** The desktop app catches this address, and shows its launcher. */
export const backToLauncher = inMainWindow ? () => location.assign('/launcher') : undefined
