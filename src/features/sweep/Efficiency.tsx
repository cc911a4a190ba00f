// Resource efficiency under each weighting, from the published times and from ours.
import { Fragment, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { EFFICIENCY_VARIANTS, WEIGHTINGS, type Exponents } from '../../../sim-engine/designs';
import {
  efficiencies,
  microjoulesOf,
  modelledVariants,
  ourCosts,
  parseExponent,
  type Costs,
} from '../../../sim-engine/studies';
import { Entry } from '../../ui/Entry';
import styles from './Sweep.module.css';
import tables from './tables.module.css';
import { useEvaluations } from './use-evaluations';
import { useSeen } from './use-seen';

const MODELLED = modelledVariants();
const NONE: typeof MODELLED = [];
const FREE = ['Time, α', 'Energy, β', 'Area, γ'];

interface Props {
  exponents: Exponents;
  onChange(exponents: Exponents): void;
}

function Score({
  costs,
  exponents,
  variant,
}: {
  costs: Costs[];
  exponents: Exponents;
  variant: number;
}): ReactElement {
  const scores = efficiencies(costs, exponents);
  const score = scores[variant];
  const text = score < 0.01 || score >= 1e5 ? score.toExponential(1) : score.toFixed(2);
  return (
    <td className="number">
      {score === Math.max(...scores) ? (
        <strong className={tables.winner}>
          {text}
          <span className="unseen"> (best)</span>
        </strong>
      ) : (
        text
      )}
    </td>
  );
}

export function Efficiency({ exponents, onChange }: Props): ReactElement {
  // These runs are long, so they take no time from the sweep until someone looks.
  const [ref, seen] = useSeen<HTMLElement>();
  const { points, running, problem } = useEvaluations(seen ? MODELLED : NONE, 'paper');
  const ours = ourCosts((variant) => {
    const evaluation = points.find(({ candidate }) => candidate === variant)?.evaluation;
    return evaluation?.status === 'ok' ? evaluation.cycles : undefined;
  });
  const [failure] = points.flatMap(({ evaluation }) =>
    evaluation.status === 'ok' ? [] : evaluation.problem,
  );
  const sides = Object.entries<Costs[]>({
    published: EFFICIENCY_VARIANTS,
    ...(ours && { simulated: ours }),
  });
  const weightings = Object.entries({ ...WEIGHTINGS, yours: exponents });
  const groups = [
    ['Time', 'ms'],
    ['Energy', 'µJ'],
    ...weightings.map(([name, powers]) => [
      name[0].toUpperCase() + name.slice(1),
      powers.join(', ').replaceAll('-', '−'),
    ]),
  ];
  const each = (cell: (costs: Costs[], source: string) => ReactElement): ReactElement[] =>
    sides.map(([source, costs]) => <Fragment key={source}>{cell(costs, source)}</Fragment>);
  return (
    <section ref={ref} className="panel" aria-labelledby="sweep-efficiency" aria-busy={running}>
      <h2 id="sweep-efficiency">Resource efficiency</h2>
      <p className={styles.hint}>
        Puttmann et al. rank a processor’s instruction-set extensions by time<sup>α</sup> · energy
        <sup>β</sup> · area<sup>γ</sup>, relative to the plain processor. Area and power are always
        those of their {EFFICIENCY_VARIANTS[0].where}.{' '}
        {MODELLED.length === 0 && 'There is no model of that processor to take our own times from.'}
        {running && 'Our own times are being simulated.'}
      </p>
      {(problem ?? failure) && (
        <p className="problem" role="alert">
          {problem ?? failure}
        </p>
      )}
      <div className={tables.scroller} tabIndex={0} role="group" aria-label="Scores">
        <table className={`${tables.table} ${tables.efficiency}`}>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                Processor
              </th>
              <th scope="col" className="number">
                Area<small>µm²</small>
              </th>
              <th scope="col" className="number">
                Power<small>mW</small>
              </th>
              {groups.map(([name, detail]) => (
                <th key={name} scope="colgroup" colSpan={sides.length} className="number">
                  {name}
                  <small>{detail}</small>
                </th>
              ))}
            </tr>
            <tr>
              {[
                'published',
                'published',
                ...groups.flatMap(() => sides.map(([source]) => source)),
              ].map((source, i) => (
                <th key={i} scope="col" className="number">
                  <small>{source}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {EFFICIENCY_VARIANTS.map(({ label, squareMicrometres, milliwatts }, i) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td className="number">{formatCount(squareMicrometres)}</td>
                <td className="number">{milliwatts.toFixed(2)}</td>
                {each((costs) => (
                  <td className="number">{(costs[i].microseconds / 1000).toFixed(2)}</td>
                ))}
                {each((costs) => (
                  <td className="number">{microjoulesOf(costs[i]).toFixed(1)}</td>
                ))}
                {weightings.map(([name, powers]) => (
                  <Fragment key={name}>
                    {each((costs) => (
                      <Score costs={costs} exponents={powers} variant={i} />
                    ))}
                  </Fragment>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className={styles.toolbar} role="group" aria-label="Your exponents">
        <strong>Your exponents</strong>
        {FREE.map((label, i) => (
          <Entry
            key={label}
            label={label}
            value={String(exponents[i])}
            onEnter={(text) => onChange(exponents.with(i, parseExponent(text)) as Exponents)}
          />
        ))}
      </div>
    </section>
  );
}
