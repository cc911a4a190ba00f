// A design's own program as text that assembles again: where a person starts from.
import type { Machine, Program } from '../../model';
import { compile } from '../compile';
import { hasTarget, type Address, type Image, type Instruction } from '../image';
import { formatOperation, operationOf } from '../listing';
import { formatCall, INSTRUCTIONS } from './instruction-set';
import { inTurn } from './straight-run';

const INDENT = '    ';
const COMMENT_COLUMN = 30;

const commented = (code: string, comment: string): string =>
  `${code.padEnd(COMMENT_COLUMN - 2)}  # ${comment}`;

/** Hands out names, with a number after any that is asked for again. */
function namer(taken: string[]): (stem: string) => string {
  const used = new Set(taken);
  return (stem) => {
    let name = stem;
    for (let count = 2; used.has(name); count++) name = `${stem}_${count}`;
    used.add(name);
    return name;
  };
}

function registerNamer({ variables }: Image): (address: Address) => string {
  const unique = namer(variables.map(({ name }) => name));
  const temporaries = new Map<number, string>();
  return ({ slot, index }) => {
    const owner = variables.find(
      ({ slot: first, size = 1 }) => first <= slot && slot < first + size,
    );
    if (owner?.size)
      return `${owner.name}[${slot - owner.slot}${index === 'direct' ? '' : `^${index}`}]`;
    if (owner) return owner.name;
    if (!temporaries.has(slot)) temporaries.set(slot, unique(`T${temporaries.size + 1}`));
    return temporaries.get(slot)!;
  };
}

/** The thesis can jump on a set bit and on a counter of zero only, so their opposites take two. */
const OPPOSITES: Partial<Record<Instruction['jump'], string>> = {
  noBit: 'JmpKbitSet',
  more: 'JmpCounterZero',
};

function labelsOf({ instructions, blocks, schedules }: Image): Map<number, string> {
  const unique = namer([]);
  const targets = new Set(instructions.filter(hasTarget).map(({ immediate }) => immediate));
  const labels = new Map<number, string>();
  instructions.forEach(({ opens, shift }, address) => {
    const block = blocks.find(({ entry }) => entry === address);
    const before = instructions[address - 1]?.jump;
    if (block)
      labels.set(address, unique(schedules[block.schedule].name.toLowerCase().replace(/\W/g, '_')));
    else if (targets.has(address) || OPPOSITES[before])
      labels.set(address, unique(opens?.digit ? 'seek' : shift ? 'next_bit' : 'onward'));
  });
  return labels;
}

function controlLines(
  instruction: Instruction,
  address: number,
  labels: Map<number, string>,
): string[] {
  const { shift, counter, jump, immediate } = instruction;
  if (shift) return ['shift'];
  if (counter !== 'hold') return [counter === 'load' ? `setCounter(${immediate})` : 'decCounter'];
  const target = hasTarget(instruction) ? [labels.get(immediate)!] : [];
  const opposite = OPPOSITES[jump];
  if (opposite)
    return [formatCall(opposite, [labels.get(address + 1)!]), formatCall('Jmp', target)];
  return [formatCall(INSTRUCTIONS.find(({ control }) => control?.jump === jump)!.mnemonic, target)];
}

export function writeOut(machine: Machine, program: Program): string {
  const { image } = compile(inTurn(machine), program, { patience: 0 });
  const [nameOf, labels] = [registerNamer(image), labelsOf(image)];
  const operationAt = (address: number): { mnemonic: string; operands: string[]; note: string } => {
    const instruction = image.instructions[address];
    const [issue] = instruction.issues;
    const operation = operationOf(image, instruction, issue);
    const { destination, sources } = issue;
    const operands = [...(destination ? [destination] : []), ...sources].map(nameOf);
    const note = formatOperation(operation);
    if (operation.opcode === 'add' && operands[1] === operands[2])
      return { mnemonic: 'setZero', operands: operands.slice(0, 1), note: `${operation.name} = 0` };
    const { mnemonic } = INSTRUCTIONS.find(({ opcode }) => opcode === operation.opcode)!;
    return { mnemonic, operands, note };
  };
  // The second multiplier only ever works beside the first.
  const [, second] = machine.units.filter(({ purpose }) => purpose === 'multiplier');
  const isPartner = (address: number): boolean =>
    image.instructions[address].issues.some(({ unit }) => machine.units[unit] === second);

  const lines: string[] = [];
  for (let address = 0; address < image.instructions.length; address++) {
    const instruction = image.instructions[address];
    const { phase } = instruction;
    if (phase && phase !== image.instructions[address - 1]?.phase) lines.push('', `.${phase}`);
    const [label, block] = [
      labels.get(address),
      image.blocks.find(({ entry }) => entry === address),
    ];
    if (label) lines.push(block ? commented(`${label}:`, block.title) : `${label}:`);
    if (instruction.issues.length === 0) {
      lines.push(...controlLines(instruction, address, labels).map((each) => INDENT + each));
      continue;
    }
    const parts = [
      operationAt(address),
      ...(isPartner(address + 1) ? [operationAt(++address)] : []),
    ];
    const call = formatCall(
      parts.length > 1 ? 'mul2' : parts[0].mnemonic,
      parts.flatMap(({ operands }) => operands),
    );
    lines.push(commented(INDENT + call, parts.map(({ note }) => note).join(', ')));
  }
  return `${lines.slice(1).join('\n')}\n`;
}
