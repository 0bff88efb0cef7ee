import { computed, type Ref } from 'vue'
import { useSession } from '../../stores/session'
import { headline } from '../../story'
import { headlineFor } from '../../table/stage/headline-for'
import { usePlay } from '../play'
import { useShow } from './show'

/** While the player only watches, the heading tells what is on stage, and does not run ahead of it. */
export function useStagedHeading(own: Readonly<Ref<{ title: string; detail?: string }>>) {
  const session = useSession()
  const play = usePlay()
  const { show, isBehind } = useShow()

  return computed(() => {
    const { view } = session
    if (!view || view.winners || view.turn === undefined || play.question || play.draft) return own.value
    if (!isBehind.value && view.question?.timed) return own.value
    const { what, call } =
      (isBehind.value ? headlineFor(show.value, view, play.telling) : headline(view, play.telling)) ?? {}
    return what ? { title: what, detail: call } : own.value
  })
}
