import type { SeasonReport } from '@shared/season'
import { onScopeDispose, ref, shallowRef } from 'vue'

/** Fetches the season, and again for as long as there are games left to count. */
export function useReport(fetchReport: () => Promise<SeasonReport>) {
  const report = shallowRef<SeasonReport>()
  const hasFailed = ref(false)
  let latest = 0

  async function refresh(): Promise<void> {
    const own = ++latest
    const next = await fetchReport().catch(() => undefined)
    if (own !== latest) return
    hasFailed.value = !next
    report.value = next ?? report.value
    if (next?.pending) void refresh()
  }

  onScopeDispose(() => latest++)
  void refresh()
  return { report, hasFailed, refresh }
}

export async function fetchFromHost(headers?: HeadersInit): Promise<SeasonReport> {
  const response = await fetch('/season', { headers })
  if (!response.ok) throw new Error(`The host answered ${response.status}`)
  return response.json()
}
