import { LIMITS } from '@shared/protocol/limits'
import type { Failure } from '../connection/requests'
import { t } from '../i18n'

export const failureText = (failure: Failure): string => t(`room.failure.${failure}`, { limit: LIMITS.nameLength })
