import type { ReactElement } from 'react';
import { formatTime } from '../../../sim-engine/base';
import { resolveChoice } from '../../../sim-engine/designs';
import {
  confirmation,
  familyFor,
  MERITS,
  type Limits,
  type Match,
} from '../../../sim-engine/studies';
import { routes } from '../../session/run-routes';
import { isActive, RunStatus } from '../../session/synthesis/RunStatus';
import { cancelSynthesis, startSynthesis, useSynthesis } from '../../session/synthesis/syntheses';
import styles from './MatchCard.module.css';
import { change } from './use-wish';

const count = (amount: number): string => amount.toLocaleString('en-US');

/** In the words of Explore's settings. A longer search is no part of the hardware. */
function settingsOf({ configuration, parameters }: Match): string {
  const { design, curve, values } = resolveChoice(configuration);
  return design
    .parameters(curve)
    .filter(({ name }) => name === 'algorithm' || (name in parameters && name !== 'schedule'))
    .map((parameter) => {
      const value = values[parameter.name];
      const shown =
        parameter.kind === 'choice'
          ? parameter.choices.find((each) => each.value === value)!.label
          : `${value} ${parameter.unit ?? ''}`.trim().replace(/^(1 \w+)s$/, '$1');
      return `${parameter.label}: ${shown}`.replaceAll(' ', '\u00a0');
    })
    .join(' · ');
}

export function MatchCard({ match, limits }: { match: Match; limits: Limits }): ReactElement {
  const { configuration, merits, cycles, estimatedMHz } = match;
  const { design, curve } = resolveChoice(configuration);
  const request = { goal: familyFor(limits), configuration };
  const run = useSynthesis(request);
  const synthesis = run?.state === 'done' ? run.synthesis : undefined;
  const outcome = synthesis && confirmation(match, limits, synthesis);
  const [area, source] = synthesis ? [synthesis.area, 'synthesised'] : [match, 'estimated'];
  const figures = [
    ['Cycles', count(cycles), 'simulated'],
    ['Time', formatTime(cycles, estimatedMHz), `at ${estimatedMHz} MHz, estimated`],
    ['LUTs', count(area.luts), source],
    ['DSPs', count(area.dsps), source],
    ['BRAMs', count(area.brams), source],
  ];
  // Explore then shows the same time as this card.
  const parameters = { ...configuration.parameters, clock: estimatedMHz };
  return (
    <li className={`panel ${styles.match}`} data-testid="match">
      <header>
        <p className={styles.merits}>
          {merits.map((merit) => MERITS[merit]).join(' · ') ||
            (match.tight ? 'If it fits' : 'The best of its design')}
        </p>
        <h2>{design.shortName}</h2>
        <p>{settingsOf(match)}</p>
        <p className={styles.tags}>
          {match.constantTime && <span className="tag">Constant time</span>}
          {design.parameters(curve).map(
            ({ name, label }) =>
              match.defences.includes(name) && (
                <span key={name} className="tag">
                  {label}
                </span>
              ),
          )}
          {match.tight && !synthesis && <span className="tag">May not fit</span>}
        </p>
      </header>
      <dl>
        {figures.map(([name, value, from]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-testid={name}>{value}</dd>
            <dd>{from}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.actions}>
        <a
          href={routes.explore.hash({ configuration: { ...configuration, parameters }, view: {} })}
        >
          Explore
        </a>
        <a href={routes.export.hash({ configuration, view: {} })}>Export</a>
        {!synthesis && (
          <button
            title="Runs Yosys in this tab, for about a minute. Its first use downloads 10 MB."
            onClick={() => (isActive(run) ? cancelSynthesis : startSynthesis)(request)}
          >
            {isActive(run) ? 'Cancel' : 'Confirm by synthesis'}
          </button>
        )}
      </div>
      {run && (
        <footer>
          {outcome && (
            <p className={outcome.fits ? styles.fits : styles.misses} data-testid="confirmation">
              {outcome.verdict}
              {outcome.tighter && (
                <button
                  className="link"
                  onClick={() => change({ limits: { ...limits, ...outcome.tighter } })}
                >
                  Find one with room to spare
                </button>
              )}
            </p>
          )}
          <RunStatus run={run} />
        </footer>
      )}
    </li>
  );
}
