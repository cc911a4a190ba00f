// VHDL to Verilog, by the system's GHDL.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '../../base';
import { SourceError, type UnitTools } from '../../hardware';

const LIMITS = { timeout: 30_000, maxBuffer: 500_000, killSignal: 'SIGKILL' as const };
/** Courses use Synopsys's packages. A word that 2008 reserves may be a name in an older file. */
const FLAGS = ['-fsynopsys', '-frelaxed', '--no-formal'];
const STANDARDS = ['08', '93c'];

interface Failure {
  code?: string | number;
  killed?: boolean;
  stderr?: string;
}

function explain({ code, killed, stderr = '' }: Failure): InputError {
  if (code === 'ENOENT')
    return new InputError(
      'VHDL needs GHDL, which is not installed. Debian and Ubuntu have it as ghdl.',
    );
  if (killed || typeof code === 'string')
    return new InputError(
      `The unit is too large: GHDL was stopped after ${LIMITS.timeout / 1000} s or ${LIMITS.maxBuffer / 1000} kB of Verilog.`,
    );
  const [, file, line, fault] =
    /^([\w.-]+):(\d+):\d+:(?!warning|note)(?:error:)? *(.*)/m.exec(stderr) ?? [];
  return file
    ? new SourceError(file, Number(line), fault)
    : new InputError(`GHDL stopped: ${stderr.trim().split('\n').at(-1)}`);
}

/**
 * The Verilog of GHDL 2.0, which Debian 12 has, lacks each case's `when others`, has wide constants as strings
 * and shifts signed numbers as unsigned. The same netlist written as VHDL has the missing values.
 */
function mend(verilog: string, vhdl: string): string {
  const constant = (text: string): string =>
    text.replace(/["']([01XZ]+)["']/g, (_, bits: string) => `${bits.length}'b${bits}`);
  const others = new Map(
    [...vhdl.matchAll(/select (\w+) <=[^;]*?(\S+) when others;/g)].map(([, net, value]) => [
      net,
      value,
    ]),
  );
  return constant(verilog)
    .replace(/^ +\d+'b[01]+: (\w+) <= .*\n(?= +endcase)/gm, (last, net: string) =>
      others.has(net) ? `${last}      default: ${net} <= ${constant(others.get(net)!)};\n` : last,
    )
    .replace(/(\$signed\(\w+\)) >> /g, '$1 >>> ');
}

export const translate: NonNullable<UnitTools['translate']> = async (
  { files, sources, top },
  generics,
) => {
  const cwd = await mkdtemp(join(tmpdir(), 'ladderscope-'));
  const settings = Object.entries(generics).map(([name, value]) => `-g${name}=${value}`);
  const failures: Failure[] = [];
  try {
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    for (const standard of STANDARDS) {
      const args = [...FLAGS, `--std=${standard}`, ...settings, ...sources, '-e', top];
      const write = async (language: string): Promise<string> =>
        (
          await promisify(execFile)('ghdl', ['--synth', `--out=${language}`, ...args], {
            cwd,
            ...LIMITS,
          })
        ).stdout;
      try {
        return mend(await write('verilog'), await write('raw-vhdl'));
      } catch (failure) {
        failures.push(failure as Failure);
      }
      if (failures[0].killed) break;
    }
    throw explain(failures[0]);
  } finally {
    await rm(cwd, { recursive: true });
  }
};
