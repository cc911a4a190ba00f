import { expect, it } from 'vitest';
import { choiceOf, CORNERS, VARIANTS } from '../../tests/support/setups';
import { faultsOf } from '../../tests/support/units';
import { resolve } from '../designs/config/resolve';

it.each([...VARIANTS, ...CORNERS])('%s has sound timing tables', (setup) => {
  const { machine } = resolve(choiceOf(setup));
  for (const { id, timings } of machine.units) {
    for (const timing of timings)
      expect(faultsOf(machine, timing), `${id} ${timing.opcode}`).toEqual([]);
  }
});
