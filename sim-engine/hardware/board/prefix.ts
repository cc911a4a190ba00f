// A user's prefix on every module, so that two cores can share a project.
import { InputError, quote } from '../../base';
import { MICROCODE_FILE } from '../verilog/core-module';
import type { Files } from '../verilog/rtl-files';

export const USUAL_PREFIX = 'ladderscope';
const MOST_CHARACTERS = 32;
const [C_HEADER, C_PARAMETERS] = ['sw/ladderscope.h', 'sw/parameters.h'];
/** These hold the user's own text. */
const VERBATIM = ['ladderscope.json', 'program.asm'];

export function parsePrefix(text: string | undefined): string {
  const prefix = text?.trim().replace(/(?<=[^_])_+$/, '') || USUAL_PREFIX;
  // Vivado's block designs refuse two underscores in a row.
  if (/^[A-Za-z](_?[A-Za-z0-9])*$/.test(prefix) && prefix.length <= MOST_CHARACTERS) return prefix;
  throw new InputError(
    `The prefix ${quote(text!)} must be a letter, then letters, digits and single underscores: ${MOST_CHARACTERS} characters at most.`,
    'prefix',
  );
}

/** With `acme`, ladderscope_core becomes acme_core and ls_ram becomes acme_ls_ram. */
export function prefixed(name: string, prefix: string): string {
  return prefix === USUAL_PREFIX ? name : `${prefix}_${name.replace(/^ladderscope_/, '')}`;
}

/**
 * The C driver keeps its names in the source and takes the prefix for the linker, so that firmware can
 * hold two drivers, and need not change when a prefix does.
 */
function withLinkerNames(files: Files, prefix: string): Files {
  const functions = new Set(files[C_HEADER]?.match(/\bladderscope_\w+(?=\()/g));
  if (prefix === USUAL_PREFIX || functions.size === 0) return files;
  const lines = [...functions].map((name) => `#define ${name} ${prefix}_${name}\n`);
  const comment =
    "/* The names that the linker sees, so that another core's driver can be beside this one. */";
  return { ...files, [C_PARAMETERS]: `${files[C_PARAMETERS]}\n${comment}\n${lines.join('')}` };
}

/** The program's file is renamed too, since tools look for it by its name alone. */
export function withPrefix(files: Files, prefix: string): Files {
  const modules = Object.entries(files)
    .filter(([name]) => name.endsWith('.v'))
    .flatMap(([, text]) => text.match(/(?<=^module )(ladderscope|ls)_\w+/gm) ?? []);
  const names = [...modules, MICROCODE_FILE.replace('.', '\\.')];
  const pattern = new RegExp(`\\b(${names.join('|')})\\b`, 'g');
  const rename = (text: string): string => text.replace(pattern, (name) => prefixed(name, prefix));
  const renamed = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      rename(name),
      VERBATIM.includes(name) ? text : rename(text),
    ]),
  );
  return withLinkerNames(renamed, prefix);
}
