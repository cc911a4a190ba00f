// Tables from seeded experiments: the schedule search, and the attacks on a power trace.
import { STUDIES } from '../../sim-engine/designs/across-papers/studies';
import { countRight } from '../../sim-engine/studies/leakage/attacks';
import { tryDefences, type DefenceAttempt } from '../../sim-engine/studies/leakage/trial';
import { shortestOf } from '../../sim-engine/studies/search/answers';
import { landmarksOf } from '../../sim-engine/studies/search/landmarks';
import { Race } from '../../sim-engine/studies/search/race';
import { resolveSearch } from '../../sim-engine/studies/search/request';
import { attack, bench, read } from '../../tests/support/attacks';
import { choiceOf } from '../../tests/support/setups';
import { core } from '../../tests/support/simulator';
import { table } from './sections.js';

const whole = (count?: number) => count?.toLocaleString('en-US');

export function searchResults(): string {
  const rows = ['laue-huss', 'laue-huss algorithm=atomic-ladder'].flatMap((setup) => {
    const search = resolveSearch({ choice: choiceOf(setup) });
    const race = new Race(search);
    const { finds } = race.advance(Infinity);
    return race.allocations.map((allocation) => {
      const { multipliers, bound, published } = landmarksOf(allocation, search.block, STUDIES);
      const { cycles } = shortestOf(finds, multipliers, 'genetic')!.schedule;
      return [`\`${search.block}\``, ...[multipliers, bound, cycles, published?.cycles].map(whole)];
    });
  });
  return table(['block', 'multipliers:', 'lower bound:', 'simulated:', 'published:'], rows);
}

function reading(setup: string, addresses = false, runs = 1, what = 'bits'): string {
  const { bits, key } = read(setup, { addresses }, runs);
  return `${countRight(bits, key)} of ${key.length} ${what} right`;
}

function correlating(setup: string): string {
  const { key, guesses, verdicts } = attack(setup, 200, 8);
  const clear = key.filter((bit, i) => verdicts[i] === 'clear' && guesses[i] === bit);
  return `${clear.length} of ${key.length} bits stand out and are right`;
}

export function attackOutcomes(): string {
  const randomised = 'saqib randomise=on';
  return table(
    ['algorithm', 'attack', 'outcome'],
    [
      ['double-and-add', 'read', reading('saqib algorithm=binary')],
      ['window NAF', 'read', reading('saqib algorithm=wnaf', false, 1, 'passes')],
      ['signed window', 'correlate', correlating('saqib algorithm=window')],
      ['ladder', 'read', reading('saqib')],
      ['ladder', 'correlate', correlating('saqib')],
      ['randomised ladder', 'correlate', correlating(randomised)],
      ['randomised ladder', 'read, `average=50`', reading(randomised, false, 50)],
      ['randomised ladder', 'the same, with `addresses=on`', reading(randomised, true, 50)],
    ],
  );
}

export function defenceOutcomes(): string {
  const { processor, model } = bench('pipelined-prime');
  const trials = [...tryDefences(core, processor.configuration, model)].at(-1)!;
  const cell = (attempt?: DefenceAttempt): string => {
    if (!attempt || 'whyNot' in attempt) return '';
    const text = `${attempt.got} of ${attempt.of}`;
    return attempt.succeeds ? `**${text}**` : text;
  };
  const more = (cycles = 0): string => `${((100 * cycles) / trials[0].cycles! - 100).toFixed(1)} %`;
  return table(
    [
      'defence',
      'more cycles:',
      'bits found by correlation:',
      'bits read from addresses:',
      'wrong results given out:',
    ],
    trials.map(({ label, cycles, correlate, read, faults }) => [
      label,
      more(cycles),
      ...[correlate, read, faults].map(cell),
    ]),
  );
}
