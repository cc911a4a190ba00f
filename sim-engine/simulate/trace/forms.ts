// What each value of a run stands for. A value's form follows from the operations that made it, and
// not from the slot that it lies in, since slots are lent.
import { memoise } from '../../base';
import { invertMod } from '../../math';
import { arithmeticOf, hasMontgomeryForm } from '../../model';
import type { Run } from './run';

/** As a run begins. What an earlier run left behind is in the program's own form. */
function slotFactors({ processor: { machine, image } }: Run): number[] {
  const factors = Array<number>(machine.slots).fill(0);
  for (const { slot, size = 1, exchange } of image.variables) {
    const loaded = exchange?.kind === 'constant' ? exchange.montgomeryBits : 0;
    factors.fill(
      exchange ? (loaded ?? 0) : machine.arithmetics[0].montgomeryBits,
      slot,
      slot + size,
    );
  }
  return factors;
}

/** Returns a function from a source to the n for which it is stored times 2^n. */
const factorsOf = memoise((run: Run): ((source: number) => number) => {
  const { machine } = run.processor;
  const [initial, rows] = [slotFactors(run), new Int32Array(run.rows)];
  const factorOf = (source: number): number =>
    source < 0 ? initial[(-1 - source) % machine.slots] : rows[source];
  for (let row = 0; row < run.rows; row++) {
    const { timing } = run.executed(row);
    const [a, b] = [factorOf(run.source(row, 0)), factorOf(run.source(row, 1))];
    if (timing.opcode === 'mul' || timing.opcode === 'sqr')
      rows[row] = a + b - arithmeticOf(machine, timing).montgomeryBits;
    // Zero is the same in every form, so it takes that of the other term.
    else rows[row] = a !== b && run.value(run.source(row, 0)) === 0n ? b : a;
  }
  return factorOf;
});

/** The n for which a source is stored times 2^n. */
export const formBits = (run: Run, source: number): number =>
  hasMontgomeryForm(run.processor.machine) ? factorsOf(run)(source) : 0;

function isModuloOrder(run: Run, source: number): boolean {
  if (source >= 0) return run.executed(source).moduloOrder;
  const { machine, image } = run.processor;
  const { exchange } =
    image.variables.find(({ slot }) => slot === (-1 - source) % machine.slots) ?? {};
  return exchange?.kind === 'constant' && !!exchange.moduloOrder;
}

const inverses = memoise<Run, Map<string, bigint>>(() => new Map());

/** The number that a source stands for: its value, out of any Montgomery form. */
export function plainValue(run: Run, source: number): bigint {
  const { machine } = run.processor;
  const stored = run.value(source);
  const bits = stored === 0n ? 0 : formBits(run, source);
  if (bits === 0) return stored;
  const modulus = isModuloOrder(run, source) ? machine.order! : machine.field.modulus;
  if (bits < 0) return (stored << BigInt(-bits)) % modulus;
  const [known, key] = [inverses(run), `${bits} ${modulus}`];
  if (!known.has(key)) known.set(key, invertMod(1n << BigInt(bits), modulus));
  return (stored * known.get(key)!) % modulus;
}
