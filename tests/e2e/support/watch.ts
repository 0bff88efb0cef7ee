import type { BrowserContext } from '@playwright/test'
import { BARE_KEY } from './text'

/** What is logged while a host is out of reach, which many tests bring about. A missing file is still a fault. */
const LOST_CONNECTION = /^WebSocket connection to|net::ERR_|status of 410|Unable to preload|dynamically imported/

function reportBareKeys(source: string) {
  const bareKey = new RegExp(source)
  const check = (node: Node) => {
    const text = node instanceof Element ? node.ariaLabel : node instanceof Text && node.data
    if (text && bareKey.test(text)) console.error(`No translation: ${text}`)
    node.childNodes.forEach(check)
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(check)
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['aria-label'] })
}

/** Reports errors, missing translations and requests to anyone but the host. */
export async function watchForFaults(context: BrowserContext, origin: string, report: (fault: string) => void) {
  const check = (text: string) => LOST_CONNECTION.test(text) || report(text)
  context.on('weberror', (error) => check(error.error().stack || error.error().message))
  context.on('console', (message) => {
    if (message.type() === 'error') check(`${message.text()} (${message.location().url})`)
  })
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) report(`A request left the host: ${request.url()}`)
  })
  await context.addInitScript(reportBareKeys, BARE_KEY)
}
