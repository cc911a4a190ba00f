// A unit's self-checking testbench, with its vectors, for tools outside Ladderscope.
import { toHex, type Curve } from '../../math';
import { isInput, portFor } from '../../model';
import { inputPin, instanceOf } from '../../units';
import { filesOf, UNIT_LIMITS, type Findings, type UnitSource } from '../../designs';
import { languageOf } from '../board/makefile';
import { fill } from '../board/template';
import { inFolder } from '../bundle/common';
import type { Files } from '../verilog/rtl-files';
import type { Samples } from '../waves/samples';
import { vcdOf } from '../waves/vcd';
import type { Verdict } from './examine';
import { answerer, describeArithmetic, type Arithmetic } from './arithmetic';
import makefile from './kit/makefile.mk?raw';
import testbench from './kit/testbench.v?raw';
import { VECTORS, vectorsFor } from './operands';
import { REST } from './rig';
import { starterFor } from './starter';

export const KIT_MANIFEST = 'ladderscope-unit.sha256';

export function unitKit(
  source: Pick<UnitSource, 'files'>,
  found: Findings,
  { id, field }: Curve,
): Files {
  const vectors = vectorsFor(found, field).slice(0, VECTORS);
  const answer = answerer(found, field);
  const done = portFor(found, 'done');
  const { level, edge, restart } = found.handshake;
  const constants = {
    ...{ BITS: field.bits, RESULT_BITS: portFor(found, 'result')!.bits, VECTORS: vectors.length },
    ...{ LIMIT: UNIT_LIMITS.latency, REST: REST + Math.max(0, found.interval - found.latency) },
    ...{
      HAS_DONE: Number(!!done),
      DONE_LEVEL: Number(!done?.inverted),
      LATENCY: done ? 0 : found.latency,
    },
    ...{ LEVEL: Number(!!level), EDGE: Number(!!edge), RESTART: Number(!!restart) },
  };
  const instance = instanceOf(found, 'u_unit', (port) =>
    isInput(port)
      ? inputPin(port, found, field, 'clk')
      : ({ result: 'result', done: 'done_pin' }[port.role as string] ?? ''),
  );
  const { icarus, verilator } = languageOf(found);
  const starter = starterFor(found, field);
  const files = filesOf(source, found);
  return {
    'testbench.v': fill(testbench, {
      CONSTANTS: Object.entries(constants)
        .map(([name, value]) => `  localparam ${name} = ${value};`)
        .join('\n'),
      INSTANCE: instance.map((line) => `  ${line}`).join('\n'),
    }),
    'vectors.hex': [
      `// a, b and ${describeArithmetic(found, field)}, on ${id}`
        .replace(/·/g, '*')
        .replace(/−/g, '-')
        .replace(/²/g, '^2'),
      ...vectors.map((each) =>
        [...each, answer(each)].map((value) => toHex(value, field.bits)).join(' '),
      ),
      '',
    ].join('\n'),
    Makefile: fill(makefile, {
      RTL: found.sources.map((name) => `rtl/${name}`).join(' '),
      ICARUS: icarus,
      LANGUAGE: verilator,
      XVLOG: `${found.systemVerilog ? '-sv ' : ''}-i rtl`,
    }),
    ...inFolder('rtl', files),
    ...(files[starter.name] === undefined && { [`starter/${starter.name}`]: starter.text }),
  };
}

/** For somebody who has no unit yet: an empty one, and the testbench that it is to pass. */
export function starterKit(arithmetic: Partial<Arithmetic>, curve: Curve): Files {
  const { name, text, found } = starterFor(arithmetic, curve.field);
  return unitKit({ files: { [name]: text } }, found, curve);
}

const VCD_MHZ = 100;

export function unitVcd({ waves: { layout, samples }, found }: Verdict): string {
  const read = (from: number, to: number): Samples => ({
    ...samples,
    from,
    to,
    frames: samples.frames.subarray(from * layout.words, to * layout.words),
  });
  const subject = { configuration: { design: found.top }, clockMHz: VCD_MHZ };
  return [...vcdOf({ layout, explored: Infinity, explore() {}, read }, subject, samples)]
    .map(([text]) => text)
    .join('');
}
