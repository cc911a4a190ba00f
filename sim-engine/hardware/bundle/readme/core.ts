import { describeField, hasInvalidPoints, modelOf, TASKS } from '../../../math';
import { slotBits, type Bus, type RegisterBus } from '../../../model';
import { isLambda, isRandom } from '../../../algorithms';
import { encodingOf, SELECTOR } from '../../../compile';
import { tasksOf, verifies, type Processor } from '../../../designs';
import { constantSlots, fixedConstants, inputParts, outputSlots } from '../../../simulate';
import type { Front } from '../../bus/apb-top';
import { CORE_MODULE, corePorts } from '../../verilog/core-module';
import { wipeCycles } from '../../verilog/wire-wiper';
import { curveRules } from '../software/curve-rules';
import { canReuse, neededInput } from '../vectors';
import { busSection, NATIVE_SOFTWARE, registerTable, softwareSection } from './bus';
import { markdownTable, portTable, readmeOpening } from './parts';
import { protectionSection } from './protection';

const drawn = ({ image }: Processor): string[] =>
  image.variables.filter(isRandom).map((each) => (isLambda(each) ? 'λ' : 'blinding factor'));

function jobOf(processor: Processor): string {
  const list = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);
  const inputs = processor.image.inputs.flatMap(({ name }) =>
    name === SELECTOR ? [] : name.length > 1 ? `the ${name}` : name,
  );
  const random = drawn(processor).map((name) => `a fresh random ${name}`);
  return processor.tasks
    ? `${list(['the task’s number', ...random])}, and those of ${list(inputs)} that the task takes`
    : list([...inputs, ...random]);
}

function whenRefused(processor: Processor): string {
  const { beyondFormulas, rfc7748 } = modelOf(processor.curve);
  const reasons = [
    `${neededInput(processor).replace(/^an? /, 'no ')} was written since the last wipe`,
    ...drawn(processor).map((name) => `no ${name} other than zero was written since the last run`),
    ...(hasInvalidPoints(processor.curve) &&
    processor.image.inputs.some(({ name }) => name === 'point')
      ? ['the point is not reduced or not on the curve']
      : []),
    ...(beyondFormulas ? [beyondFormulas] : []),
  ];
  const further = tasksOf(processor).flatMap((task) =>
    task === 'ecdh' || task === 'ecdsa-sign'
      ? ` A run of ${task} has one more reason. ${TASKS[task].refusal}`
      : [],
  );
  const x25519 =
    ' As RFC 7748 asks, the core clamps the scalar and ignores the top bit of x, and infinity comes out as 0. Both are integers here, so reverse the bytes of an RFC string.';
  return `A run is refused if ${reasons.join(', or if ')}.${rfc7748 ? x25519 : ''}${further.join('')}`;
}

function whatWipes(processor: Processor, causes: string): string {
  const tasks = tasksOf(processor);
  const clears = tasks.every(verifies)
    ? 'the inputs'
    : tasks.includes('ecdsa-sign')
      ? 'the key, the nonce'
      : 'the scalar';
  const keeps = tasks.every(verifies) ? 'and the constants' : 'the constants and the public inputs';
  return `${causes} any write of the program or of a constant wipe the core. That clears ${clears}, the result and all that lies between, in memory and in the units, and keeps the program${tasks.every(verifies) ? '' : ','} ${keeps}. It takes at most ${wipeCycles(processor.machine)} cycles, and none if the core has nothing to forget.`;
}

function memoryMap(processor: Processor): string {
  const bits = slotBits(processor.machine);
  const rows = [
    ...inputParts(processor.image).map(({ slot, name, input, element, fromBit }) => [
      slot,
      name,
      'write for each run',
      fromBit === undefined
        ? input.name === SELECTOR
          ? `the task: ${processor.tasks!.map((task, i) => `${i} is ${task}`).join(', ')}`
          : `the ${input.name}${element ? `'s ${element}` : ''}`
        : `bits ${fromBit} to ${fromBit + bits - 1} of the ${input.name}`,
    ]),
    ...outputSlots(processor).map(({ slot, name, output }) => [
      slot,
      name,
      'read',
      `the result's ${output}`,
    ]),
    ...constantSlots(processor).map(({ slot, name, meaning, value }) => [
      slot,
      name,
      ...(processor.image.variables.some((each) => isRandom(each) && each.slot === slot)
        ? ['write for each run', meaning]
        : ['write once', `${meaning}: \`${value.toString(16)}\``]),
    ]),
  ];
  return markdownTable(
    ['slot', 'name', 'the host must', 'content'],
    rows.sort((a, b) => Number(a[0]) - Number(b[0])),
  );
}

const formOf = ({ curve }: Processor): string =>
  `Inputs and outputs are plain integers${curve.field.kind === 'binary' ? ', with bit i the coefficient of x^i' : ', not in Montgomery form'}.`;

function nativeUse(processor: Processor): string {
  const { machine } = processor;
  const encoding = encodingOf(machine);
  const addressing =
    machine.words === 1
      ? `A slot is one word of ${machine.wordBits} bits, and its address is its number.`
      : `A slot is ${machine.words} words of ${machine.wordBits} bits, lowest first. Word w of slot s has the address ${2 ** encoding.offsetBits} s + w. Write every word of a slot.`;
  const reuse = canReuse(processor)
    ? 'If the point is that of the last finished run, raise `reuse_i` with it to skip the precomputation.'
    : 'This program ignores `reuse_i`.';
  return `${portTable(corePorts(machine, encoding))}

## Running it

1. Reset, and write the constants below.
2. Write ${jobOf(processor)}.
3. Raise \`start_i\` for one cycle. ${reuse}
4. Wait for \`done_o\`. Unless \`refused_o\` or \`infinity_o\` is set, read the result.
5. Raise \`rst_i\` for a cycle to wipe, and wait until \`busy_o\` is low.

${whenRefused(processor)}

${whatWipes(processor, 'A reset and')} The host's ports are ignored meanwhile, so look at \`busy_o\` before each write.

${addressing} ${formOf(processor)}

${memoryMap(processor)}

${NATIVE_SOFTWARE}`;
}

function registerUse(processor: Processor, front: Front, bus: RegisterBus): string {
  const constants = fixedConstants(processor).map(({ slot, name, meaning, value }) => [
    slot,
    name,
    `${meaning}: \`${value.toString(16)}\``,
  ]);
  const anyCurve = curveRules(processor) !== undefined;
  return `${busSection(front, bus)}

## Registers

${registerTable(front.registers)}

A value of several words lies at consecutive addresses, lowest first. Write all its words before you touch another value, and its last word last: that stores it. ${formOf(processor)}

These are refused, and change nothing: a transfer that the table does not list, START or a wide value during a run, and a read of a result when there is none.

## Running it

1. Once: for each constant below, write its slot to \`INDEX\` and its value to \`CONSTANT\`.
2. Write ${jobOf(processor)}, and then START.
3. Wait for DONE, or for the interrupt. Unless INFINITY or REFUSED is set, read the result.
4. Write WIPE. For a public scalar, ACKNOWLEDGE or the next START will do.

${whenRefused(processor)} Every run is refused while any input holds a value that was written with more bits than it may have.

${whatWipes(processor, 'A reset, ABORT, WIPE and')} BUSY is set meanwhile, and a write waits.

The two labels let a driver see what the core holds: it writes each after loading, and reads both before each run.

${markdownTable(['slot', 'name', 'constant'], constants)}
${anyCurve ? `\nNothing else knows the curve, so one bitstream serves any curve y² = x³ + ax + b over a prime of up to ${processor.curve.field.bits} bits${processor.configuration.own?.formulas ? ' on which your formulas hold' : ''}. A smaller one takes as long.\n` : ''}
${softwareSection(processor, bus, anyCurve ? [['--curve P,A,B', 'On another curve']] : [])}`;
}

const purposeOf = (processor: Processor): string =>
  tasksOf(processor).join() === 'multiply'
    ? 'An elliptic-curve scalar multiplier'
    : `An elliptic-curve core for ${new Intl.ListFormat('en-GB').format(tasksOf(processor))},`;

export function coreReadme(processor: Processor, cycles: number, front: Front, bus: Bus): string {
  const { curve, machine, image } = processor;
  return `${readmeOpening(processor, `${purposeOf(processor)} over ${describeField(curve.field)}.`, cycles)}

## Files

${markdownTable(
  ['file', 'what it is'],
  [
    [
      `\`rtl/${CORE_MODULE}.v\``,
      bus === 'native' ? 'the top module: wiring only' : 'the core behind the registers',
    ],
    ['`rtl/ls_*.v`', 'units, links, RAM and sequencer'],
    [
      '`rtl/microcode.hex`',
      `the program, ${image.instructions.length} instructions of ${encodingOf(machine).instructionBits} bits; add it to your project, or set \`PROGRAM_FILE\``,
    ],
    ['`rtl/microcode.txt`', 'the same, readable'],
    ['`tb/`', 'the testbench, its constants and its vectors'],
    ['`sw/`', 'a C driver and a Python script'],
    ['`ladderscope.json`', 'the configuration, with its schedules and its inputs'],
  ],
)}

## Ports

${bus === 'native' ? nativeUse(processor) : registerUse(processor, front, bus)}

${protectionSection(processor, bus)}
`;
}
