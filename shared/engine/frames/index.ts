import { announce } from '../abilities/show'
import { gain } from '../counters'
import type { FrameKind } from '../frame'
import { discardAll, discardFromPlay, draw, seize } from './cards'
import { characterPick } from './characters'
import { check, checkChoice, checkOver } from './check'
import { damage, heal, rescue, wounded } from './damage'
import { drawOn, drawPhase } from './draw-phase'
import { elimination, gameOver, victory } from './elimination'
import { discardPhase, playPhase } from './phases'
import { arrival, reveal } from './reveal'
import { shot, underFire } from './shot'
import { extraTurn, loseTurn, passOver, seatTurn, seatWindow, turnEnd, turnWindow } from './turn'
import { uninterruptedEnd } from './uninterrupted'

export const ENGINE_FRAMES: FrameKind[] = [
  ...[characterPick, turnWindow, drawPhase, drawOn, playPhase, discardPhase, turnEnd, loseTurn],
  ...[seatWindow, seatTurn, passOver, extraTurn, reveal, arrival, gain],
  ...[announce, uninterruptedEnd, check, checkChoice, checkOver, draw, seize, discardFromPlay, discardAll],
  ...[shot, underFire, damage, rescue, heal, wounded, elimination, victory, gameOver],
]
