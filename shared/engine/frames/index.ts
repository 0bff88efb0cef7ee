import { announce } from '../abilities'
import type { FrameKind } from '../frame'
import { discardAll, discardFromPlay, draw, seize } from './cards'
import { characterPick } from './characters'
import { check, checkChoice } from './check'
import { damage, heal, rescue, wounded } from './damage'
import { elimination, gameOver, victory } from './elimination'
import { hold } from './hold'
import { shot, underFire } from './shot'
import { discardPhase, drawPhase, loseTurn, playPhase, turnEnd, turnWindow } from './turn'

export const ENGINE_FRAMES: FrameKind[] = [
  ...[characterPick, turnWindow, drawPhase, playPhase, discardPhase, turnEnd, loseTurn],
  ...[announce, hold, check, checkChoice, draw, seize, discardFromPlay, discardAll],
  ...[shot, underFire, damage, rescue, heal, wounded, elimination, victory, gameOver],
]
