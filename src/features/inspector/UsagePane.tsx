import { useMemo, useRef, type ReactElement } from 'react';
import { formatCount, formatCycles, formatPercent } from '../../../sim-engine/base';
import { KIND_OF } from '../../../sim-engine/model';
import { UNIT_STATES, usageIn, type UnitState } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { captionOf } from '../../session/timeline/caption';
import { useScope } from '../../session/parts/use-scope';

export default function UsagePane({ recording }: { recording: Recording }): ReactElement {
  const { machine, outline } = recording;
  const { from, to, chooser } = useScope(recording);
  const chart = useRef<HTMLDivElement>(null);
  const usage = useMemo(
    () => usageIn(machine, outline, { from, to }),
    [machine, outline, from, to],
  );
  const states = (Object.keys(UNIT_STATES) as UnitState[]).filter((state) =>
    usage.some((totals) => totals[state] > 0),
  );
  return (
    <>
      <header className="pane-heading">
        {chooser}
        <span className="push">{formatCycles(to - from)}, simulated</span>
        <SaveFigure name="usage chart" of={chart} caption={captionOf} />
      </header>
      <div className="pane-body usage" ref={chart} tabIndex={0}>
        {machine.units.map(({ id, name, timings }, unit) => (
          <details key={id} className={`kind-${KIND_OF[timings[0].opcode]}`} open={unit === 0}>
            <summary>
              <span>{name}</span>
              <span className="stack">
                {states.map((state) => (
                  <i
                    key={state}
                    className={`state-${state}`}
                    style={{ flexGrow: usage[unit][state] }}
                    title={UNIT_STATES[state]}
                  />
                ))}
              </span>
              <span className="number">{formatPercent(usage[unit].busy / (to - from))}</span>
            </summary>
            <table>
              <tbody>
                {states
                  .filter((state) => usage[unit][state] > 0)
                  .map((state) => (
                    <tr key={state}>
                      <th scope="row">
                        <i className={`state-${state}`} /> {UNIT_STATES[state]}
                      </th>
                      <td className="number">{formatCount(usage[unit][state])}</td>
                      <td className="number">{formatPercent(usage[unit][state] / (to - from))}</td>
                    </tr>
                  ))}
              </tbody>
            </table>
          </details>
        ))}
      </div>
    </>
  );
}
