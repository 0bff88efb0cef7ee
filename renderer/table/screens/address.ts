/** A link as someone would type it. */
export const addressOf = (url: string): string => new URL(url).host
