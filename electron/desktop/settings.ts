import { LANGUAGES, settingsSchema, type Language } from '@shared/protocol'
import { writeFileSync } from 'atomically'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { namedRulesSchema } from '../host'

const VERSION = 1

const text = v.fallback(v.pipe(v.string(), v.maxLength(256)), '')
const pixels = v.pipe(v.number(), v.safeInteger())
const ifValid = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined)

/** A bad field costs only itself, and unknown fields are kept. */
const schema = v.looseObject({
  version: v.fallback(v.number(), VERSION),
  name: text,
  address: text,
  language: ifValid(v.picklist(Object.keys(LANGUAGES) as Language[])),
  window: ifValid(v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: v.boolean() })),
  tableOpen: ifValid(v.boolean()),
  options: ifValid(v.partial(settingsSchema)),
  namedRules: ifValid(namedRulesSchema),
})

type Values = v.InferOutput<typeof schema>
export type WindowPlace = NonNullable<Values['window']>

/** What the desktop app remembers between runs. */
export class DesktopSettings {
  values: Values
  private readonly file: string
  /** The file exists but could not be read, so it must not be written over. */
  private isUnread = false

  constructor(
    dataDir: string,
    private readonly onError: (error: unknown) => void,
  ) {
    this.file = join(dataDir, 'desktop.json')
    this.values = this.read()
  }

  update(changes: Partial<Values>): void {
    this.values = v.parse(schema, { ...this.values, ...changes })
    // A newer version's file is read as far as it is understood, and left as it is.
    if (this.values.version > VERSION || this.isUnread) return
    try {
      writeFileSync(this.file, JSON.stringify(this.values, null, 2) + '\n', { fsync: false })
    } catch (error) {
      this.onError(error)
    }
  }

  private read(): Values {
    try {
      // Trimming drops the byte order mark that some editors add.
      return v.parse(schema, JSON.parse(readFileSync(this.file, 'utf8').trim()))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT') this.onError(error)
      this.isUnread = code !== undefined && code !== 'ENOENT'
      return v.parse(schema, {})
    }
  }
}
