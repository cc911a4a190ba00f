import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import type { Machine } from '../../../sim-engine/model';
import { isOptimal } from '../../../sim-engine/compile';
import type { Judgement } from '../../../sim-engine/studies';
import { Icon } from '../../ui/Icon';

interface Props {
  machine: Machine;
  judgement: Judgement;
  /** Absent while it is searched for, and null if there is none. */
  paper?: number | null;
  best?: number | null;
  bound: number;
}

function standing({ machine, judgement, paper, best, bound }: Props): [tone: string, text: string] {
  const { violations, missing, copies, cycles } = judgement;
  const [broken, left] = [violations.length, missing.length + copies.length];
  if (broken > 0)
    return [
      'bad',
      `${broken} broken ${broken === 1 ? 'rule' : 'rules'}: the last valid schedule runs`,
    ];
  if (left > 0) return ['plain', `${left} to place: the last valid schedule runs`];
  if (isOptimal(machine, cycles, bound)) return ['good', 'Valid, and optimal'];
  const [name, rival] = paper && cycles > paper ? ['the paper’s', paper] : ['the best', best];
  if (!rival) return ['good', 'Valid'];
  if (cycles === rival) return ['good', `Valid, as short as ${name}`];
  return [
    'good',
    `Valid, ${formatCycles(Math.abs(cycles - rival))} ${cycles < rival ? 'under' : 'over'} ${name}`,
  ];
}

export function Score(props: Props): ReactElement {
  const { judgement, paper, best, bound } = props;
  const [tone, text] = standing(props);
  const figures = [
    ['Yours', judgement.cycles, 'The block’s length as you have it.'],
    ['Paper’s', paper, 'Our schedule under the paper’s discipline, on this machine.'],
    ['Best found', best, 'The shortest that our search finds.'],
    ['Bound', bound, 'No schedule on these units and ports is shorter.'],
  ] as const;
  return (
    <div className="hand-score">
      <dl>
        {figures.map(([name, cycles, meaning]) => (
          <div key={name} title={meaning}>
            <dt>{name}</dt>
            <dd data-testid={`score ${name}`}>
              {cycles === undefined ? (
                <i className="spinner" role="img" aria-label="searching" />
              ) : cycles === null ? (
                'none'
              ) : (
                formatCount(cycles)
              )}
            </dd>
          </div>
        ))}
      </dl>
      <span className="tag">cycles, simulated</span>
      <p className={`hand-standing ${tone} push`} data-testid="standing">
        {tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'close'} />}
        {text}
      </p>
    </div>
  );
}
