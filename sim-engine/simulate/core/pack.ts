// Lays an image out in 32-bit words, field for field as image.hpp declares them.
import { writeLimbs } from '../../math';
import {
  arithmeticOf,
  claims,
  readsWholeSlots,
  tapsOf,
  INDEXES,
  OPCODES,
  slotBits,
  writtenMemories,
  type Arithmetic,
  type Machine,
} from '../../model';
import {
  COUNTER_ACTIONS,
  encodingOf,
  JUMPS,
  MOST_PHASES,
  phaseNumber,
  sourcePort,
  sourceUnit,
  type Address,
  type Image,
  type Issue,
} from '../../compile';

const MAX_LIMBS = 18;

const packAddress = (address?: Address): number[] =>
  address ? [address.slot, INDEXES.indexOf(address.index)] : [0, 0];

const isIndexed = (address?: Address): boolean => !!address && address.index !== 'direct';

/** If it `cuts`, a product reads only as many bits of each operand as the field has. */
export function packArithmetic({ field, montgomeryBits }: Arithmetic, cuts = false): number[] {
  const modulus = new Uint32Array(MAX_LIMBS);
  writeLimbs(field.modulus, modulus, 0, MAX_LIMBS);
  return [Number(field.kind === 'binary'), field.bits, montgomeryBits, Number(cuts), ...modulus];
}

export function packImage(machine: Machine, image: Image): Uint32Array {
  const { arithmetics, slots, memories, shifter, units } = machine;
  const chainCell = (unit: number): number => memories.length * slots + unit;
  const claimRows: number[][] = [];
  const tables = units.map((own, unit) => {
    const feedsUnits = units.some(({ links }) => links.some(({ from }) => from === unit));
    return own.timings.map((timing) => {
      const { opcode, arithmetic = 0, squarings = 1, latency, write } = timing;
      const held = claims(machine, unit, timing);
      const head = [
        OPCODES.indexOf(opcode),
        arithmetic,
        squarings,
        latency,
        claimRows.length,
        held.length,
      ];
      const written = writtenMemories(machine, own, timing);
      for (const { resource, from, to, sharedOperand = -1 } of held)
        claimRows.push([resource, from, to, sharedOperand + 1]);
      const shares = timing.holds.some(({ shared }) => shared);
      return { head, tail: [write?.from ?? 0, written, feedsUnits ? chainCell(unit) : 0], shares };
    });
  });

  const packSource = (issue: Issue, operand: number): number[] => {
    const address = packAddress(issue.sources[operand]);
    const unit = sourceUnit(machine, issue, operand);
    if (unit !== undefined) return [...address, chainCell(unit), 0, 0];
    const { from, to } = units[issue.unit].timings[issue.timing].reads[operand];
    const { memory } = machine.ports[sourcePort(machine, issue, operand)!];
    return [...address, memory * slots, from, to];
  };

  const issueRows: number[][] = [];
  const instructionRows = image.instructions.map((instruction) => {
    const { issues, cycles, shift, counter, jump, immediate, phase } = instruction;
    const first = issueRows.length;
    let sharesIndexed = false;
    for (const issue of issues) {
      const { sources, destination } = issue;
      const { head, tail, shares } = tables[issue.unit][issue.timing];
      sharesIndexed ||= shares && sources.some(isIndexed);
      issueRows.push([
        ...head.with(1, head[1] + (instruction.moduloOrder ? arithmetics.length : 0)),
        Number(sources.some(isIndexed) || isIndexed(destination)),
        ...packSource(issue, 0),
        ...packSource(issue, sources.length - 1),
        ...packAddress(destination),
        ...tail,
      ]);
    }
    return [
      ...[first, issues.length, cycles, Number(shift)],
      ...[COUNTER_ACTIONS.indexOf(counter), JUMPS.indexOf(jump), immediate],
      ...[phase ? phaseNumber(image, phase) : MOST_PHASES, Number(sharesIndexed)],
    ];
  });

  const cuts =
    !!shifter.clamp && !readsWholeSlots(machine) && slotBits(machine) > machine.field.bits;
  const fields = [false, ...(machine.order ? [true] : [])].flatMap((moduloOrder) =>
    arithmetics.map((_, arithmetic) =>
      packArithmetic(arithmeticOf(machine, { arithmetic }, moduloOrder), cuts),
    ),
  );
  const { length, first, pitch, signed } = tapsOf(shifter, slotBits(machine));
  const sections = [fields, claimRows, issueRows, instructionRows];
  const header = [
    ...[slotBits(machine), slots, memories.length, units.length],
    ...[length, shifter.teeth, first, pitch, Number(signed), shifter.clamp ?? 0],
    2 ** encodingOf(machine).immediateBits - 1,
    ...sections.map((rows) => rows.length),
  ];
  const rows = [header, ...sections.flat()];
  const words = new Uint32Array(rows.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const row of rows) words.set(row, (at += row.length) - row.length);
  return words;
}
