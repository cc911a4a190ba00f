// Which of the points are shown, and what their area is.
import type { ReactElement } from 'react';
import { RESOURCES } from '../../../sim-engine/model';
import { parseNumber, type SweepQuery } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { Entry } from '../../ui/Entry';
import { change } from './use-query';

const WEIGHTED = {
  luts: 'A LUT',
  flipFlops: 'A flip-flop',
  dsps: 'A DSP block',
  brams: 'A block RAM',
};

interface Props {
  query: SweepQuery;
  /** Those of the sweep. */
  curves: string[];
}

export function OutlookForm({ query: { filters, weights }, curves }: Props): ReactElement {
  const limit = (name: 'dsps' | 'latency', label: string): ReactElement => (
    <Entry
      label={label}
      value={String(filters[name] ?? '')}
      placeholder="any"
      onEnter={(text) =>
        change({ filters: { ...filters, [name]: text ? parseNumber(text, 'A limit') : undefined } })
      }
    />
  );
  return (
    <>
      <fieldset>
        <legend>Filters</legend>
        <label className="entry">
          Only curve
          <select
            value={filters.curve ?? ''}
            onChange={({ target }) =>
              change({ filters: { ...filters, curve: target.value || undefined } })
            }
          >
            <option value="">any</option>
            {[...new Set(curves.concat(filters.curve ?? []))].map((curve) => (
              <option key={curve}>{curve}</option>
            ))}
          </select>
        </label>
        {limit('dsps', 'Most DSP blocks')}
        {limit('latency', 'Most time, µs')}
      </fieldset>
      <fieldset>
        <legend>
          Area, in <Term of="LUT" /> equivalents
        </legend>
        {RESOURCES.map((name) => (
          <Entry
            key={name}
            label={WEIGHTED[name]}
            value={String(weights[name])}
            onEnter={(text) =>
              change({ weights: { ...weights, [name]: parseNumber(text, 'A weight') } })
            }
          />
        ))}
      </fieldset>
    </>
  );
}
