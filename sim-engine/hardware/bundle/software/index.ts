// The bundle's sw/ folder: a C driver with an example, and a Python script.
import { modelOf } from '../../../math';
import { blindBits, isBlind, isLambda, isRandom } from '../../../algorithms';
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
import { keyDefinitions } from './keys';
import { exchangesByMultiplying, taskExamples, taskNumbers } from './tasks';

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

/** The tasks, and what else its drivers have. `exchange` is one that the driver makes of multiplications. */
function tagsOf(processor: Processor): string[] {
  const { image } = processor;
  const [tasks, isSafe] = [tasksOf(processor), guardsSecrets(processor)];
  const more = {
    'variable-time': !isSafe,
    exchange: exchangesByMultiplying(processor),
    random: image.variables.some(isRandom) || tasks.includes('ecdsa-sign'),
  };
  return [...tasks, ...Object.entries(more).flatMap(([tag, has]) => (has ? tag : []))];
}

export function softwareFiles(processor: Processor, registers: Register[], own: Software): Files {
  const { curve, image } = processor;
  const tags = tagsOf(processor);
  const has = (...names: string[]): boolean => names.some((name) => tags.includes(name));
  const hasSignatures = has('ecdsa-sign', 'ecdsa-verify', 'ed25519-verify');
  const lambda = image.variables.find(isLambda);
  const isBlinded = image.variables.some(isBlind);
  const { field } = curve;
  const largest = (field.kind === 'prime' ? field.modulus : 1n << BigInt(field.bits)) - 1n;
  const numbers = {
    CONSTANT_TIME: Number(!has('variable-time') && has('multiply', 'ecdh', 'ecdsa-sign')),
    ...taskNumbers(processor),
    ...commonNumbers(curve, registers),
    ...(lambda && { RANDOMISED: 1, LAMBDA_SLOT: lambda.slot }),
    ...(isBlinded && { BLIND_BITS: blindBits(curve) }),
    ...own.numbers,
  };
  const keys = keyDefinitions(curve);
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
    'python/ladderscope.py',
    'python/curve.py',
    'python/keys.py',
    ...(has('random') ? ['c/random.h'] : []),
    ...(has('exchange', 'ecdh') ? ['c/exchange.h', 'python/exchange.py'] : []),
    ...(has('exchange', 'ecdh', 'ecdsa-sign', 'ecdsa-verify') ? ['c/encodings.h'] : []),
    ...(hasSignatures ? ['c/signatures.h', 'python/signatures.py'] : []),
  ];
  const files = {
    ...Object.fromEntries(shared.map((path) => [path.split('/')[1], source(path)])),
    'example.c': source(
      has('exchange') || (has('variable-time') && has('multiply'))
        ? 'c/example.c'
        : 'c/task-example.c',
    ),
    ...own.files,
    'parameters.h': `/* ${about} */\n${lines({ ...numbers, ...own.c, ...keys.c, ...(isBlinded && { LARGEST_BLIND: cWords((1n << BigInt(blindBits(curve))) - 1n, field.bits) }), LARGEST_ELEMENT: cWords(largest, field.bits), ...exampleOf(curve), ...taskExamples(processor) }, define)}`,
    'parameters.py': `"""${about}"""\n\n${lines({ ...numbers, ...pythonCurve(curve), ...keys.python, ...own.python }, (name, value) => `${name} = ${value}`)}`,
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
