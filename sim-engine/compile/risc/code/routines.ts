// A routine for each field operation. None of them branches, so each takes one time for all data.
import type { Field } from '../../../math';
import type { Index, Opcode, Shifter } from '../../../model';
import type { Extension } from '../isa';
import { allocate, type Routine } from './allocate';
import { combProduct } from './comb';
import { karatsubaProduct } from './karatsuba';
import { ALL_BITS, Kernel, type Word } from './kernel';
import { duration } from './line';
import { reduce } from './reduce';
import { squareByProduct, squareByTable } from './square';

/** Slots are so far apart, so an index goes into one bit of an address. */
export const SLOT_BYTES = 64;

/** The words of memory that stand in for a sequencer's registers. */
export const CELLS = {
  zero: 'is_zero',
  refused: 'refused',
  wayBack: 'way_back',
  counter: 'counter',
  position: 'position',
  /** What follows the scalar's last bit. */
  below: 'zeros',
  bits: 'scalar',
};

/** A word that holds the address of the slot `name`, or of its twin if the index is set. */
export interface Pointer {
  name: string;
  index: Index;
}

export const pointerLabel = ({ name, index }: Pointer): string => `${name}.${index}`;

export type RoutineName = Exclude<Opcode, 'sub' | 'half'> | 'shift';

export interface NamedRoutine extends Routine {
  label: string;
  purpose: string;
}

export type Routines = Record<RoutineName, NamedRoutine>;

/** How two field elements are multiplied. */
export type Multiplication = 'comb' | 'karatsuba';

/** All that the routines depend on. */
export interface FirmwareNeeds {
  extension: Extension;
  multiplication: Multiplication;
  field: Field;
  shifter: Shifter;
  pointers: Pointer[];
}

const operandWords = (kernel: Kernel): Word[] =>
  Array.from({ length: kernel.words }, (_, i) => kernel.operand('a', i));

/** Swaps or selects by rewriting pointers: no element moves, and nothing branches. */
function aim(kernel: Kernel, pointers: Pointer[], index: Index, flag: Word): void {
  const offset = kernel.shift(flag, Math.log2(SLOT_BYTES));
  for (const pointer of pointers.filter((each) => each.index === index)) {
    const address = kernel.xor(kernel.constant(pointer.name), offset);
    kernel.effect('sta', [address], { immediate: pointerLabel(pointer) });
  }
}

function bitAt(kernel: Kernel, position: Word): Word {
  const index = kernel.compute('asri', [position], ALL_BITS, { immediate: 5 });
  const address = kernel.add(kernel.shift(index, 2), kernel.constant(CELLS.bits));
  return kernel.compute('lsr', [kernel.load(address, 0, ALL_BITS), position], ALL_BITS);
}

function takeBit(kernel: Kernel, { pointers, shifter }: FirmwareNeeds, position: Word): void {
  kernel.effect('sta', [position], { immediate: CELLS.position });
  const word = bitAt(kernel, position);
  kernel.explain('Swap: the two points’ addresses, if the bit is set.');
  const bit = kernel.and(word, 1);
  aim(kernel, pointers, 'bit', bit);
  if (shifter.digits !== 'window') return;
  kernel.explain('Look up: the window’s other bits, inverted if the first is 0.');
  const inverted = kernel.compute('seqz', [bit], 1, { overwrites: 0 });
  const teeth = Array.from({ length: shifter.teeth }, (_, i) => {
    const below = kernel.compute('subi', [position], ALL_BITS, { immediate: shifter.teeth - i });
    return kernel.shift(kernel.xor(kernel.and(bitAt(kernel, below), 1), inverted), i);
  });
  aim(
    kernel,
    pointers,
    'column',
    teeth.reduce((a, b) => kernel.xor(a, b)),
  );
}

function writeRoutines(needs: FirmwareNeeds): Routines {
  const { extension, multiplication, field, shifter, pointers } = needs;
  const routine = (label: string, purpose: string, write: (k: Kernel) => void): NamedRoutine => {
    const kernel = new Kernel(extension, field.bits);
    write(kernel);
    return { label, purpose, ...allocate(kernel) };
  };
  const reduced = (label: string, purpose: string, product: (k: Kernel) => Word[]): NamedRoutine =>
    routine(label, purpose, (k) => k.deliver(reduce(k, field, product(k))));
  const multiplies = new Kernel(extension, field.bits).has('mulgf2');
  // A bit-serial mulgf2 is slower than four look-ups.
  const [square] = [
    reduced('square', 'a², a byte at a time from a table', squareByTable),
    ...(multiplies ? [reduced('square', 'a², a word at a time by mulgf2', squareByProduct)] : []),
  ].sort((a, b) => duration(a.lines, extension) - duration(b.lines, extension));

  return {
    sqr: square,
    add: routine('sum', 'a + b', (k) =>
      k.deliver(
        Array.from({ length: k.words }, (_, i) => k.xor(k.operand('a', i), k.operand('b', i))),
      ),
    ),
    copy: routine('copy', 'a', (k) => k.deliver(operandWords(k))),
    test: routine('test', 'notes whether a is zero', (k) => {
      const any = operandWords(k).reduce((a, b) => k.compute('or', [a, b], ALL_BITS));
      const zero = k.compute('seqz', [any], 1, { overwrites: 0 });
      k.effect('sta', [zero], { immediate: CELLS.zero });
      aim(k, pointers, 'zero', zero);
    }),
    load: routine('first_bit', 'takes a as the scalar, and its top bit', (k) => {
      operandWords(k).forEach((word, i) =>
        k.effect('sta', [word], { immediate: `${CELLS.bits}+${4 * i}` }),
      );
      takeBit(k, needs, k.constant(shifter.bits - 1));
    }),
    shift: routine('next_bit', 'takes the scalar’s next bit', (k) => {
      const position = k.compute('lda', [], ALL_BITS, { overwrites: 0, immediate: CELLS.position });
      takeBit(k, needs, k.compute('subi', [position], ALL_BITS, { immediate: 1 }));
    }),
    // It may be longer than a call reaches, so it comes last.
    mul:
      multiplication === 'comb'
        ? reduced('multiply', 'a·b, by a comb with 4-bit windows', combProduct)
        : reduced(
            'multiply',
            `a·b, by Karatsuba’s method on ${multiplies ? 'mulgf2' : 'words'}`,
            karatsubaProduct,
          ),
  };
}

/** A configuration is resolved many times over, and there are few curves and extensions. */
const written = new Map<string, Routines>();

export function fieldRoutines(needs: FirmwareNeeds): Routines {
  const key = JSON.stringify({ ...needs, field: needs.field.modulus.toString(16) });
  if (!written.has(key)) written.set(key, writeRoutines(needs));
  return written.get(key)!;
}
