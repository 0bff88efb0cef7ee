/** The fields of a bot or its memory that are never changed in place. They hold most of its bulk. */
const SHARED = new Set(['rules', 'skill', 'temperament', 'reader', 'start', 'board'])

/** A bot or a memory that can go its own way from here. `structuredClone` would lose its methods. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as Value
  const copy = Object.create(Object.getPrototypeOf(value) as object) as Value
  for (const field in value) copy[field] = SHARED.has(field) ? value[field] : copyOf(value[field])
  return copy
}
