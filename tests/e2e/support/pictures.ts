import type { Page } from '@playwright/test'

/** Chromium repaints only what has changed, which can leave a smoothed edge a few shades off. */
export const REPAINT_NOISE = 32

/** The most by which a colour of any pixel differs between two screenshots, from 0 to 255. The page decodes them. */
export const differenceBetween = (page: Page, ...pictures: [Buffer, Buffer]): Promise<number> =>
  page.evaluate(
    async (files) => {
      const [first, second] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]))
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!
          canvas.drawImage(image, 0, 0)
          return canvas.getImageData(0, 0, image.width, image.height).data
        }),
      )
      return first.reduce((most, value, at) => Math.max(most, Math.abs(value - second[at])), 0)
    },
    pictures.map((picture) => picture.toString('base64')),
  )
