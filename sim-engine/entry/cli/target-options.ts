// The flags that say where a design is to go.
import type { Command } from 'commander';
import { InputError } from '../../base';
import { sameName } from '../../math';
import { BUSES, type Bus } from '../../model';
import type { Target } from '../../designs';
import { busesOn, findBoard, parseMHz, parsePins } from '../../hardware';
import { collect, oneOf } from './command';

export interface TargetOptions {
  bus?: Bus;
  board?: string;
  part?: string;
  pin?: string[];
  oscillator?: string;
  clock?: string;
  prefix?: string;
  allTasks?: boolean;
}

export function withTarget(base: Command): Command {
  const usual = 'native; on a board uart, or axi-lite on a Zynq';
  return base
    .addOption(oneOf('--bus <bus>', `the host interface (default: ${usual})`, BUSES))
    .option('--board <id>', 'the board, or none; "ladderscope list" names them')
    .option('--part <code>', 'a 7-series, ECP5, iCE40 or Gowin part, such as xc7a35tcpg236-1')
    .option(
      '--pin <name=site>',
      'clock, rx, tx, led or button; !SITE is active low; repeatable',
      collect,
    )
    .option('--oscillator <MHz>', 'the frequency on the clock pin')
    .option('--clock <MHz>', "the core's clock on the FPGA (default: the design's)")
    .option('--prefix <name>', 'begins the name of every module')
    .option('--all-tasks', 'put every task of the curve into the one core');
}

/** What belonged to the last board stays behind, and is named unless a flag takes its place. */
function onBoard(saved: Target, typed: string, options: TargetOptions): Target {
  const board = sameName(typed, 'none') ? undefined : findBoard(typed).id;
  if (board && sameName(board, saved.board ?? '')) return saved;
  const { clock, prefix, tasks, bus, part, pins, oscillator } = saved;
  const dropped = [
    !options.bus && bus && bus !== (board && busesOn(findBoard(board))[0]) && `the bus ${bus}`,
    !options.part && part && `the part ${part}`,
    pins && 'the pins',
    !options.oscillator && oscillator && `the oscillator’s ${oscillator} MHz`,
  ].filter(Boolean);
  if (dropped.length > 0)
    console.error(`note: --board ${typed} leaves behind what was saved: ${dropped.join(', ')}.`);
  return { board, clock, prefix, tasks };
}

/** Flags override a saved target. `resolveTarget` checks the result against the design. */
export function targetOf(saved: Target = {}, options: TargetOptions): Target {
  const { bus, board, part, pin, oscillator, clock, prefix } = options;
  if (pin?.some((each) => !each.trim()))
    throw new InputError('--pin takes NAME=SITE, and is empty.');
  const base = board === undefined ? saved : onBoard(saved, board, options);
  return {
    board: base.board,
    bus: bus ?? base.bus,
    part: part ?? base.part,
    pins: pin ? { ...base.pins, ...parsePins(pin.join()) } : base.pins,
    oscillator: oscillator === undefined ? base.oscillator : parseMHz('oscillator', oscillator),
    clock: clock === undefined ? base.clock : parseMHz('clock', clock),
    prefix: prefix ?? base.prefix,
    tasks: options.allTasks ? 'all' : base.tasks,
  };
}
