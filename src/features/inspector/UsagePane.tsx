import { useMemo, useRef, type ReactElement } from 'react';
import { formatCount, formatCycles, formatPercent } from '../../../sim-engine/base';
import { KIND_OF } from '../../../sim-engine/model';
import { describeRun, UNIT_STATES, usageIn, type UnitState } from '../../../sim-engine/simulate';
import { Term } from '../../session/glossary/Term';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { useScope } from '../../session/parts/use-scope';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import styles from './UsagePane.module.css';

export default function UsagePane({ recording }: { recording: Recording }): ReactElement {
  const { machine, outline } = recording;
  const { from, to, chooser } = useScope(recording);
  const chart = useRef<HTMLDivElement>(null);
  const usage = useMemo(
    () => usageIn(machine, outline, { from, to }),
    [machine, outline, from, to],
  );
  const ids = machine.units.map(({ id }) => id);
  const unfolded = (useSetting('units') ?? ids[0]).split('.');
  const toggle = (toggled: string): void => {
    const units = ids.filter((id) => unfolded.includes(id) !== (id === toggled)).join('.');
    setPanes({ units: units === ids[0] ? undefined : units });
  };
  const share = (cycles: number): string => formatPercent(cycles / (to - from));
  return (
    <>
      <PaneHeading>
        {chooser}
        <span className="push">
          {formatCycles(to - from)}, <Term of="simulated" />
        </span>
        <SaveFigure
          name="usage chart"
          of={chart}
          caption={() =>
            `${describeRun(recording)}, cycles ${formatCount(from)} to ${formatCount(to)}, simulated`
          }
        />
      </PaneHeading>
      <PaneBody className={styles.usage} ref={chart}>
        {machine.units.map(({ id, name, timings }, unit) => {
          const totals = usage[unit];
          const states = (Object.keys(UNIT_STATES) as UnitState[]).filter(
            (state) => totals[state] > 0,
          );
          return (
            <details
              key={id}
              className={`kind-${KIND_OF[timings[0].opcode]}`}
              open={unfolded.includes(id)}
            >
              <summary
                onClick={(event) => {
                  event.preventDefault();
                  toggle(id);
                }}
              >
                <span>{name}</span>
                <span className={styles.stack}>
                  {states.map((state) => (
                    <i
                      key={state}
                      className={styles[state]}
                      style={{ flexGrow: totals[state] }}
                      title={UNIT_STATES[state]}
                    />
                  ))}
                </span>
                <span className="number">{share(totals.busy)}</span>
              </summary>
              {/* A saved figure would draw a table that is merely folded away. */}
              {unfolded.includes(id) && (
                <table>
                  <tbody>
                    {states.map((state) => (
                      <tr key={state}>
                        <th scope="row">
                          <i className={styles[state]} /> {UNIT_STATES[state]}
                        </th>
                        <td className="number">{formatCount(totals[state])}</td>
                        <td className="number">{share(totals[state])}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              )}
            </details>
          );
        })}
        <p className="not-in-figure">
          <Term of="utilisation">Utilisation</Term>. Click a unit to see why it waits.
        </p>
      </PaneBody>
    </>
  );
}
