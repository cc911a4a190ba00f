// Puttmann et al.'s resource efficiency, RE = T^α · E^β · A^γ, against the first of some variants.
import { DESIGNS, EFFICIENCY_VARIANTS, type Exponents } from '../../designs';
import type { Candidate } from './space';

export interface Costs {
  microseconds: number;
  milliwatts: number;
  squareMicrometres: number;
}

export const microjoulesOf = ({ microseconds, milliwatts }: Costs): number =>
  (microseconds * milliwatts) / 1000;

export function efficiencies(variants: Costs[], [time, energy, area]: Exponents): number[] {
  const [base] = variants;
  return variants.map(
    (each) =>
      (each.microseconds / base.microseconds) ** time *
      (microjoulesOf(each) / microjoulesOf(base)) ** energy *
      (each.squareMicrometres / base.squareMicrometres) ** area,
  );
}

/** The variants that there is a design for, which can therefore be run. */
export function modelledVariants(): Candidate[] {
  return EFFICIENCY_VARIANTS.map(({ choice }) => choice).filter(({ design }) =>
    DESIGNS.some(({ id }) => id === design),
  );
}

/** The published area and power, with our cycles at the paper's clock. Undefined until all have run. */
export function ourCosts(
  cyclesOf: (variant: Candidate) => number | undefined,
): Costs[] | undefined {
  const costs = EFFICIENCY_VARIANTS.flatMap(({ choice, MHz, milliwatts, squareMicrometres }) => {
    const cycles = cyclesOf(choice);
    return cycles === undefined
      ? []
      : { microseconds: cycles / MHz, milliwatts, squareMicrometres };
  });
  return costs.length === EFFICIENCY_VARIANTS.length ? costs : undefined;
}
