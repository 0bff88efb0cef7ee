import { blueCard } from '../../engine/kit'
import { mustang, scope } from '../base/blue-cards'

export const binocular = blueCard({ id: 'binocular', purpose: 'gear', faces: ['10D'], queries: scope.queries })

export const hideout = blueCard({ id: 'hideout', purpose: 'gear', faces: ['KD'], queries: mustang.queries })
