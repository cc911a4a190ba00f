// The plot's axes and its clock.
import type { ReactElement } from 'react';
import {
  AXES,
  AXIS_NAMES,
  parseAxis,
  parseClock,
  parseMegahertz,
  sweptClock,
  type SweepQuery,
} from '../../../sim-engine/studies';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { Entry } from '../../ui/Entry';
import styles from './Sweep.module.css';
import { change } from './use-query';

const FIRST_OWN_MHZ = 100;

export function Toolbar({ query }: { query: SweepQuery }): ReactElement {
  const { clock } = query;
  const own = typeof clock === 'number' ? clock : FIRST_OWN_MHZ;
  const axis = (name: 'x' | 'y', label: string): ReactElement => (
    <label className="entry">
      {label}
      <select
        value={query[name]}
        onChange={({ target }) => change({ [name]: parseAxis(target.value) })}
      >
        {AXIS_NAMES.map((each) => (
          <option key={each} value={each}>
            {AXES[each].label}
          </option>
        ))}
      </select>
    </label>
  );
  const flag = (name: 'logarithmic' | 'published', label: string): ReactElement => (
    <label className="check">
      <input
        type="checkbox"
        checked={query[name]}
        onChange={({ target }) => change({ [name]: target.checked })}
      />
      {label}
    </label>
  );
  return (
    <div className={`${styles.toolbar} not-in-figure`}>
      {axis('y', 'Plot')}
      {axis('x', 'against')}
      <label className="entry">
        Clock from
        <select
          value={clock}
          onChange={({ target }) => change({ clock: parseClock(target.value) })}
        >
          <option value="paper">
            {sweptClock(query.space) ? 'The swept values' : 'Each paper'}
          </option>
          <option value="estimate">The estimate</option>
          <option value={own}>You</option>
        </select>
      </label>
      {typeof clock === 'number' && (
        <Entry
          label="MHz"
          value={String(clock)}
          onEnter={(text) => change({ clock: parseMegahertz(text) })}
        />
      )}
      {flag('logarithmic', 'Logarithmic')}
      {flag('published', 'Published points')}
      <span className="push">
        <SaveFigure name="Pareto plot" />
      </span>
    </div>
  );
}
