// An algorithm's text as a tree of lines. What a line means is for its keyword to say.
import { formatCount, InputError, quote } from '../../base';

export const ALGORITHM_LIMITS = { characters: 30_000, blocks: 4096, steps: 100_000, depth: 64 };

/** A mistake in a text. `line` is of the text that was given, even if the mistake shows in a library. */
export class AlgorithmError extends InputError {
  constructor(
    readonly line: number | undefined,
    readonly problem: string,
  ) {
    super(`Your algorithm${line ? `, line ${line}` : ''}: ${problem}`, 'algorithm');
  }
}

/** A mistake whose line the catcher knows. */
export class Mistake extends Error {}

export function refuse(problem: string): never {
  throw new Mistake(problem);
}

export interface Line {
  number: number;
  /** Its keyword, in lower case. An assignment or a call has none. */
  word?: string;
  /** The rest, without its title. */
  text: string;
  title?: string;
  body: Line[];
  /** What follows its `else` or its `later`. */
  otherwise?: Line[];
}

const OPENERS = 'formula macro routine block together if when each repeat for modulo'.split(' ');
export const KEYWORDS = [
  ...OPENERS,
  ...'task use digits input output constant plain integer variable point coordinates let'.split(
    ' ',
  ),
  ...'phase load shift next stop refuse require blind first later else end'.split(' '),
];
const PARTED_BY: Record<string, string[]> = { else: ['if', 'when'], later: ['for'] };

/** What other languages would have, and what stands for it here. */
const FOREIGN: [RegExp, string][] = [
  [/^while$/, 'A loop makes a fixed number of passes: “for length bits”, or “repeat 5”.'],
  [/^end(for|if|while)$/, 'Write only “end”.'],
  [/^(elif|elsif|elseif)$/, 'Write “else”, and then an “if” with its own “end”.'],
  [/^(def|function|procedure)$/, 'Write “formula”, “macro” or “routine”.'],
  [/^return$/, 'The result is what the output variables hold at the end, or at a “stop”.'],
];

function statementsOf(row: string, number: number): Line[] {
  // Editors curl quotes, and papers print their own signs.
  const plain = row.replace(/[“”]/g, '"');
  const [, code, rest] = /^((?:[^"#]|"[^"]*")*)(.*)$/.exec(plain)!;
  if (rest.startsWith('"')) throw new AlgorithmError(number, 'A title lacks its closing quote.');
  return (code.match(/(?:[^";]|"[^"]*")+/g) ?? []).flatMap((part) => {
    const title = /"([^"]*)"/.exec(part)?.[1];
    const text = part
      .replace(/"[^"]*"/, ' ')
      .replace(/[−–]/g, '-')
      .replace(/[·×]/g, '*')
      .replaceAll('²', '^2')
      .trim();
    const [, first = '', after] = /^([a-z]+)(?![\w-])(?!\s*[=[.,])\s*(.*)$/i.exec(text) ?? [];
    const word = KEYWORDS.find((each) => each === first.toLowerCase());
    const advice = FOREIGN.find(([pattern]) => pattern.test(first.toLowerCase()))?.[1];
    if (advice && !after.startsWith('('))
      throw new AlgorithmError(number, `There is no “${first}”. ${advice}`);
    if (!text && title !== undefined)
      throw new AlgorithmError(number, `The title ${quote(title)} belongs to nothing.`);
    return text ? { number, word, text: word ? after : text, title, body: [] } : [];
  });
}

export function parseLines(text: string): Line[] {
  if (text.length > ALGORITHM_LIMITS.characters)
    throw new AlgorithmError(
      undefined,
      `It is longer than ${formatCount(ALGORITHM_LIMITS.characters)} characters.`,
    );
  const root: Line = { number: 0, text: '', body: [] };
  const open = [root];
  for (const line of text.split(/\r\n?|\n/).flatMap((row, i) => statementsOf(row, i + 1))) {
    const { number, word = '' } = line;
    const parent = open.at(-1)!;
    if (['end', 'else', 'later', 'first'].includes(word) && line.text)
      throw new AlgorithmError(number, `“${word}” stands on a line of its own.`);
    if (word === 'end') {
      if (parent === root) throw new AlgorithmError(number, 'This “end” closes nothing.');
      open.pop();
    } else if (word in PARTED_BY) {
      if (!PARTED_BY[word].includes(parent.word!) || parent.otherwise)
        throw new AlgorithmError(number, `This “${word}” has no “${PARTED_BY[word][0]}”.`);
      parent.otherwise = [];
    } else {
      (parent.otherwise ?? parent.body).push(line);
      if (OPENERS.includes(word) && open.push(line) > ALGORITHM_LIMITS.depth)
        throw new AlgorithmError(number, `It nests more than ${ALGORITHM_LIMITS.depth} deep.`);
    }
  }
  const { number, word } = open.at(-1)!;
  if (word) throw new AlgorithmError(number, `This “${word}” has no “end”.`);
  return root.body;
}

/** Splits at the commas that stand outside all brackets. */
export function listOf(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('(['.includes(character)) - Number(')]'.includes(character));
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return text.trim() ? items.map((item) => item.trim()) : [];
}

/** The groups of `pattern`, or a refusal that shows the form. */
export const partsOf = (text: string, pattern: RegExp, form: string): string[] =>
  pattern.exec(text)?.slice(1) ?? refuse(`Write it as “${form}”.`);
