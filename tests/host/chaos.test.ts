import { afterAll, beforeAll, expect, test } from 'vitest'
import { FAULTS, Party } from '../../scripts/chaos/party'
import { bundleHost } from '../../scripts/hosting/host-process'
import { share } from '../support/share'

const MOST_GAMES = 20

let program
beforeAll(() => void (program = bundleHost()))
afterAll(() => program.remove())

test('Games finish and lose nothing while connections are cut, stalled and doubled and the host is killed', async () => {
  const suffered = new Set()
  // A game can be too short to meet every fault.
  for (let seed = 0; seed < share(1, 3) || (suffered.size < FAULTS.length && seed < MOST_GAMES); seed++) {
    const party = new Party(program.file, seed)
    await party.play()
    for (const fault of FAULTS) if (party.tally[fault] > 0) suffered.add(fault)
  }
  expect([...suffered].sort()).toEqual([...FAULTS].sort())
}, 240_000)
