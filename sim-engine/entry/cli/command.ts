// The options that commands share.
import { Command, Option } from 'commander';
import { InputError, quote } from '../../base';
import { TASK_NAMES } from '../../math';
import { version } from '../../../package.json';

export const collect = (next: string, all: string[] = []): string[] => [...all, next];

/** Of two values for one option, commander would keep the later without a word. */
function refuseSecondValues(chosen: Command): void {
  for (const option of chosen.options.filter(({ parseArg }) => parseArg !== collect)) {
    let first: string | undefined;
    chosen.on(`option:${option.name()}`, (value?: string) => {
      if ((first ??= value) === value) return;
      throw new InputError(`${option.long} is given twice: ${quote(first!)} and ${quote(value!)}.`);
    });
  }
}

export const program = new Command('ladderscope')
  .description('Simulate, check and export elliptic-curve processors.')
  .version(version)
  .hook('preSubcommand', (_, chosen) => refuseSecondValues(chosen))
  .exitOverride();

const CHOICES = {
  curve: () => new Option('--curve <id>', 'the curve; "ladderscope list" names them'),
  set: () => new Option('--set <name=value>', 'set a parameter; repeatable').argParser(collect),
  task: () => new Option('--task <name>', `what the core does: ${TASK_NAMES.join(', ')}`),
  algorithm: () => new Option('--algorithm <file>', 'an algorithm of your own, as text'),
  formula: () =>
    new Option(
      '--formula <role[:coordinates]=file>',
      'your own double, add or step, as three-operand code; repeatable',
    ).argParser(collect),
  unit: () =>
    new Option(
      '--unit <which=file,...|which=latency:n>',
      'your own multiplier, squarer, adder or unit of that id, as HDL or as numbers; repeatable',
    ).argParser(collect),
  program: () => new Option('--program <file>', 'on pontow-4, a program of your own'),
};
type ChoiceName = keyof typeof CHOICES;

/** For where a guess at a person's module is wrong, or cannot be made. */
export function withCorrections(base: Command): Command {
  return base
    .option('--top <name>', "the unit's module, if its files have several")
    .option('--param <name=value>', "set one of the module's parameters; repeatable", collect)
    .option('--port <role=name>', "say what one of the module's ports is for; repeatable", collect);
}

/** A command lists the options that it has a use for, so that it refuses the others by name. */
export function command(
  usage: string,
  description: string,
  uses = Object.keys(CHOICES) as ChoiceName[],
): Command {
  const made = program.command(usage).description(description);
  for (const name of uses) made.addOption(CHOICES[name]());
  if (uses.includes('unit')) withCorrections(made);
  return made.option('--json', 'print JSON');
}

export function withJob(base: Command): Command {
  const decimal = new Option('--decimal', 'read and print scalars and coordinates in decimal');
  return base
    .option(
      '--scalar <hex|@file>',
      'the scalar, or a private key (default: a fixed full-length one)',
    )
    .option(
      '--point <hex,...|@file>',
      'coordinates, SEC 1 bytes, or a key (default: the base point)',
    )
    .option('--input <name=hex|name=@file>', 'a further input of the task; repeatable', collect)
    .addOption(decimal.conflicts('bytes'))
    .option('--bytes', "on curve25519, read and print RFC 7748's little-endian byte strings");
}

/** An option with a fixed set of values, in any case. */
export function oneOf(flags: string, description: string, values: readonly string[]): Option {
  const option = new Option(flags, description).choices(values);
  const choose = option.parseArg!;
  return option.argParser((value, previous) => choose(value.trim().toLowerCase(), previous));
}
