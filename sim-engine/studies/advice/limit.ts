// Where a run's cycles go, in one sentence.
import { formatPercent } from '../../base';
import { isSerial, saturationOf, type Machine, type SystemRun } from '../../model';
import { usageIn, type Outline, type UnitState } from '../../simulate';

/** What is known of the run that advice is about. */
export interface Observed {
  machine: Machine;
  outline: Outline;
  cycles: number;
  system?: SystemRun;
}

/** Multipliers that work for this share of a run leave little to gain from feeding them better. */
export const MOSTLY = 0.75;

/** A smaller share of a run is not what limits it. */
const MUCH = 1 / 3;
const NOTABLE = 0.05;

const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);

/** The share of the run that the units of one purpose spend in a state, on average. */
export function sharesOf(
  { machine, outline, cycles }: Observed,
  purpose: Machine['units'][number]['purpose'],
): (state: UnitState) => number {
  const usage = usageIn(machine, outline, { from: 0, to: cycles }).filter(
    (_, unit) => machine.units[unit].purpose === purpose,
  );
  return (state) => sum(usage.map((each) => each[state])) / (usage.length * cycles || 1);
}

function inSoftware({ machine, outline, cycles }: Observed): string {
  const products = outline.blocks
    .flatMap(({ schedule }) => schedule.operations)
    .map(({ unit, timing }) => machine.units[unit].timings[timing])
    .filter(({ opcode }) => opcode === 'mul');
  const share = sum(products.map(({ latency }) => latency)) / cycles;
  return `The processor does one thing at a time, and its products take ${formatPercent(share)} of the cycles.`;
}

/** Each continues "… and spend 20 % …". */
function waitsOn({ sequencer }: Machine): Partial<Record<UnitState, string>> {
  return {
    operand: 'waiting for operands, which the formula makes one after another',
    port: 'waiting for a memory port or a bus that is in use',
    overwrite: 'waiting for a slot whose value is still needed',
    issue: isSerial(sequencer)
      ? 'waiting, since nothing starts until the instruction before it has finished'
      : 'waiting for the sequencer to issue other operations',
    finished: 'idle, with no product left to start until the formula ends',
    control: 'idle between formulas',
  };
}

export function describeLimit(observed: Observed): string {
  const { machine, system } = observed;
  if (system?.scaling.parameter === 'cores' && system.scaling.current >= saturationOf(system))
    return `The one divider sets the pace: ${saturationOf(system)} cores keep it busy, and any more only queue for it.`;
  const count = machine.units.filter(({ purpose }) => purpose === 'multiplier').length;
  if (count === 0) return inSoftware(observed);

  const share = sharesOf(observed, 'multiplier');
  const [they, work, spend] =
    count > 1 ? [`${count} multipliers`, 'work', 'spend'] : ['multiplier', 'works', 'spends'];
  const busy = formatPercent(share('busy'));
  const host = sharesOf(observed, 'host');
  const [moving, computing] = [host('transfer'), host('busy')];
  const besides =
    computing >= NOTABLE ? ` and computes in software for ${formatPercent(computing)}` : '';
  if (moving + computing > Math.max(share('busy'), MUCH))
    return `The host moves words over the bus for ${formatPercent(moving)} of the cycles${besides}, while the ${they} ${work} for only ${busy}.`;

  const working = `${system?.scaling.parameter === 'cores' ? 'In each core, the' : 'The'} ${they} ${work} for ${busy} of the cycles`;
  if (share('busy') >= MOSTLY) return `${working}, so the products themselves set the pace.`;
  const [[state, waiting]] = (Object.entries(waitsOn(machine)) as [UnitState, string][]).sort(
    ([a], [b]) => share(b) - share(a),
  );
  return `${working}, and ${spend} ${formatPercent(share(state))} ${waiting}.`;
}
