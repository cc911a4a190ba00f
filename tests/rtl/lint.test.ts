import { expect, it } from 'vitest';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { CORNERS, DEFAULTS, hasHardware, VARIANTS } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { sampled } from '../support/slow';

const lint = (files: Record<string, string>) => withFiles(files, (folder) => make(folder, 'lint'));

it.each([...new Set([...DEFAULTS, ...sampled([...VARIANTS, ...CORNERS], 4)])].filter(hasHardware))(
  '%s is clean under verilator -Wall',
  async (setup) => {
    const { status, output } = await lint(buildBundle(core, processorOf(setup)));
    expect(output).toContain('--lint-only -Wall');
    expect(output).not.toContain('%Warning');
    expect(status).toBe(0);
  },
);

it('fails on an unused wire', async () => {
  const files = buildBundle(core, processorOf(VARIANTS[0]));
  const top = 'rtl/ladderscope_core.v';
  const { status, output } = await lint({
    ...files,
    [top]: files[top].replace('endmodule', 'wire stray;\nendmodule'),
  });
  expect(output).toContain('stray');
  expect(status).not.toBe(0);
});
