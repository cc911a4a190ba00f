import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Board } from '../../../sim-engine/hardware/board/boards';
import { WITH_PYTHON } from '../../support/python.js';

/** Rejects with the program's output if it fails. */
export async function execute(cwd: string, program: string, ...args: string[]): Promise<string> {
  const options = { cwd, env: WITH_PYTHON, maxBuffer: 2 ** 26 };
  const { stdout, stderr } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout + stderr;
}

/** Runs `steps` of pins-bench.v on the top level in `sources`, and gives what they print. */
export async function simulateBoard(
  folder: string,
  { pins: { clock, led, button }, oscillatorMHz }: Board,
  sources: string[],
  steps: string[],
): Promise<string[]> {
  const ports = [
    ...(clock ? ['.clock_i(clock)'] : []),
    '.rx_i(rx), .tx_o(tx), .led_o(led_pin)',
    ...(button ? [`.button_i(${button.activeLow ? '!' : ''}pressed)`] : []),
  ];
  const wiring = `wire led_pin;\nassign led = ${led!.activeLow ? '!' : ''}led_pin;\nladderscope_board u_board (${ports.join(', ')});\n`;
  writeFileSync(join(folder, 'pins.vh'), wiring);
  writeFileSync(join(folder, 'steps.vh'), `${steps.join('\n')}\n`);
  const bench = resolve('tests/slow/board/pins-bench.v');
  const flags = ['-g2012', '-s', 'bench', `-DOSCILLATOR_MHZ=${oscillatorMHz}`, '-o', 'bench.vvp'];
  await execute(folder, 'iverilog', ...flags, bench, ...sources);
  return (await execute(folder, 'vvp', '-n', 'bench.vvp')).match(/^[A-Z]+ \S+$/gm) ?? [];
}
