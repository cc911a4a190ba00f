// Learns what a person's module is, by reading it and by running it, and tests it hard.
import { loadModel } from '../../../wasm/model';
import { describeField, toHex, type Field } from '../../math';
import { portFor, type ModulePort } from '../../model';
import { fieldKey, type Findings, type UnitSource } from '../../designs';
import { compileNetlist, type NetlistModel } from '../netlist/compile';
import { answerer, type Arithmetic } from './arithmetic';
import { findHandshake, findInterval, widthsOf, type Attempt } from './handshake';
import { diagnose, type Trial } from './mistakes';
import { vectorsFor } from './operands';
import { modulusBitsOf } from './other-moduli';
import { constantOf, type Parameters } from './parameters';
import { readModule, type UnitTools } from './read';
import { recordWaves, type UnitWaves } from './record';
import { UnitRig } from './rig';
import { wiringsOf, type Guess } from './roles';
import { findUnit, refuse } from './sources';

/** In hexadecimal. */
export interface Example {
  a: string;
  b?: string;
}

export interface Failure extends Example {
  expected: string;
  /** Null if it never finished. */
  got: string | null;
  /** How many of the vectors failed. */
  count: number;
  hint?: string;
}

export interface Verdict {
  /** For a wrong unit, as far as they could be measured. */
  found: Findings;
  vectors: number;
  /** Whether those were all the operands that there are. */
  exhaustive: boolean;
  failed: Failure | null;
  /** Where its latency depends on its operands: the quickest and the slowest. */
  leak?: (Example & { latency: number })[];
  /** Of the failure, or else of its slowest operation. */
  waves: UnitWaves;
}

export interface Examination {
  /** The modules that could be the top. The first is taken. */
  tops: string[];
  setAside: string[];
  /** Those that were set, by the person or for the field. */
  parameters: Parameters;
  /** All of them, with their values. */
  settings: Parameters;
  ports: Guess[];
  /** Exactly one of these two is present. */
  question?: string;
  verdict?: Verdict;
}

const MOST_HANGS = 3;

function requireWidth(ports: ModulePort[], field: Field): void {
  const narrow = ports.find(
    ({ role, bits }) => ['a', 'b', 'modulus', 'result'].includes(role) && bits < field.bits,
  );
  if (narrow)
    refuse(
      `${narrow.name} has ${narrow.bits} bits, too few for ${describeField(field)}, and no parameter was found that widens it. Choose a smaller curve, or set the parameter yourself.`,
    );
}

/** What the person asks for, else what it is seen to do, else what its name suggests. */
function arithmeticOf(
  { does, shift }: UnitSource,
  { match, isRecognised, rig }: Attempt,
  top: string,
): Arithmetic {
  const { operands } = widthsOf(rig.wiring);
  const named =
    operands.length < 2 ? 'square' : shift || /mont/i.test(top) ? 'montgomery' : 'multiply';
  const wanted = does ?? (isRecognised && (!shift || match.shift) ? match.does : named);
  if (operands.length < 2 && wanted !== 'square')
    refuse(`It has one operand, so it cannot ${wanted === 'montgomery' ? 'multiply' : wanted}.`);
  const seen = isRecognised && match.does === wanted ? match.shift : undefined;
  if (wanted === 'montgomery') return { does: wanted, shift: shift ?? seen ?? operands[0] };
  if (shift && wanted !== 'square')
    refuse(`A shift belongs to a Montgomery product, not to “${wanted}”.`);
  return { does: wanted, shift: shift || seen };
}

function runTrials({ rig, limit }: Attempt, arithmetic: Arithmetic, field: Field): Trial[] {
  const answer = answerer(arithmetic, field);
  const trials: Trial[] = [];
  let hangs = 0;
  rig.reset();
  for (const operands of vectorsFor(arithmetic, field)) {
    const outcome = rig.alone(operands, limit);
    trials.push({ operands, expected: answer(operands), ...outcome });
    if (outcome.got !== undefined) continue;
    if (++hangs === MOST_HANGS) break;
    rig.reset();
  }
  return trials;
}

/** Throws an InputError if the module cannot be read or simulated. */
export async function examineUnit(
  source: UnitSource,
  field: Field,
  tools: UnitTools = {},
): Promise<Examination> {
  const unit = findUnit(source);
  const { setAside, rivals } = unit;
  const tops = [unit.top, ...rivals];
  if (rivals.length > 0)
    return {
      tops,
      setAside,
      parameters: {},
      settings: {},
      ports: [],
      question: `Which of ${new Intl.ListFormat('en-GB').format(tops)} is the unit?`,
    };
  const { netlist, ports, parameters, defaults, top, sources, systemVerilog, translation } =
    await readModule(unit, source, field, tools);
  const settings = {
    ...Object.fromEntries(defaults.map(([name, value]) => [name, constantOf(value)])),
    ...parameters,
  };
  const wirings = wiringsOf(ports);
  if (typeof wirings === 'string')
    return { tops, setAside, parameters, settings, ports, question: wirings };
  requireWidth(wirings[0], field);

  tools.progress?.({ stage: 'test', doing: 'Finding out what it computes' });
  const compiled = compileNetlist(netlist, portFor({ ports: wirings[0] }, 'clock')?.name);
  const model = (await loadModel(compiled.bytes)) as NetlistModel;
  const attempt = findHandshake(
    wirings,
    (wiring) => new UnitRig(model, compiled.ports, wiring, field),
    field,
  );
  const { rig, isRecognised, limit } = attempt;
  const { wiring } = rig;
  const arithmetic = arithmeticOf(source, attempt, top);

  tools.progress?.({ stage: 'test', doing: 'Testing it' });
  const trials = runTrials(attempt, arithmetic, field);
  const byLatency = trials
    .filter(({ got }) => got !== undefined)
    .sort((a, b) => a.latency - b.latency);
  const [quickest, slowest] = [byLatency[0] ?? trials[0], byLatency.at(-1) ?? trials[0]];
  const { latency } = slowest;
  const constantTime = !rig.hasDone || quickest.latency === latency;
  const count = trials.filter(({ got, expected }) => got !== expected).length;
  const pace = count === 0 ? findInterval(rig, trials, latency, constantTime) : undefined;
  if (count === 0 && !pace)
    refuse(
      'It is right on its own, but not when operations follow each other on a fixed schedule. Check which port starts it, and which says that it is done.',
    );
  const setting = {
    arithmetic,
    field,
    widths: widthsOf(wiring),
    isRecognised,
    hasModulus: !!portFor(wiring, 'modulus'),
  };
  const mistake = count > 0 ? diagnose(trials, setting) : undefined;

  const hex = (value: bigint): string => toHex(value, field.bits);
  const example = ({ operands: [a, b] }: Trial): Example => ({
    a: hex(a),
    ...(portFor(wiring, 'b') && { b: hex(b) }),
  });
  const shown = mistake?.trial ?? slowest;
  const found: Findings = {
    field: fieldKey(field),
    top,
    parameters: translation ? {} : parameters,
    ports: wiring.ports,
    handshake: { ...wiring.handshake, ...(pace?.holds && { holds: true }) },
    files: Object.keys(unit.files),
    sources,
    systemVerilog,
    translation,
    ...arithmetic,
    latency,
    interval: pace?.interval ?? Math.max(1, latency),
    constantTime,
  };
  const modulusBits = mistake ? undefined : modulusBitsOf(attempt, found, field);
  const verdict: Verdict = {
    found: { ...found, ...(modulusBits && { modulusBits }) },
    vectors: trials.length,
    exhaustive: field.bits <= 8,
    failed: mistake
      ? {
          ...example(shown),
          expected: hex(shown.expected),
          got: shown.got === undefined ? null : hex(shown.got),
          count,
          hint: mistake.hint,
        }
      : null,
    leak: constantTime
      ? undefined
      : [quickest, slowest].map((each) => ({ ...example(each), latency: each.latency })),
    waves: recordWaves(
      rig,
      model,
      netlist,
      compiled,
      shown,
      trials.slice(0, trials.indexOf(shown)),
      limit,
    ),
  };
  return {
    tops,
    setAside,
    parameters,
    settings,
    ports: wiring.ports.map((port, i) => ({ ...port, input: ports[i].input })),
    verdict,
  };
}
