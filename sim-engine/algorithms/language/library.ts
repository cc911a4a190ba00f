// The texts that come with Ladderscope: its algorithms, its tasks and what those share.
import { sameName, TASK_NAMES } from '../../math';
import type { Source } from './context';
import { parseLines, refuse, type Line } from './lines';

const FILES = import.meta.glob<string>('../texts/*.alg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LIBRARY = new Map(
  Object.entries(FILES).map(([path, text]) => [/([\w-]+)\.alg$/.exec(path)![1], text]),
);

const parsed = new Map<string, Line[]>();

export function libraryLines(name: string): Line[] {
  const text =
    LIBRARY.get(name) ??
    refuse(`There is no library ${name}. There are ${[...LIBRARY.keys()].join(', ')}.`);
  if (!parsed.has(name)) parsed.set(name, parseLines(text));
  return parsed.get(name)!;
}

/** The operations of a library's formula, one to a line. Of two with that name, it is the first. */
export function libraryFormula(library: string, name: string): string {
  const all = (lines: Line[]): Line[] =>
    lines.flatMap((line) => [line, ...all([...line.body, ...(line.otherwise ?? [])])]);
  const { body } = all(libraryLines(library)).find(
    ({ word, text }) => word === 'formula' && text.startsWith(`${name}(`),
  )!;
  return body.map(({ text }) => text).join('\n');
}

/** What its `task` line says, if it has one. */
export function taskOfText(text: string): string | undefined {
  const typed = /^[ \t\uFEFF]*task[ \t]+([\w-]+)/im.exec(text)?.[1];
  return typed && (TASK_NAMES.find((each) => sameName(each, typed)) ?? typed);
}

/** One text that does the same, to read and to change: a task has its algorithm written out in it. */
export function wholeText({ main, algorithm, guards = [] }: Source): string {
  const textOf = (each: Source['main']): string =>
    typeof each === 'string' ? LIBRARY.get(each)! : each.text;
  if (!algorithm) return textOf(main);
  return [...guards, algorithm].reduce<string>((outer, inner) => {
    const body = textOf(inner)
      .replace(/^(input|output) .*\n|^when not divider\n.*output.*\nend\n/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    const named = outer.replace(/use algorithm(?= with)/g, () => `use ${algorithm}`);
    return named.replace(/^use algorithm$/m, () => body);
  }, textOf(main));
}
