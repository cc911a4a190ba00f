// Which of a person's files hold their unit, and which module is its top. Only names are looked at here.
import { formatCount, InputError, quote } from '../../base';
import { FILE_NAME, UNIT_LIMITS, type UnitSource } from '../../designs';
import { SourceError } from '../netlist/netlist';
import type { Files, Sources } from '../verilog/rtl-files';

export const isVhdl = (name: string): boolean => /\.vhdl?$/i.test(name);
export const isHdl = (name: string): boolean => /\.(s?vh?|vhdl?)$/i.test(name);

export const refuse = (message: string): never => {
  throw new InputError(message, 'unit');
};

/** Names go into Makefiles and Tcl, so whatever is not plain in them becomes an underscore. */
export function unitFiles(given: [path: string, text: string][]): Files {
  const files: Files = {};
  for (const [path, text] of given) {
    const name = path
      .replace(/^.*[\\/]/s, '')
      .replace(/[^\w.-]|^[.-]/g, '_')
      .replace(/\.\w+$/, (ending) => ending.toLowerCase());
    if (!FILE_NAME.test(name))
      refuse(
        `${quote(path)} is no file of Verilog or VHDL: those end in .v, .sv, .vh, .svh, .vhd or .vhdl, and have names of up to 100 characters.`,
      );
    if (Object.hasOwn(files, name) && files[name] !== text) refuse(`Two files are called ${name}.`);
    files[name] = text;
  }
  checkSize(files);
  return files;
}

function checkSize(files: Files): void {
  const texts = Object.values(files);
  if (texts.length > UNIT_LIMITS.files || texts.join('').length > UNIT_LIMITS.characters)
    refuse(
      `A unit has at most ${UNIT_LIMITS.files} files, of ${formatCount(UNIT_LIMITS.characters)} characters together.`,
    );
}

interface Declared {
  name: string;
  file: string;
  body: string;
  /** A testbench has none. */
  hasPorts: boolean;
}

/** Lines keep their numbers. */
const without = (pattern: RegExp, text: string): string =>
  text.replace(pattern, (match) => match.replace(/[^\n]/g, ' '));

export const bareVhdl = (text: string): string =>
  without(/'.'|"[^"\n]*"|--.*|\/\*[^]*?\*\//g, text).toLowerCase();

function declaredIn(file: string, text: string): Declared[] {
  if (isVhdl(file)) {
    const bare = bareVhdl(text);
    return [...bare.matchAll(/\bentity\s+(\w+)\s+is\b([^]*?)\bend\b/g)].map(([, name, head]) => ({
      name,
      file,
      body: bare
        .split(/(?=\barchitecture\s+\w+\s+of\b)/)
        .filter((part) => new RegExp(`^architecture\\s+\\w+\\s+of\\s+${name}\\b`).test(part))
        .map((part) => part.split(/\bentity\s+\w+\s+is\b/)[0])
        .join(),
      hasPorts: /\bport\b/.test(head),
    }));
  }
  const bare = without(/"(?:\\.|[^"\n])*"|\/\/.*|\/\*[^]*?\*\//g, text);
  return [...bare.matchAll(/\bmodule\s+(?:automatic\s+)?(\w+)([^]*?)(?=\bendmodule\b|$)/g)].map(
    ([, name, body]) => ({
      name,
      file,
      body,
      hasPorts: !/^\s*(\(\s*\)\s*)?;/.test(body) && /\b(input|output)\b|`include/.test(body),
    }),
  );
}

/** Ours have these names, in a bundle and in a model. */
const RESERVED = /^(ls_|ladderscope_|(probe|testbench|execute_stage)(\.v)?$)/;

export interface Found extends Sources {
  top: string;
  /** The other modules that could be the top. */
  rivals: string[];
  /** Files with nothing but testbenches. */
  setAside: string[];
}

function topOf(modules: Declared[], wanted?: string): string[] {
  const names = modules.map(({ name }) => name);
  if (wanted !== undefined) {
    const named =
      names.find((name) => name === wanted) ??
      names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    return [
      named ??
        refuse(
          `There is no module ${wanted} with ports. There ${names.length > 1 ? 'are' : 'is'} ${names.join(', ')}.`,
        ),
    ];
  }
  const isUsed = (name: string): boolean =>
    modules.some(
      (other) =>
        other.name !== name &&
        new RegExp(`\\b${name}\\s*(#|\\w+\\s*[([]|\\(\\w+\\)|port\\b|generic\\b)`).test(other.body),
    );
  const roots = names.filter((name) => !isUsed(name));
  return roots.length > 0 ? roots : names;
}

export function findUnit({ files: all, top: wanted }: UnitSource): Found {
  checkSize(all);
  const declared = Object.entries(all).flatMap(([file, text]) => declaredIn(file, text));
  const modules = declared.filter(({ hasPorts }) => hasPorts);
  if (modules.length === 0) refuse('These files have no module with ports.');
  const holds = (file: string, among: Declared[]): boolean =>
    among.some((each) => each.file === file);
  const setAside = Object.keys(all).filter(
    (file) => holds(file, declared) && !holds(file, modules),
  );
  const files = Object.fromEntries(
    Object.entries(all).filter(([file]) => !setAside.includes(file)),
  );
  const names = Object.keys(files);
  const taken = [...names, ...modules.map(({ name }) => name)].find((name) => RESERVED.test(name));
  if (taken) refuse(`The name ${taken} is one that Ladderscope’s own files use. Choose another.`);
  if (names.some(isVhdl) && !names.every(isVhdl))
    refuse('A unit is in Verilog or in VHDL, not in both.');
  const twice = modules.find(
    ({ name }, i) => modules.findIndex((other) => other.name === name) < i,
  );
  if (twice) refuse(`There are two modules called ${twice.name}. Leave one of their files out.`);
  for (const file of names.filter(isVhdl)) {
    const at = bareVhdl(files[file]).search(/\bfile\b/);
    if (at >= 0)
      throw new SourceError(
        file,
        files[file].slice(0, at).split('\n').length,
        'A unit cannot read or write files.',
      );
  }
  const included = Object.values(files).flatMap((text) =>
    [...text.matchAll(/^\s*`include\s+"(?:.*\/)?(.*?)"/gm)].map(([, name]) => name),
  );
  const read = names.filter((name) => !included.includes(name) && !/\.s?vh$/.test(name));
  const [top, ...rivals] = topOf(modules, wanted);
  return {
    files,
    // Definitions and packages come before the modules that use them.
    sources: [
      ...read.filter((file) => !holds(file, modules)),
      ...read.filter((file) => holds(file, modules)),
    ],
    systemVerilog: names.some((name) => /\.svh?$/.test(name)) || undefined,
    top,
    rivals,
    setAside,
  };
}
