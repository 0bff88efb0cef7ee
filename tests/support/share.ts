/** How much a seeded test plays: a quick share, or all of it with SUNDOWN_THOROUGH=1. */
export const share = <T>(quick: T, all: T): T => (process.env.SUNDOWN_THOROUGH ? all : quick)
