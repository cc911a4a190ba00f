// An examination in words, for the command line and the page alike.
import { formatCount } from '../../base';
import { portFor, type PortRole } from '../../model';
import type { Findings } from '../../designs';
import type { Verdict } from './examine';

export const ROLE_MEANINGS: Record<PortRole, string> = {
  clock: 'the clock',
  reset: 'the reset',
  start: 'starts an operation',
  a: 'the first operand',
  b: 'the second operand',
  modulus: 'the modulus',
  inverse: '−1/p, modulo 2 to its width',
  r2: 'R² mod p',
  width: 'the operands’ width',
  high: 'tied to 1',
  low: 'tied to 0',
  result: 'the result',
  done: 'says that the result stands',
  ready: 'says that it can start',
  unused: 'not used',
};

export function describeHandshake(found: Findings): string {
  const [start, reset, done, ready] = (['start', 'reset', 'done', 'ready'] as const).map(
    (role) => portFor(found, role)?.name,
  );
  const { level, restart, holds } = found.handshake;
  const kind = done
    ? `${start ? (ready ? 'valid and ready' : 'start and done') : reset ? `${reset} starts it` : 'it runs by itself'}${level ? `, with ${start} held until ${done}` : ''}`
    : found.latency === 0
      ? 'none: it is combinational'
      : found.interval === 1
        ? 'none: a fixed pipeline'
        : 'a fixed time, with no done';
  return [kind, restart && 'reset after each operation', holds && 'the operands must stay']
    .filter(Boolean)
    .join('; ');
}

export function describeVerdict({ vectors, exhaustive, failed }: Verdict): string {
  if (failed) return `Wrong in ${formatCount(failed.count)} of ${formatCount(vectors)} operations.`;
  return `Right in all ${formatCount(vectors)} operations${exhaustive ? ', which are all that this field has' : ''}, alone and back to back.`;
}

/** One line, for where a wrong unit is refused. */
export function describeFailure(verdict: Verdict): string {
  const { a, b, expected, got, hint } = verdict.failed!;
  const example = `For a = ${a}${b ? `, b = ${b}` : ''} it gives ${got ?? 'nothing'}, not ${expected}.`;
  return [describeVerdict(verdict), hint, example].filter(Boolean).join(' ');
}
