// Gives slots to a program's registers. Those that the host fills and reads stay where the
// design's own program has them, so a host needs to know nothing of the program that it uploads.
import { at, type Machine, type Place, type Variable } from '../../model';
import { layOutVariables } from '../allocate';
import type { Image } from '../image';
import type { AssemblyProblem, Token } from './parse';

type NamedSlot = Image['variables'][number];

export function hostRegisters(machine: Machine, variables: Variable[]): NamedSlot[] {
  const { slots } = layOutVariables(machine, variables);
  return variables.flatMap((each) =>
    each.exchange ? { ...each, slot: slots.get(each.name)![0] } : [],
  );
}

const placesOf = ({ destination, sources }: Token): Place[] =>
  destination ? [destination, ...sources] : sources;
const isNumbered = (variable: string): boolean => /^\d/.test(variable);
const isGroup = (variable: string): boolean => variable.endsWith('[]');
const bareName = (variable: string): string => variable.replace('[]', '');

/** "X", "r12", "X[1]" or "X[1^bit]". */
export function placeName({ variable, element, index }: Place): string {
  if (!isGroup(variable)) return isNumbered(variable) ? `r${variable}` : variable;
  return `${bareName(variable)}[${element}${index === 'direct' ? '' : `^${index}`}]`;
}

export const mayOverlap = (a: Place, b: Place): boolean =>
  a.variable === b.variable && (a.index !== b.index || a.element === b.element);

/** Names the host's slots where they were given by number, and makes a sum of `setZero`. */
export function spellOut(words: Token[], fixed: NamedSlot[]): Token[] {
  const named = (place: Place): Place => ({
    ...place,
    variable: fixed.find(({ slot }) => String(slot) === place.variable)?.name ?? place.variable,
  });
  // In a binary field x + x is zero, and the host has always filled x.
  const filled = at(fixed.find(({ exchange }) => exchange!.kind === 'input')!.name);
  return words.map((word) => ({
    ...word,
    destination: word.destination && named(word.destination),
    sources: word.definition.mnemonic === 'setZero' ? [filled, filled] : word.sources.map(named),
  }));
}

function* misuses(
  machine: Machine,
  words: Token[],
  fixed: NamedSlot[],
): Generator<AssemblyProblem> {
  const loaded = fixed.filter(({ exchange }) => exchange!.kind !== 'output');
  const filled = new Set([
    ...loaded.map(({ name }) => name),
    ...words.flatMap(({ destination }) => destination?.variable ?? []),
  ]);
  const spellings = new Map(fixed.map(({ name }) => [name, name]));
  for (const [address, word] of words.entries()) {
    const { line, destination, sources, partner } = word;
    for (const place of placesOf(word)) {
      const { variable } = place;
      const name = isNumbered(variable) ? placeName(place) : bareName(variable);
      if (!spellings.has(name)) spellings.set(name, variable);
      const first = spellings.get(name)!;
      if (first !== variable) {
        const kind = isGroup(first)
          ? 'a group'
          : isNumbered(first)
            ? `slot ${first}`
            : 'one register';
        yield { line, message: `${name} is already in use as ${kind}.` };
      } else if (Number(variable) >= machine.slots && isNumbered(variable)) {
        yield { line, message: `The memory has slots 0 to ${machine.slots - 1}.` };
      } else if (sources.includes(place) && !filled.has(variable)) {
        const other = [...filled].find((each) => each.toLowerCase() === variable.toLowerCase());
        const hint = other ? ` Case matters: there is ${bareName(other)}.` : '';
        yield { line, message: `${name} is read, but nothing ever writes it.${hint}` };
      }
    }
    const target = fixed.find(({ name }) => name === destination?.variable);
    if (target?.exchange!.kind === 'constant') {
      const message = `${target.name} is a constant: the host loads it once, for all runs.`;
      yield { line, message };
    }
    const lead = partner && words[address - 1].destination!;
    if (lead && placesOf(word).some((place) => mayOverlap(place, lead))) {
      const message = `The second product of a mul2 cannot use ${placeName(lead)}, which the first is still computing.`;
      yield { line, message };
    }
  }
  const unwritten = fixed.map(({ name }) => name).filter((name) => !filled.has(name));
  if (unwritten.length > 0) {
    const message = `Nothing writes ${unwritten.join(' or ')}, where the host reads the result.`;
    yield { line: words.at(-1)!.line, message };
  }
}

export interface RegisterAllocation {
  variables: NamedSlot[];
  /** The first slot of each place's variable. */
  slots: Map<string, number>;
  problems: AssemblyProblem[];
}

export function allocateRegisters(
  machine: Machine,
  words: Token[],
  fixed: NamedSlot[],
): RegisterAllocation {
  const problems = [...misuses(machine, words, fixed)];
  const slots = new Map(fixed.map(({ name, slot }) => [name, slot]));
  const taken = new Set([...machine.reserved, ...fixed].map(({ slot }) => slot));
  const wanted = new Map<string, { line: number; size: number }>();
  for (const word of words) {
    for (const { variable, element } of placesOf(word)) {
      const { line, size } = wanted.get(variable) ?? { line: word.line, size: 1 };
      // An index is XORed into the address, so a group is aligned to a power of two.
      const needed = isGroup(variable) ? 2 ** Math.ceil(Math.log2(Math.max(2, element + 1))) : 1;
      if (!slots.has(variable)) wanted.set(variable, { line, size: Math.max(size, needed) });
    }
  }
  const rank = (variable: string): number => (isNumbered(variable) ? 0 : isGroup(variable) ? 1 : 2);
  const variables = [...fixed];
  for (const [variable, { line, size }] of [...wanted].sort(([a], [b]) => rank(a) - rank(b))) {
    const span = (first: number): number[] => Array.from({ length: size }, (_, i) => first + i);
    const slot = isNumbered(variable)
      ? Number(variable)
      : Array.from({ length: Math.floor(machine.slots / size) }, (_, i) => i * size).find((first) =>
          span(first).every((each) => !taken.has(each)),
        );
    const name = isNumbered(variable) ? `r${variable}` : bareName(variable);
    if (slot === undefined) {
      const message = `The memory’s ${machine.slots} slots leave no room for ${name}.`;
      problems.push({ line, message });
      continue;
    }
    for (const each of span(slot)) taken.add(each);
    slots.set(variable, slot);
    const names = span(0).map((element) => `${name}[${element}]`);
    variables.push({ name, slot, ...(size > 1 && { size, names }) });
  }
  return { variables, slots, problems };
}
