import { t } from '../i18n'
import { launch } from '../launch'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'

const PRACTICE_SEATS = 5

/** Seats the host, fills the table with bots and deals. */
export async function startPractice(): Promise<void> {
  const session = useSession()
  const { send } = useConnection()
  if (!session.me) await send({ type: 'join', name: launch.name, watch: false }, { quiet: true })
  if (!session.me) await send({ type: 'join', name: t('room.practiceName') })
  for (let seats = session.room?.seats.length ?? 0; seats < PRACTICE_SEATS; seats++) await send({ type: 'add-bot' })
  await send({ type: 'start' })
}
