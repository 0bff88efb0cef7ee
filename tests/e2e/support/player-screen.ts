import type { Page } from '@playwright/test'

/** The first card of a kind on a player's screen, or a character's ability. */
export const card = (page: Page, kind: string) => page.locator(`[data-card^="${kind}/"], [data-card="${kind}"]`).first()

/** Another player's seat. */
export const seat = (page: Page, number: number) => page.locator(`[data-scene] [data-seat="${number}"]`)
