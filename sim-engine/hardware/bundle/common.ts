// What every bundle has, whatever its hardware.
import licence from '../../../LICENSE?raw';
import { toHex } from '../../math';
import { encodeInstruction, encodingOf, formatListing } from '../../compile';
import type { Processor } from '../../designs';
import { MICROCODE_FILE } from '../verilog/core-module';
import { LICENCE_LINE, type Files } from '../verilog/rtl-files';

import runScript from './testbench/run.sh?raw';

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  );
}

/** The testbench's module is `testbench`. */
export function commonFiles(
  { configuration }: Processor,
  readme: string,
  testbench: string,
): Files {
  return {
    'README.md': readme,
    LICENSE: licence,
    ...(configuration.program !== undefined && { 'program.asm': configuration.program }),
    'tb/testbench.v': `// ${LICENCE_LINE}\n${testbench}`,
    'tb/run.sh': `# ${LICENCE_LINE}\n${runScript}`,
  };
}

/** The image is padded to the whole program memory, so that no tool warns of a short file. */
export function microcodeFiles({ machine, image }: Processor): Files {
  const encoding = encodingOf(machine);
  const words = Array.from({ length: 2 ** encoding.pcBits }, (_, address) => {
    const instruction = image.instructions[address];
    return toHex(
      instruction ? encodeInstruction(encoding, instruction) : 0n,
      encoding.instructionBits,
    );
  });
  return {
    [MICROCODE_FILE]: `${words.join('\n')}\n`,
    'microcode.txt': formatListing(machine, image),
  };
}

export function localParameters(parameters: Record<string, number | string>): string {
  const lines = Object.entries(parameters).map(
    ([name, value]) => `localparam ${name} = ${value};\n`,
  );
  return `// ${LICENCE_LINE}\n${lines.join('')}`;
}

export const hexLine = (value: bigint | number, comment: string): string =>
  `${value.toString(16)} // ${comment}\n`;
