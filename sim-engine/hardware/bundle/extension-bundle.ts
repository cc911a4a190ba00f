// The export of an extension: its unit, a testbench with vectors from the run, and the program.
import { ADDED, instructionCycles, isConstantTime, RISC_INSTRUCTIONS } from '../../compile';
import { findDesign, type Processor } from '../../designs';
import type { Core, Replay } from '../../simulate';
import { LICENCE_LINE, type Files } from '../verilog/rtl-files';
import { executeStage, unitFile, EXTENSION_UNITS, type ExtensionUnit } from '../extension/sources';
import { ANSWERS, countUses, INPUTS, usesOf } from '../extension/uses';
import { commonFiles, inFolder } from './common';
import { markdownTable, NOT_CERTIFIED, settingsIn } from './readme/parts';
import testbench from './testbench/extension.v?raw';

const MOST_VECTORS = 1000;

/** Evenly spread over the run. */
function vectorFile(replay: Replay): string {
  const share = MOST_VECTORS / countUses(replay);
  const columns = [...INPUTS, ...ANSWERS];
  const lines: string[] = [];
  let seen = 0;
  for (const use of usesOf(replay)) {
    if (lines.length > share * seen++ || lines.length === MOST_VECTORS) continue;
    const words = columns.map((name) => use[name].toString(16).padStart(8, '0'));
    lines.push(`${words.join(' ')} // ${replay.decoded[use.pc].mnemonic} in cycle ${use.start}`);
  }
  return [
    `// ${columns
      .map((name) => name.padEnd(8))
      .join(' ')
      .trim()}`,
    ...lines,
    '',
  ].join('\n');
}

function readme(processor: Processor, kind: ExtensionUnit, replay: Replay): string {
  const { configuration, curve, image } = processor;
  const { name, paper } = findDesign(configuration.design);
  const instructions = ADDED[kind].map((mnemonic) => {
    const { code, format, meaning } = RISC_INSTRUCTIONS[mnemonic];
    const syntax = `\`${mnemonic} ${format.operands.join(', ').replace('number', 'n')}\``;
    return [
      syntax,
      `\`0x${code.toString(16).padStart(4, '0')}\``,
      meaning,
      instructionCycles(mnemonic, kind),
    ];
  });
  const uses = countUses(replay);
  return `# ${configuration.design} on ${curve.id}

The unit that an instruction-set extension adds to the execute stage of a 32-bit RISC. The processor itself is not included. It is Verilog-2005, from Ladderscope.
The design is "${name}", after ${paper.authors}, _${paper.title}_ (${paper.origin}). The RTL and the instruction set are our own.

Parameters: ${settingsIn(processor)}.

\`\`\`sh
make sim     # the vectors in tb/, under Icarus Verilog
make lint    # Verilator, -Wall
make synth   # Yosys, for the part's family or for FAMILY=xc7, ecp5, ice40 or gowin
\`\`\`

\`make sim\` fails on a wrong word, or on a cycle count other than the simulator's. Its vectors are ${Math.min(uses, MOST_VECTORS)} of the unit's ${uses} uses in one scalar multiplication, which takes ${replay.execution.cycles} cycles (simulated).
\`ladderscope export ladderscope.json --out DIR\` writes these same files again.

## Instructions

${markdownTable(['instruction', 'opcode', 'meaning', 'cycles'], instructions)}

To the opcode, add rd in bits 0 to 3 and rs in bits 4 to 7${kind === 'fused' ? ', and n in bits 8 to 12' : ''}.

## Files

${markdownTable(
  ['file', 'what it is'],
  [
    [`\`rtl/${EXTENSION_UNITS[kind].module}.v\``, 'the unit, with its ports and timing'],
    ['`tb/execute_stage.v`', 'how it is wired into an execute stage'],
    [
      '`sw/ladder.s`',
      'the program that the simulator ran; its caller fills the slots of the scalar, the point and the constants',
    ],
  ],
)}

## What it protects against

${markdownTable(
  ['an attack by', 'protected', 'how, or why not'],
  [
    [
      'timing the run',
      isConstantTime(image) ? 'yes' : 'no',
      'The unit’s cycles never depend on its operands. The rest is up to `sw/ladder.s`.',
    ],
    [
      'a point that is off the curve',
      'yes',
      '`sw/ladder.s` checks it first. Its caller must clear the bits above the field’s.',
    ],
    [
      'anything else',
      'no',
      'The scalar is in your processor’s memory, which nothing here wipes or guards.',
    ],
  ],
)}

${NOT_CERTIFIED}
`;
}

export function extensionBundle(core: Core, processor: Processor, kind: ExtensionUnit): Files {
  const { replay } = core.replay(processor, processor.job);
  const files: Files = {
    ...commonFiles(processor, readme(processor, kind, replay), testbench),
    ...inFolder('rtl', unitFile(kind)),
    'tb/execute_stage.v': executeStage(kind),
    'tb/vectors.hex': vectorFile(replay),
    'sw/ladder.s': `; ${LICENCE_LINE}\n${replay.firmware.source}`,
  };
  // That script passes on a scalar and a point, which one instruction's unit cannot take.
  delete files['tb/run.sh'];
  return files;
}
