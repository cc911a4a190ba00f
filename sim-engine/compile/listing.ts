// Microcode as people read it.
import { formatAssignment, hasResult, type Machine } from '../model';
import {
  sourceUnit,
  type Address,
  type Image,
  type Instruction,
  type Issue,
  type Jump,
  type Operation,
} from './image';

export function formatOperation(operation: Operation): string {
  return operation.routing ? operation.name : formatAssignment(operation);
}

function formatAddress({ slot, index }: Address): string {
  return index === 'direct' ? `[${slot}]` : `[${slot}^${index}]`;
}

/**
 * "add.sub [40], [12], [13]": the unit, its operation if its id does not tell, and the slots. A
 * chained operand is named by its unit, and a result that is not stored is a dash.
 */
export function formatIssue(machine: Machine, issue: Issue): string {
  const { id, timings } = machine.units[issue.unit];
  const { opcode, squarings = '' } = timings[issue.timing];
  const result = issue.destination
    ? [formatAddress(issue.destination)]
    : hasResult(opcode)
      ? ['-']
      : [];
  const operands = issue.sources.map(
    (source, i) => machine.units[sourceUnit(machine, issue, i) ?? -1]?.id ?? formatAddress(source),
  );
  return `${id.startsWith(opcode) ? id : `${id}.${opcode}${squarings}`} ${[...result, ...operands].join(', ')}`;
}

export function formatControl({ shift, counter, jump, immediate }: Instruction): string {
  const when = (condition: string): string => `if ${condition} go to ${immediate}`;
  const jumps: Record<Jump, string> = {
    next: '',
    always: `go to ${immediate}`,
    bit: when('bit = 1'),
    noBit: when('bit = 0'),
    zero: when('zero'),
    nonzero: when('not zero'),
    more: when('counter ≠ 0'),
    done: when('counter = 0'),
    reuse: when('reuse'),
    call: `call ${immediate}`,
    return: 'return',
    halt: 'halt',
    refuse: 'halt and refuse',
  };
  const counting = { hold: '', load: `counter = ${immediate}`, decrement: 'counter − 1' }[counter];
  return [shift ? 'shift' : '', counting, jumps[jump]].filter(Boolean).join('; ');
}

export function operationOf(image: Image, instruction: Instruction, issue: Issue): Operation {
  return image.schedules[image.blocks[instruction.block!].schedule].operations[issue.operation];
}

export function formatListing(machine: Machine, image: Image): string {
  const lines = image.instructions.flatMap((instruction, address) => {
    const block = image.blocks[instruction.block ?? -1];
    const rows = [
      ...instruction.issues.map(
        (issue) =>
          `${formatIssue(machine, issue).padEnd(44)}# ${formatOperation(operationOf(image, instruction, issue))}`,
      ),
      formatControl(instruction),
    ].filter(Boolean);
    const margin = `${String(address).padStart(7)} ${String(instruction.cycles).padStart(7)}  `;
    return [
      ...(block?.entry === address
        ? ['', `# ${block.title}${instruction.moduloOrder ? ', modulo n' : ''}`]
        : []),
      ...(rows.length > 0 ? rows : ['wait']).map(
        (row, i) => (i === 0 ? margin : ' '.repeat(margin.length)) + row,
      ),
    ];
  });
  return ['address  cycles  unit.operation [result], [a], [b]', ...lines, ''].join('\n');
}
