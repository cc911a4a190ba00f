// The bundle's sw/ folder: a C driver with an example, and a Python script.
import { modelOf } from '../../../math';
import { isLambda } from '../../../algorithms';
import { isConstantTime } from '../../../compile';
import { guardsSecrets, tasksOf, type Processor } from '../../../designs';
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
import { taskExamples, taskNumbers } from './tasks';

const lines = (
  definitions: Definitions,
  line: (name: string, value: string | number) => string,
): string =>
  Object.entries(definitions)
    .map(([name, value]) => `${line(name, value)}\n`)
    .join('');

/** Drops a source's lines between `<a b>` and `</a b>` unless one of those tags is kept, and the tags' own lines. */
function keeping(tags: string[], text: string): string {
  return text.replace(
    /^[ #/*]*<([a-z\d -]+)>[ */]*\n([^]*?)^[ #/*]*<\/\1>[ */]*\n/gm,
    (_, names: string, lines: string) =>
      names.split(' ').some((name) => tags.includes(name)) ? keeping(tags, lines) : '',
  );
}

/** The tasks, and for a core that only multiplies whether it may be given a secret. */
function tagsOf(processor: Processor): string[] {
  const tasks = tasksOf(processor);
  if (tasks.join() !== 'multiply') return tasks;
  return [...tasks, isConstantTime(processor.image) ? 'constant-time' : 'variable-time'];
}

export function softwareFiles(processor: Processor, registers: Register[], own: Software): Files {
  const { curve, image } = processor;
  const tags = tagsOf(processor);
  const has = (...names: string[]): boolean => names.some((name) => tags.includes(name));
  const hasSignatures = has('ecdsa-sign', 'ecdsa-verify', 'ed25519-verify');
  const lambda = image.variables.find(isLambda);
  const { field } = curve;
  const largest = (field.kind === 'prime' ? field.modulus : 1n << BigInt(field.bits)) - 1n;
  const numbers = {
    CONSTANT_TIME: Number(
      guardsSecrets(processor) && !has('variable-time') && has('multiply', 'ecdh', 'ecdsa-sign'),
    ),
    ...taskNumbers(processor),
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
    'c/random.h',
    'c/platform.c',
    'c/platform-serial.c',
    'python/ladderscope.py',
    'python/curve.py',
    // A core whose time tells the scalar gets nothing that invites a secret.
    ...(has('constant-time', 'ecdh') ? ['c/exchange.h', 'python/exchange.py'] : []),
    ...(hasSignatures ? ['c/signatures.h', 'python/signatures.py'] : []),
  ];
  const files = {
    ...Object.fromEntries(shared.map((path) => [path.split('/')[1], source(path)])),
    'example.c': source(has('constant-time', 'variable-time') ? 'c/example.c' : 'c/task-example.c'),
    ...own.files,
    'parameters.h': `/* ${about} */\n${lines({ ...numbers, ...own.c, LARGEST_ELEMENT: cWords(largest, field.bits), ...exampleOf(curve), ...taskExamples(processor) }, define)}`,
    'parameters.py': `"""${about}"""\n\n${lines({ ...numbers, ...pythonCurve(curve), ...own.python }, (name, value) => `${name} = ${value}`)}`,
  };
  const licence = (name: string): string =>
    name.endsWith('.py') ? `# ${LICENCE_LINE}` : `/* ${LICENCE_LINE} */`;
  return Object.fromEntries(
    Object.keys(files)
      .sort()
      .map((name) => [
        `sw/${name}`,
        `${licence(name)}\n${keeping(tags, files[name as keyof typeof files])}`,
      ]),
  );
}
