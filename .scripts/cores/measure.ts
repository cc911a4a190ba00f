// Each figure of one of our cores: by simulation, by Yosys, and by nextpnr.
import { execFileSync } from 'node:child_process';
import { isBlind, isLambda } from '../../sim-engine/algorithms';
import { isConstantTime } from '../../sim-engine/compile';
import { buildProcessor, taskIn, verifies } from '../../sim-engine/designs';
import type { Measured, OurCore } from '../../sim-engine/designs/across-papers/cores/ours';
import { buildBundle, hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { synthesise } from '../../sim-engine/hardware/synthesis/yosys';
import { hasInvalidPoints, referenceResult, sameResult } from '../../sim-engine/math';
import { make } from '../../tests/support/command-line.js';
import { withFiles } from '../../tests/support/files';
import { PYTHON_FOLDER } from '../../tests/support/python.js';
import { core } from '../../tests/support/simulator';
import { fmaxIn } from '../docs/synthesis.js';

export { OUR_CORES } from '../../sim-engine/designs/across-papers/cores/ours';

/** What the programs' names begin with, as in a bundle's Makefile. */
const TOOLS = process.env.TOOLS ?? `${PYTHON_FOLDER}/bin/yowasp-`;

function cycles({ id, choice }: OurCore): Measured {
  const processor = buildProcessor(choice);
  const { curve, job, image } = processor;
  const outcome = core.run(processor, job);
  if (!sameResult(outcome.result, referenceResult(curve, job)))
    throw new Error(`${id} gives a wrong result.`);
  const said = (has: boolean, needs = true) => (!needs ? 'needless' : has ? 'yes' : 'no');
  const hasPhase = (phase: string) => image.phases.some(({ name }) => name === phase);
  const secret = !verifies(taskIn(choice));
  const protections = {
    time: said(isConstantTime(image), secret),
    point: said(hasPhase('check'), hasInvalidPoints(curve)),
    coordinates: said(image.variables.some(isLambda), secret),
    scalar: said(image.variables.some(isBlind), secret),
    result: said(hasPhase('confirm')),
    // Every exported core wipes.
    wipe: said(true, secret),
  } as const;
  return { simulated: { cycles: outcome.cycles, protections } };
}

async function area({ choice }: OurCore): Promise<Measured> {
  const processor = buildProcessor(choice);
  const top = hardwareOf(processor).top('native').module;
  const found = await synthesise({ files: buildBundle(core, processor), top, family: 'xc7' });
  const { luts, flipFlops, dsps, brams, tool } = found;
  return { area: { luts, flipFlops, dsps, brams, tool } };
}

function versionOf(tool: string): string {
  const text = execFileSync('sh', ['-c', '"$0" --version 2>&1', TOOLS + tool], {
    encoding: 'utf8',
  });
  return /(?:Yosys |Version \D*)(\d+\.\d+)/.exec(text)?.[1] ?? 'of unknown version';
}

/** It fails if the core misses the clock that its export chose. */
async function clock({ choice, placed }: OurCore): Promise<Measured | undefined> {
  if (!placed) return undefined;
  const files = buildBundle(core, buildProcessor({ ...choice, target: { board: 'ulx3s-85' } }));
  const { status, output } = await withFiles(files, (folder) =>
    make(folder, 'bitstream', `TOOLS=${TOOLS}`),
  );
  if (status !== 0) throw new Error(output);
  const tool = `Yosys ${versionOf('yosys')} and nextpnr ${versionOf('nextpnr-ecp5')}`;
  return { clock: { MHz: fmaxIn(output), tool } };
}

export const MEASURES = { cycles, area, clock };
