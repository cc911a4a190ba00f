// The bundle's sw/ folder: a C driver with an example, and a Python script.
import { modelOf } from '../../../math';
import { isLambda } from '../../../algorithms';
import { isConstantTime } from '../../../compile';
import type { Processor } from '../../../designs';
import type { Register } from '../../bus/register-map';
import { LICENCE_LINE, type Files } from '../../verilog/rtl-files';
import {
  commonNumbers,
  cWords,
  exampleOf,
  pythonCurve,
  source,
  type Definitions,
  type Software,
} from './definitions';

const lines = (
  definitions: Definitions,
  line: (name: string, value: string | number) => string,
): string =>
  Object.entries(definitions)
    .map(([name, value]) => `${line(name, value)}\n`)
    .join('');

/** Drops a source's lines between `<tag>` and `</tag>` unless that is the tag to keep, and the tags' own lines. */
function keeping(tag: string, text: string): string {
  return text.replace(/^.*<(\w+-time)>.*\n([^]*?)^.*<\/\1>.*\n/gm, (_, name, lines) =>
    name === tag ? lines : '',
  );
}

export function softwareFiles(
  { curve, image }: Processor,
  registers: Register[],
  own: Software,
): Files {
  const lambda = image.variables.find(isLambda);
  const constantTime = isConstantTime(image);
  const { field } = curve;
  const largest = (field.kind === 'prime' ? field.modulus : 1n << BigInt(field.bits)) - 1n;
  const numbers = {
    CONSTANT_TIME: Number(constantTime),
    ...commonNumbers(curve, registers),
    ...(lambda && { RANDOMISED: 1, LAMBDA_SLOT: lambda.slot }),
    ...own.numbers,
  };
  const about = `The register map and the curve. A point's coordinates are ${modelOf(curve).coordinates.join(', ')}.`;
  const define = (name: string, value: string | number): string => {
    const line = `#define LADDERSCOPE_${name} ${value}`;
    // These two belong to the board, so the compiler's command line may set them.
    return name === 'BASE' || name === 'BAUD'
      ? `#ifndef LADDERSCOPE_${name}\n${line}\n#endif`
      : line;
  };
  const shared = [
    'c/ladderscope.h',
    'c/numbers.h',
    'c/platform.c',
    'c/platform-serial.c',
    'c/example.c',
    'python/ladderscope.py',
    'python/curve.py',
    // A core whose time tells the scalar gets nothing that invites a secret.
    ...(constantTime ? ['python/exchange.py'] : []),
  ];
  const files = {
    ...Object.fromEntries(shared.map((path) => [path.split('/')[1], source(path)])),
    ...own.files,
    'parameters.h': `/* ${about} */\n${lines({ ...numbers, ...own.c, LARGEST_ELEMENT: cWords(largest, field.bits), ...exampleOf(curve) }, define)}`,
    'parameters.py': `"""${about}"""\n\n${lines({ ...numbers, ...pythonCurve(curve), ...own.python }, (name, value) => `${name} = ${value}`)}`,
  };
  const licence = (name: string): string =>
    name.endsWith('.py') ? `# ${LICENCE_LINE}` : `/* ${LICENCE_LINE} */`;
  return Object.fromEntries(
    Object.keys(files)
      .sort()
      .map((name) => [
        `sw/${name}`,
        `${licence(name)}\n${keeping(constantTime ? 'constant-time' : 'variable-time', files[name as keyof typeof files])}`,
      ]),
  );
}
