// Area and clock on a 7-series FPGA without synthesising: the sum of fitted costs for each part.
import { QUANTITIES, type Quantity, type Resources, type Terms } from '../../model';
import type { Processor } from '../../designs';
import { partsOf, systemPart, type CostedPart } from './parts';
import { periodTerms, type PathShape } from './period';
import { TERMS } from './terms';
import fitted from './coefficients.json';

export interface Estimate {
  resources: Resources;
  /** From logic depth alone: nothing was placed or routed. A person's own unit leaves it unknown. */
  MHz?: number;
}

export interface Coefficients {
  modules: Record<string, Terms>;
  periods: Record<PathShape, number[]>;
}

type Estimable = Pick<Processor, 'machine' | 'system' | 'noHardware'>;

const dot = (a: number[] = [], b: number[] = []): number =>
  a.reduce((sum, term, i) => sum + term * b[i], 0);

export function costOf(
  { module, parameters, area }: CostedPart,
  quantity: Quantity,
  { modules }: Coefficients,
): number {
  if (area) return quantity === 'ns' ? 0 : area[quantity];
  return dot(TERMS[module](parameters)[quantity], modules[module][quantity]);
}

/** Or a sentence that says why there is none. */
export function estimateOf(
  { machine, system, noHardware }: Estimable,
  coefficients: Coefficients = fitted,
): Estimate | string {
  const brought = machine.units.flatMap(({ own }) => own ?? []);
  const unknown = brought.find(({ area }) => !area);
  if (unknown) return `No estimate: the area of your ${unknown.which} is not known.`;
  if (noHardware && brought.length === 0) return `No estimate. ${noHardware}`;
  if (machine.units.every(({ purpose }) => purpose === 'host'))
    return 'No estimate: this is software alone.';
  const parts = partsOf(machine);
  const cost = (part: CostedPart, quantity: Quantity): number =>
    costOf(part, quantity, coefficients);
  const odd =
    parts.find(({ module, area }) => !area && !(module in coefficients.modules)) ??
    parts.find((part) => QUANTITIES.some((name) => Number.isNaN(cost(part, name))));
  if (odd) return `No estimate: ${odd.module} has not been calibrated.`;

  const total = (name: keyof Resources): number => {
    const core = parts.reduce((sum, part) => sum + cost(part, name), 0);
    if (system?.kind !== 'multi-core') return core;
    return system.cores * core + cost(systemPart(system.cores), name);
  };
  const { shape, terms } = periodTerms(machine, parts, (part) => cost(part, 'ns'));
  return {
    resources: {
      luts: Math.round(total('luts')),
      flipFlops: Math.round(total('flipFlops')),
      dsps: Math.round(total('dsps')),
      brams: Math.round(2 * total('brams')) / 2,
    },
    MHz:
      brought.length > 0
        ? undefined
        : Number((1000 / dot(terms, coefficients.periods[shape])).toPrecision(3)),
  };
}
