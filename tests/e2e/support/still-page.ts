import { expect, type Locator, type Page } from '@playwright/test'

/** For `openPhone`: a page with its guards, whose time passes only when the test says so. It notes what it sends. */
export const STILL = {
  guards: true,
  async prepare(page: Page) {
    await page.clock.pauseAt(Date.now() + 3_600_000)
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype
      window.sent = []
      WebSocket.prototype.send = function (data: string) {
        window.sent.push(JSON.parse(data).type)
        send.call(this, data)
      }
    })
  },
}

export const timesSent = (page: Page, type: string): Promise<number> =>
  page.evaluate((type) => window.sent.filter((sent) => sent === type).length, type)

export async function centreOf(control: Locator): Promise<[number, number]> {
  await expect(control).toBeVisible()
  const { x, y, width, height } = await control.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** A finger, which unlike a locator does not wait for the control to be ready. */
export async function poke(control: Locator): Promise<void> {
  await control.page().touchscreen.tap(...(await centreOf(control)))
}

/** Taps a control once it has been there for long enough. */
export async function tapInTime(control: Locator): Promise<void> {
  await expect(control).toBeVisible()
  await control.page().clock.runFor(600)
  await control.tap()
}

/** A control that has just appeared sends nothing for 0.6 s, and then sends its message. */
export async function expectGuarded(control: Locator, type: string, press = () => poke(control)): Promise<void> {
  const page = control.page()
  await expect(control).toBeDisabled()
  const before = await timesSent(page, type)
  await page.clock.runFor(599)
  await press()
  expect(await timesSent(page, type)).toBe(before)
  await page.clock.runFor(1)
  await press()
  expect(await timesSent(page, type)).toBe(before + 1)
}
