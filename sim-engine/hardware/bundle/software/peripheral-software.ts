// The host's side of a peripheral: the image as a C function and as a Python table, over field
// operations that are written by hand.
import { busyWindow, type Machine } from '../../../model';
import { LAMBDA } from '../../../algorithms';
import { COMMAND_MAP, commandCode } from '../../../units';
import {
  formatOperation,
  hasTarget,
  operationOf,
  type Address,
  type Instruction,
} from '../../../compile';
import type { Processor } from '../../../designs';
import { constantSlots, fixedConstants, inputParts, outputSlots } from '../../../simulate';
import { wipeCycles } from '../../verilog/wire-wiper';
import { cWords, hex, pythonList, source, type Software } from './definitions';

const WAITS = ['nops', 'polling', 'interrupt'];

interface Call {
  name: string;
  /** The result's first. */
  operands: Address[];
  comment: string;
}

function peripheralConstants({ host, units }: Machine): Record<string, number> {
  const peripheral = host!.peripheral!;
  if (peripheral.kind === 'multipliers') {
    const { from, to } = busyWindow(
      units.find(({ purpose }) => purpose === 'multiplier')!.timings[0],
    );
    return { PRODUCT_CYCLES: to - from };
  }
  const { datapath, delays } = peripheral;
  const commands = datapath.units.flatMap(({ timings }, unit) =>
    timings.flatMap(({ opcode, latency, retired }, i) =>
      retired
        ? []
        : [
            [opcode.toUpperCase(), commandCode(datapath, unit, i)],
            [`${opcode.toUpperCase()}_CYCLES`, latency],
          ],
    ),
  );
  return {
    SLOT_BYTES: COMMAND_MAP.SLOT_BYTES,
    ...Object.fromEntries(commands),
    PAIR_DELAY: delays.follow,
    SHARED_DELAY: delays.followShared,
  };
}

/** Each instruction's calls. The two products of a pair make one call, at the second. */
function callsOf({ machine, image }: Processor): Call[][] {
  let lead: Call | undefined;
  return image.instructions.map((instruction) =>
    instruction.issues.flatMap((issue): Call[] => {
      const { opcode, part } = machine.units[issue.unit].timings[issue.timing];
      const operands = [...(issue.destination ? [issue.destination] : []), ...issue.sources];
      const comment = formatOperation(operationOf(image, instruction, issue));
      const own = { name: opcode, operands, comment };
      if (!part) return [own];
      if (part.startsWith('lead')) return ((lead = own), []);
      return [
        {
          name: 'mul_pair',
          operands: [...lead!.operands, ...operands],
          comment: `${lead!.comment}; ${comment}`,
        },
      ];
    }),
  );
}

const pointSlots = ({ image }: Processor): number[] =>
  inputParts(image).flatMap(({ element, slot }) => (element ? slot : []));

/** `returns` are the addresses that follow a call. */
function controlOf(
  { shift, counter, jump, immediate }: Instruction,
  address: number,
  returns: number[],
): string[] {
  const conditions: Partial<Record<Instruction['jump'], string>> = {
    bit: 'BIT',
    noBit: '!BIT',
    zero: 'zero',
    nonzero: '!zero',
    more: 'counter != 0',
    done: 'counter == 0',
  };
  const jumps = {
    next: [],
    always: [`goto at_${immediate};`],
    call: [`back = ${address + 1};`, `goto at_${immediate};`],
    return: returns.map((each) => `if (back == ${each}) goto at_${each};`),
    halt: ['goto done;'],
    refuse: ['return LADDERSCOPE_REFUSED;'],
  }[jump as string];
  if (!jumps && !conditions[jump])
    throw new Error(`A driver cannot be written for the jump "${jump}".`);
  return [
    ...(shift ? ['position--;'] : []),
    ...{ hold: [], load: [`counter = ${immediate};`], decrement: ['counter--;'] }[counter],
    ...(jumps ?? [`if (${conditions[jump]}) goto at_${immediate};`]),
  ];
}

function programBody(processor: Processor): string {
  const { machine, image, curve } = processor;
  const slot = ({ slot: number, index }: Address): string =>
    index === 'direct'
      ? `${number}`
      : `${number} ^ ${index === 'zero' ? index : index.toUpperCase()}`;
  const returns = image.instructions.flatMap(({ jump }, address) =>
    jump === 'call' ? address + 1 : [],
  );
  const targets = new Set([
    ...returns,
    ...image.instructions.filter(hasTarget).map(({ immediate }) => immediate),
  ]);
  const calls = callsOf(processor);
  const loaded = calls
    .flat()
    .flatMap(({ name, operands }) => (name === 'load' ? operands[0].slot : []));
  const constants = fixedConstants(processor).filter(({ slot }) => loaded.includes(slot));
  const scanned = constants.map(({ slot }) => slot);
  const statementOf = ({ name, operands, comment }: Call): string =>
    name === 'load'
      ? `digits = ${scanned.includes(operands[0].slot) ? `constant_${operands[0].slot}` : 'scalar'}, position = ${machine.shifter.bits - 1};`
      : `${name === 'test' ? 'zero = ' : ''}${name}(${operands.map(slot).join(', ')}); /* ${comment} */`;
  const statements = [
    ...(returns.length > 0 ? ['int back = 0;'] : []),
    ...constants.map(
      ({ slot, value }) =>
        `static const uint32_t constant_${slot}[] = ${cWords(value, curve.scalarBits)};`,
    ),
    ...constantSlots(processor).map(
      (each) =>
        `put(${each.slot}, ${each.name === LAMBDA ? 'lambda' : `(const uint32_t[])${cWords(each.value, curve.field.bits)}`}); /* ${each.meaning} */`,
    ),
    ...pointSlots(processor).map((each, i) => `put(${each}, point->coordinate[${i}]);`),
    ...image.instructions.flatMap((instruction, address) => {
      const block = image.blocks[instruction.block ?? -1];
      return [
        ...(targets.has(address) ? [`at_${address}:`] : []),
        ...(block?.entry === address ? [`/* ${block.title} */`] : []),
        ...calls[address].map(statementOf),
        ...controlOf(instruction, address, returns),
      ];
    }),
    'done:',
    'if (zero) return LADDERSCOPE_INFINITY;',
    ...outputSlots(processor).map((each, i) => `get(${each.slot}, result->coordinate[${i}]);`),
    'return LADDERSCOPE_POINT;',
  ];
  return statements.map((line) => (line.endsWith(':') ? `${line}\n` : `  ${line}\n`)).join('');
}

function programTable(processor: Processor): string {
  const calls = callsOf(processor);
  return pythonList(
    processor.image.instructions.map(({ shift, counter, jump, immediate }, address) => {
      const own = calls[address].map(({ name, operands }) => [
        name,
        ...operands.map(({ slot, index }) => [slot, index]),
      ]);
      return JSON.stringify([own, Number(shift), counter, jump, immediate]).replaceAll(',', ', ');
    }),
  );
}

export function peripheralSoftware(processor: Processor): Software {
  const { machine } = processor;
  const { peripheral, wait } = machine.host!;
  return {
    numbers: {
      SLOTS: machine.slots,
      TEETH: machine.shifter.teeth,
      WIPE_CYCLES: peripheral!.kind === 'datapath' ? wipeCycles(peripheral!.datapath) : 1,
      MULTIPLIERS: machine.units.filter(({ purpose }) => purpose === 'multiplier').length,
      ...peripheralConstants(machine),
    },
    c: {
      ...Object.fromEntries(WAITS.map((each, i) => [each.toUpperCase(), i])),
      WAIT: `LADDERSCOPE_${wait!.toUpperCase()}`,
    },
    python: {
      SHIFTER_BITS: machine.shifter.bits,
      POINT_SLOTS: `[${pointSlots(processor).join(', ')}]`,
      RESULT_SLOTS: `[${outputSlots(processor)
        .map(({ slot }) => slot)
        .join(', ')}]`,
      CONSTANTS: pythonList(
        fixedConstants(processor).map(({ slot, value }) => `(${slot}, ${hex(value)})`),
      ),
      PROGRAM: programTable(processor),
    },
    files: {
      'ladderscope.c': source('c/peripheral.c'),
      'operations.h': source(`c/${peripheral!.kind}.h`),
      'program.h': programBody(processor),
      'device.py': source('python/peripheral.py'),
      'operations.py': source(`python/${peripheral!.kind}.py`),
    },
  };
}
