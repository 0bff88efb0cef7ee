import { computed } from 'vue'
import { usePlay } from '../play'
import { useShow } from '../stage/show'
import { seatsAround } from './ring'

/** The seats that are drawn round the table, in the order that they sit in now. */
export function useSeatsAround() {
  const play = usePlay()
  const { board } = useShow()
  const order = computed(() => board.value?.order)
  return computed(() => seatsAround(play.players.length, play.me?.seat, order.value))
}
