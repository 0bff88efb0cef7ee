import type { Remark } from '@shared/company'
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import { loadSetText, optionalText } from '../i18n'
import { useSession } from '../stores/session'
import { isolate } from '../story/isolate'

const SHOWN_MS = 4500
/** A remark that this many events have followed is no longer about what just happened. */
const STALE_EVENTS = 12

/** What a bot has just said, for as long as it takes to read. `position` is how many events this screen has shown. */
export function useRemark(position: () => number) {
  const session = useSession()
  const shown = refAutoReset<Remark | undefined>(undefined, SHOWN_MS)
  const keyOf = (remark?: Remark) => remark && `${session.game?.id} ${remark.at}`
  let last = keyOf(session.evening.remark)

  watch(
    () => !!session.evening.remark,
    (hasSpoken) => hasSpoken && void loadSetText('remark'),
    { immediate: true },
  )
  // After a take-back the latest remark can be an old one, which is not said again.
  watch(
    () => session.game?.takeBacks,
    () => (last = keyOf(session.evening.remark)),
    { flush: 'sync' },
  )
  watch([() => session.evening.remark, position], ([remark, now]) => {
    if (!remark || (shown.value && shown.value.at > session.log.length)) shown.value = undefined
    if (!remark || remark.at > now || keyOf(remark) === last) return
    last = keyOf(remark)
    if (session.log.length - remark.at <= STALE_EVENTS) shown.value = remark
  })

  return computed(() => {
    if (!shown.value) return undefined
    const { seat, temperament, topic, line, about, at } = shown.value
    const name = about === undefined ? '' : isolate(session.nameOf(about))
    const text = optionalText(`remark.${temperament}.${topic}.${line}`, { name })
    return text === undefined ? undefined : { seat, text, at }
  })
}
