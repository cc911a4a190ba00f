// Reads a program's text: one instruction to a line, each with its labels and its phase.
import { quote } from '../../base';
import type { Place } from '../../model';
import {
  findInstruction,
  formatCall,
  INSTRUCTIONS,
  type InstructionDefinition,
} from './instruction-set';

/** What is wrong with a program. Lines count from 1. */
export interface AssemblyProblem {
  line: number;
  message: string;
}

export interface WrittenLabel {
  name: string;
  /** The comment beside it, which titles the block that it opens. */
  title: string;
}

/** One word of the program memory. */
export interface Token {
  line: number;
  definition: InstructionDefinition;
  phase: string;
  label?: WrittenLabel;
  /** A register that is given by its slot has that number as its variable. */
  destination?: Place;
  sources: Place[];
  /** The address that it jumps to, or the value that the counter loads. */
  immediate: number;
  /** The second product of a `mul2`. */
  partner?: boolean;
}

class LineError extends Error {}

const NAME = String.raw`[A-Za-z_]\w*`;
const LABEL = new RegExp(String.raw`^(${NAME})\s*:\s*`);
const REGISTER = new RegExp(
  String.raw`^(${NAME})(?:\[(?:(\d{1,2})(?:\^(bit|zero))?|(bit|zero))\])?$`,
  'i',
);
const NUMBER = /^(\d+|0x[\da-f]+)$/i;

function parseRegister(text: string): Place {
  if (NUMBER.test(text)) return { variable: String(Number(text)), element: 0, index: 'direct' };
  const match = REGISTER.exec(text);
  if (!match) {
    throw new LineError(
      `${quote(text)} is not a register. Write a name, a slot’s number, or one of a pair, as in X[0] or X[1^bit].`,
    );
  }
  const [, name, element = '0', after, alone] = match;
  const index = (after ?? alone ?? 'direct').toLowerCase() as Place['index'];
  return { variable: text.includes('[') ? `${name}[]` : name, element: Number(element), index };
}

function unknownInstruction(word: string): LineError {
  const lower = word.toLowerCase();
  const near = INSTRUCTIONS.map(({ mnemonic }) => mnemonic).filter((mnemonic) =>
    mnemonic.toLowerCase().startsWith(lower.slice(0, 3)),
  );
  const hint = near.length > 0 ? ` The nearest: ${near.join(', ')}.` : '';
  return new LineError(`There is no instruction ${quote(word)}.${hint}`);
}

/** The brackets and the commas of `mul(t, a, b)` may be left out. */
function parseCall(text: string): { definition: InstructionDefinition; operands: string[] } {
  const [, word, rest] = /^(\w*)\s*(.*)$/s.exec(text)!;
  if (!word || rest.startsWith('='))
    throw new LineError(`${quote(text)} is not an instruction, such as mul(t, s1, s2).`);
  const definition = findInstruction(word);
  if (!definition) throw unknownInstruction(word);
  const list = /^\(([^()]*)\)$/.exec(rest)?.[1] ?? rest;
  const operands = list
    .replace(/\s+/g, ' ')
    .replace(/ ?\[[^[\]]*\]/g, (index) => index.replace(/\s/g, ''))
    .split(/[\s,]+/)
    .filter(Boolean);
  const { mnemonic, parameters } = definition;
  const form = formatCall(mnemonic, parameters);
  if (/[()]/.test(list)) throw new LineError(`The brackets do not match the form ${form}.`);
  if (operands.length !== parameters.length) {
    const count = `${parameters.length || 'no'} operand${parameters.length === 1 ? '' : 's'}`;
    throw new LineError(`${form} takes ${count}, not ${operands.length}.`);
  }
  return { definition, operands };
}

function splitComment(text: string): [code: string, comment: string] {
  const [, code, mark, comment] = /^(.*?)(?:(#|\/\/|;)(.*))?$/s.exec(text)!;
  const following = /^\s*(\w+)\s*(\(|;|$)/.exec(comment ?? '')?.[1];
  if (mark === ';' && code.trim() && following && findInstruction(following))
    throw new LineError('Write one instruction to a line. A semicolon starts a comment.');
  return [code.trim(), comment?.trim() ?? ''];
}

function parsePhase(text: string, phases: string[]): string {
  const phase = phases.find((each) => `.${each}` === text.toLowerCase());
  if (phase) return phase;
  const known = phases.map((each) => `.${each}`).join(', ');
  throw new LineError(`${quote(text)} is not a phase. There are ${known}.`);
}

class Parser {
  readonly words: Token[] = [];
  readonly problems: AssemblyProblem[] = [];
  private readonly labels = new Map<string, { address: number; line: number }>();
  private readonly jumps: [Token, string][] = [];
  private phase: string;
  private label?: WrittenLabel;

  constructor(
    text: string,
    private readonly phases: string[],
  ) {
    this.phase = phases.includes('loop') ? 'loop' : phases[0];
    text
      .split(/\r\n?|\n/)
      .forEach((each, i) => this.attempt(i + 1, () => this.parseLine(each, i + 1)));
    // A faulty line has no word, so the addresses after it cannot be judged yet.
    const whole = this.problems.length === 0;
    for (const [word, target] of this.jumps)
      this.attempt(word.line, () => (word.immediate = this.locate(target, whole)));
  }

  private attempt(line: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.problems.push({ line, message: error.message });
    }
  }

  private parseLine(text: string, line: number): void {
    const [code, comment] = splitComment(text);
    const [prefix = '', name] = LABEL.exec(code) ?? [];
    const rest = code.slice(prefix.length);
    if (name) this.define({ name, title: rest ? '' : comment }, line);
    if (rest.startsWith('.')) this.phase = parsePhase(rest, this.phases);
    else if (rest) this.parseInstruction(rest, line);
  }

  private define(label: WrittenLabel, line: number): void {
    const earlier = this.labels.get(label.name.toLowerCase());
    if (earlier) throw new LineError(`Line ${earlier.line} already has the label ${label.name}.`);
    this.labels.set(label.name.toLowerCase(), { address: this.words.length, line });
    this.label = label;
  }

  private parseInstruction(text: string, line: number): void {
    const { definition, operands } = parseCall(text);
    const { phase, label } = this;
    const blank = (): Token => ({ line, definition, phase, sources: [], immediate: 0 });
    const words = [{ ...blank(), label }] as Token[];
    definition.parameters.forEach((parameter, i) => {
      if (parameter === 'u') words.push({ ...blank(), partner: true });
      const word = words.at(-1)!;
      if (parameter === 'addr') this.jumps.push([word, operands[i]]);
      else if (parameter === 't' || parameter === 'u')
        word.destination = parseRegister(operands[i]);
      else if (parameter !== 'value') word.sources.push(parseRegister(operands[i]));
      else if (NUMBER.test(operands[i])) word.immediate = Number(operands[i]);
      else throw new LineError(`${quote(operands[i])} is not a whole number.`);
    });
    this.words.push(...words);
    this.label = undefined;
  }

  private locate(target: string, whole: boolean): number {
    const address = NUMBER.test(target)
      ? Number(target)
      : this.labels.get(target.toLowerCase())?.address;
    if (address === undefined) throw new LineError(`There is no label ${quote(target)}.`);
    if (whole && !this.words[address])
      throw new LineError(`There is no instruction at ${quote(target)}.`);
    if (whole && this.words[address].partner)
      throw new LineError(`Address ${address} is the second half of a mul2.`);
    return address;
  }
}

/** There is a directive for each of `phases`. */
export function parseProgram(
  text: string,
  phases: string[],
): { words: Token[]; problems: AssemblyProblem[] } {
  const { words, problems } = new Parser(text, phases);
  return { words, problems };
}
