import type { ReactElement, ReactNode } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import type { Machine } from '../../../sim-engine/model';
import { isOptimal } from '../../../sim-engine/compile';
import type { Judgement } from '../../../sim-engine/studies';
import { GLOSSARY } from '../../session/glossary/glossary';
import { Scoreboard, type Standing } from './Scoreboard';

interface Props {
  machine: Machine;
  judgement: Judgement;
  /** A design of ours has no paper, so there `paper` is what a quick search finds. */
  isOurs: boolean;
  /** Absent while it is searched for, and null if there is none. */
  paper?: number | null;
  best?: number | null;
  bound: number;
  /** Given for a valid draft that does not run. */
  onUse?(): void;
  /** Given for any draft. */
  onDiscard?(): void;
}

function standing({ machine, judgement, isOurs, paper, best, bound }: Props): Standing {
  const { violations, missing, copies, cycles } = judgement;
  const [broken, left] = [violations.length, missing.length + copies.length];
  if (broken > 0)
    return [
      'bad',
      `${broken} broken ${broken === 1 ? 'rule' : 'rules'}: the last valid schedule runs`,
    ];
  if (left > 0) return ['plain', `${left} to place: the last valid schedule runs`];
  if (isOptimal(machine, cycles, bound)) return ['good', 'Valid, and optimal'];
  const [name, rival] =
    !isOurs && paper && cycles > paper ? ['the paper’s', paper] : ['the best', best];
  if (!rival) return ['good', 'Valid'];
  if (cycles === rival) return ['good', `Valid, as short as ${name}`];
  return [
    'good',
    `Valid, ${formatCycles(Math.abs(cycles - rival))} ${cycles < rival ? 'under' : 'over'} ${name}`,
  ];
}

function shown(cycles?: number | null): ReactNode {
  if (cycles === undefined) return <i className="spinner" role="img" aria-label="searching" />;
  return cycles === null ? 'none' : formatCount(cycles);
}

export function Score(props: Props): ReactElement {
  const { judgement, isOurs, paper, best, bound, onUse, onDiscard } = props;
  return (
    <Scoreboard
      figures={[
        ['Yours', shown(judgement.cycles), 'The block’s length as you have it.'],
        isOurs
          ? ['Quick', shown(paper), 'What a short search finds.']
          : [
              'Paper’s',
              shown(paper),
              'Our schedule under the paper’s discipline, on this machine.',
            ],
        ['Best found', shown(best), 'The shortest that our search finds.'],
        ['Bound', shown(bound), GLOSSARY['lower bound']],
      ]}
      standing={onUse ? ['plain', 'Valid, but not in use'] : standing(props)}
    >
      {onUse && <button onClick={onUse}>Use it</button>}
      {onDiscard && <button onClick={onDiscard}>Discard</button>}
    </Scoreboard>
  );
}
