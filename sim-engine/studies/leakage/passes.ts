// Which stretch of a run works on which bits of its secret.
import {
  outlineOf,
  spanAt,
  type BlockSpan,
  type Iteration,
  type Outline,
  type Run,
  type Span,
} from '../../simulate';
import { passesOf } from '../compare/alignment';
import { isBlinded, loopOf, type Attack } from './victim';

export interface KeyPass extends Span {
  /** Of its lowest bit. */
  position: number;
  /** From the top. For a NAF it is one mark: 1 if the pass adds, and 0 if it only doubles. */
  bits: number[];
  /** Tells a NAF's passes of one length apart. The neutral element and the input point have few bits set. */
  look?: string;
}

/** A window's loop leaves some bits to the code before it, and the lowest to the code after it. */
function windowPasses(run: Run, { phases }: Outline, loop: Iteration[]): KeyPass[] {
  const phase = spanAt(phases, loop[0].from);
  const spans = [
    { from: phase.from, to: loop[0].from },
    ...loop,
    { from: loop.at(-1)!.to, to: phase.to },
  ];
  let position = run.processor.machine.shifter.bits;
  const passes = spans.map(({ from, to }, i) => {
    const bits = [];
    const [first, last] = [from, to - 1].map((cycle) => run.stepAt(cycle));
    for (let index = first.index; index <= last.index && from < to; index++) {
      const { instruction, bit } = run.step(index);
      if (instruction.shift) bits.push(bit);
    }
    if (i === spans.length - 1 && position === bits.length + 1) bits.push(last.bit);
    return { from, to, bits, position: (position -= bits.length) };
  });
  return passes.filter(({ bits }) => bits.length > 0);
}

/** One for each digit. The cycles of the branches between them belong to none. */
function nafPasses(run: Run, { blocks }: Outline, loop: Iteration[]): KeyPass[] {
  const byCounter = new Map<number, BlockSpan[]>();
  for (const block of blocks.filter(({ from }) => from >= loop[0].from && from < loop.at(-1)!.to)) {
    const { counter } = run.stepAt(block.from);
    byCounter.set(counter, [...(byCounter.get(counter) ?? []), block]);
  }
  let isNeutral = loop[0].digit!.value === 0;
  return [...byCounter].map(([counter, own]) => {
    const adds = own.some(({ schedule }) => schedule.role === 'add');
    const look = [isNeutral, ...own.map(({ use }) => use.title)].join();
    isNeutral &&= !adds;
    const [from, to] = [own[0].from, own.at(-1)!.to];
    return { from, to, position: counter - 1, bits: [Number(adds)], look };
  });
}

/** From the top. A comb has none, and nor has a run that ended before its loop. */
export function keyPasses(run: Run, outline: Outline = outlineOf(run)): KeyPass[] {
  const [kind, loop] = [loopOf(run.processor), passesOf(outline)];
  if (kind === 'comb' || loop.length === 0) return [];
  if (kind === 'window') return windowPasses(run, outline, loop);
  if (kind === 'naf') return nafPasses(run, outline, loop);
  return loop.map(({ from, to, digit }) => ({
    from,
    to,
    position: digit!.position,
    bits: [digit!.value],
  }));
}

/** What an attack has to find: the bits that this run scans. Many blinded runs have only the key in common. */
export function keyBits(
  { run, outline }: { run: Run; outline: Outline },
  attack: Attack = 'read',
): number[] {
  const scanned = keyPasses(run, outline).flatMap(({ bits }) => bits);
  const { job, curve } = run.processor;
  if (attack === 'read' || !isBlinded(run.processor)) return scanned;
  const key = job.scalar % curve.order!;
  return scanned.map((_, i) => Number((key >> BigInt(scanned.length - 1 - i)) & 1n));
}
