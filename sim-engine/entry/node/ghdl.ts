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
const FLAGS = ['--synth', '--out=verilog', '-fsynopsys', '-frelaxed', '--no-formal'];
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
      const done = await promisify(execFile)('ghdl', args, { cwd, ...LIMITS }).catch(
        (failure: Failure) => void failures.push(failure),
      );
      if (done) return done.stdout;
      if (failures[0].killed) break;
    }
    throw explain(failures[0]);
  } finally {
    await rm(cwd, { recursive: true });
  }
};
