// Assembles text into the two memories. Instructions are addressed by number, and data by byte.
//
//   label:  mnemonic operands  ; comment
//   .text  .data               which memory the following lines fill
//   .word A, B   .space BYTES   .align BYTES
//   .pool                      room for the constants that `lda rd, =VALUE` names
import { InputError, quote } from '../../base';
import {
  encode,
  RISC_INSTRUCTIONS,
  isAvailable,
  REGISTERS,
  type Decoded,
  type Extension,
  type Mnemonic,
} from './isa';

export interface Binary {
  code: Uint16Array;
  data: Uint32Array;
  /** The line of the source that each instruction came from, counted from zero. */
  lineOf: Uint32Array;
  codeLabels: Record<string, number>;
  dataLabels: Record<string, number>;
}

interface RiscStatement {
  line: number;
  label?: string;
  name?: string;
  operands: string[];
}

type Evaluate = (expression: string) => number;

const DATA_BYTES = 2 ** 15;

function parse(text: string, line: number): RiscStatement {
  const [, label, name, rest] = /^(?:([\w.]+):)?\s*(\S+)?(.*)$/.exec(text.split(';')[0].trim())!;
  return { line, label, name, operands: rest ? rest.split(',').map((each) => each.trim()) : [] };
}

function onLine<T>({ line }: RiscStatement, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Line ${line + 1}: ${error.message}`);
  }
}

function register(text: string): number {
  const number = Number(/^r(\d+)$/.exec(text)?.[1]);
  if (number < REGISTERS) return number;
  throw new InputError(`${quote(text)} is not one of r0 to r${REGISTERS - 1}.`);
}

function wordsIn(bytes: number): number {
  if (bytes % 4 === 0) return bytes / 4;
  throw new InputError(`${bytes} is not a whole number of words.`);
}

function translate(
  { name, operands }: RiscStatement,
  address: number,
  evaluate: Evaluate,
): Decoded {
  const decoded: Decoded = { mnemonic: name as Mnemonic };
  const { format } = RISC_INSTRUCTIONS[decoded.mnemonic];
  if (operands.length !== format.operands.length) {
    throw new InputError(`${name} takes ${format.operands.join(', ') || 'no operands'}.`);
  }
  format.operands.forEach((kind, i) => {
    let text = operands[i];
    if (kind === 'rd' || kind === 'rs') return void (decoded[kind] = register(text));
    if (kind === 'offset(rs)') {
      const parts = /^(.+)\((.+)\)$/.exec(text);
      if (!parts) throw new InputError(`${quote(text)} is not of the form offset(rs).`);
      [text, decoded.rs] = [parts[1], register(parts[2])];
    }
    let value = evaluate(text);
    if (kind === 'offset(rs)' || kind === 'address') value = wordsIn(value);
    const range = 2 ** format.immediate!.bits;
    const lowest = kind === 'near' ? -range / 2 : 0;
    if (kind === 'near') value -= address;
    if (value < lowest || value >= lowest + range) {
      throw new InputError(`${quote(text)} is out of the reach of ${name}.`);
    }
    decoded.immediate = value & (range - 1);
  });
  return decoded;
}

export function assembleRisc(source: string, extension: Extension): Binary {
  const statements = source.split('\n').map(parse);
  const literals = new Set(
    statements.flatMap(({ operands }) => operands.filter((each) => each.startsWith('='))),
  );
  const labels = { text: new Map<string, number>(), data: new Map<string, number>() };
  const instructions: RiscStatement[] = [];
  const words: { statement: RiscStatement; expression: string }[] = [];
  let section: keyof typeof labels = 'text';

  const evaluate: Evaluate = (expression) =>
    (expression.startsWith('=') ? [expression] : expression.split('+')).reduce((sum, spaced) => {
      const term = spaced.trim();
      if (/^(\d+|0x[\da-f]+)$/i.test(term)) return sum + Number(term);
      const value = labels.text.get(term) ?? labels.data.get(term);
      if (value !== undefined) return sum + value;
      throw new InputError(`${quote(term)} ${term[0] === '=' ? 'needs a .pool' : 'is unknown'}.`);
    }, 0);

  const place = (statement: RiscStatement): void => {
    const { label, name, operands } = statement;
    const emit = (expression: string): void => void words.push({ statement, expression });
    const fillTo = (count: number): void => {
      if (4 * count > DATA_BYTES) throw new InputError(`The data exceed ${DATA_BYTES} bytes.`);
      while (words.length < count) emit('0');
    };
    if (label) {
      if (labels.text.has(label) || labels.data.has(label)) {
        throw new InputError(`${quote(label)} is defined twice.`);
      }
      labels[section].set(label, section === 'text' ? instructions.length : 4 * words.length);
    }
    if (!name) return;
    if (name === '.text' || name === '.data') section = name === '.text' ? 'text' : 'data';
    else if (section === 'text') {
      if (!Object.hasOwn(RISC_INSTRUCTIONS, name) || !isAvailable(name as Mnemonic, extension)) {
        throw new InputError(`This processor has no instruction ${quote(name)}.`);
      }
      instructions.push(statement);
    } else if (name === '.word') operands.forEach(emit);
    else if (name === '.space') fillTo(words.length + wordsIn(evaluate(operands.join())));
    else if (name === '.align') {
      const step = wordsIn(evaluate(operands.join()));
      fillTo(step * Math.ceil(words.length / step));
    } else if (name === '.pool') {
      for (const literal of literals) {
        labels.data.set(literal, 4 * words.length);
        emit(literal.slice(1));
      }
    } else throw new InputError(`${quote(name)} has no meaning among data.`);
  };

  for (const statement of statements) onLine(statement, () => place(statement));
  return {
    code: Uint16Array.from(instructions, (statement, address) =>
      onLine(statement, () => encode(translate(statement, address, evaluate))),
    ),
    data: Uint32Array.from(words, ({ statement, expression }) =>
      onLine(statement, () => evaluate(expression)),
    ),
    lineOf: Uint32Array.from(instructions, ({ line }) => line),
    codeLabels: Object.fromEntries(labels.text),
    dataLabels: Object.fromEntries(labels.data),
  };
}
