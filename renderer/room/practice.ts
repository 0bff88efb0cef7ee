import { t } from '../i18n'
import { launch } from '../launch'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'

const PRACTICE_SEATS = 5

async function sitDown(): Promise<void> {
  const session = useSession()
  const { send } = useConnection()
  if (!session.me) await send({ type: 'join', name: launch.name, watch: false }, { quiet: true })
  if (!session.me) await send({ type: 'join', name: t('room.practiceName') })
}

export async function startGuided(): Promise<void> {
  await sitDown()
  await useConnection().send({ type: 'guide', on: true })
}

/** Seats the host, fills the table with bots and deals. */
export async function startPractice(): Promise<void> {
  const session = useSession()
  const { send } = useConnection()
  await sitDown()
  for (let seats = session.room?.seats.length ?? 0; seats < PRACTICE_SEATS; seats++) await send({ type: 'add-bot' })
  await send({ type: 'start' })
}
