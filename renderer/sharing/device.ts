import { playerOf } from '@shared/engine/public'
import type { PersonId, PersonView, RoomView } from '@shared/protocol'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { everyone, personById } from '../room/people/next-game'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'

/** Everyone on a person's device, in the order of their seats. One who plays two seats counts once. */
export const withCompanions = (room: RoomView, { id, sharesWith = [] }: PersonView): PersonView[] =>
  everyone(room).filter((person) => [id, ...sharesWith].includes(person.id) && personById(room, person.id) === person)

/** The people who share this device, and the curtain between their hands. */
export const useDevice = defineStore('device', () => {
  const session = useSession()
  const connection = useConnection()
  /** The hand is hidden at once, without waiting for the host. */
  const isHiding = ref(false)

  const isCurtained = computed(() => session.room?.curtain === true)
  const isElsewhere = computed(() => session.room?.elsewhere === true)
  const people = computed<PersonView[]>(() => {
    const { room, me } = session
    if (!room || !me || isElsewhere.value) return []
    return withCompanions(room, me)
  })
  const isShared = computed(() => people.value.length > 1)

  /** Those here whom the game asks. */
  const asked = computed(() => {
    const { view, room } = session
    const players = view?.waiting.map((seat) => room?.seats[playerOf(view, seat)]?.id) ?? []
    return people.value.filter((person) => !person.covered && players.includes(person.id))
  })

  function hide(): void {
    isHiding.value = true
    void connection.send({ type: 'act-as', person: null }, { quiet: true })
  }

  function show(person: PersonId) {
    isHiding.value = false
    return connection.send({ type: 'act-as', person })
  }

  watch([isCurtained, () => session.running], () => (isHiding.value = false))
  watch(
    () => connection.status,
    (status) => status === 'online' && isHiding.value && hide(),
  )

  return { people, asked, isShared, isCurtained, isElsewhere, isHiding, hide, show }
})
