// One compared design: its name, and when unfolded its settings.
import type { ReactElement } from 'react';
import type { TaskName } from '../../../sim-engine/math';
import {
  curvesFor,
  findDesign,
  isOffered,
  resolveChoice,
  taskIn,
  withCurve,
  withTask,
  type Value,
} from '../../../sim-engine/designs';
import { anchorOf } from '../../../sim-engine/simulate';
import {
  ALGORITHM,
  commonAlgorithms,
  commonCurves,
  commonTasks,
  comparedDesign,
  FEWEST_DESIGNS,
  holdAlike,
  LETTERS,
  wholeCycleAt,
  type ComparedDesign,
  type Comparison,
} from '../../../sim-engine/studies';
import { routes } from '../../session/run-routes';
import { compared } from './comparison';
import { change, orTell, takeAway, writeComparison } from './comparison-address';
import { Icon, IconButton } from '../../ui/Icon';
import { DesignField } from '../../session/settings/DesignField';
import { ParameterField } from '../../session/settings/ParameterField';
import { CurveField } from './CurveField';
import { Letter } from './Letter';
import styles from './DesignList.module.css';

interface Place {
  comparison: Comparison;
  index: number;
}

/** At the cycle that the cursor is on. */
function openInExplore(design: ComparedDesign, index: number): void {
  const { shown, working, cursor } = compared.get();
  const each = working ? undefined : shown?.runs[index];
  const anchor = each && anchorOf(each.outline, Math.max(0, wholeCycleAt(each, cursor)));
  writeComparison();
  routes.explore.go({
    configuration: comparedDesign(design),
    view: { cursor: anchor, level: 'core' },
  });
}

function DesignFields({ comparison: { designs, alike }, index }: Place): ReactElement {
  const choice = designs[index];
  const { design, curve, values } = resolveChoice(choice);
  const heldCurve = alike && commonCurves(designs).length > 0;
  const parameters = design
    .parameters(curve)
    .filter((parameter) => isOffered(parameter, values))
    .filter(({ name }) => !(alike && name === 'task' && commonTasks(designs).length > 0))
    .filter(({ name }) => !(alike && name === ALGORITHM && commonAlgorithms(designs).length > 0));
  const replace = (id: string): void => {
    const next = designs.with(index, { design: id });
    // The newcomer joins the others, and not they it, even where it comes first.
    const other = resolveChoice(designs[index === 0 ? 1 : 0]);
    const held = {
      curve: other.curve.id,
      task: taskIn({ parameters: other.values }),
      algorithm: other.values[ALGORITHM]?.toString(),
    };
    const news = `${findDesign(id).shortName} has replaced ${design.shortName} as ${LETTERS[index]}.`;
    takeAway(index, { designs: alike ? holdAlike(next, held) : next }, news);
  };
  const set = (name: string, value: Value): void => {
    // Another task is another run altogether, so the window is not kept for it.
    if (name === 'task')
      return change({
        designs: designs.with(index, comparedDesign(withTask(choice, value as TaskName))),
      });
    const edited = { ...choice, parameters: { ...choice.parameters, [name]: value } };
    change({ designs: designs.with(index, edited) }, `${index} ${name}`);
  };
  return (
    <div>
      <DesignField value={design.id} onChange={(id) => orTell(() => replace(id))} />
      {!heldCurve && (
        <CurveField
          id="curve"
          label="Curve"
          curves={curvesFor(choice)}
          value={curve.id}
          onChange={(id) =>
            change({ designs: designs.with(index, comparedDesign(withCurve(choice, id))) })
          }
        />
      )}
      {parameters.map((parameter) => (
        <ParameterField
          key={`${design.id} ${curve.id} ${parameter.name}`}
          parameter={parameter}
          value={values[parameter.name]}
          onChange={(value) => set(parameter.name, value)}
        />
      ))}
    </div>
  );
}

interface Props extends Place {
  /** What sets it apart from the others. */
  detail: string;
  unfolded: boolean;
  onUnfold(index?: number): void;
}

export function DesignCard({ comparison, index, detail, unfolded, onUnfold }: Props): ReactElement {
  const { designs } = comparison;
  const letter = LETTERS[index];
  const name = findDesign(designs[index].design).shortName;
  const remove = (): void => {
    const news = `${name}${detail && ` (${detail})`} is removed from the comparison.`;
    onUnfold(undefined);
    orTell(() => takeAway(index, { designs: designs.toSpliced(index, 1) }, news));
  };
  return (
    <li className={styles.card}>
      <h2>
        <Letter of={index} /> {name}
      </h2>
      {detail && <p className={styles.detail}>{detail}</p>}
      <div className={`cluster ${styles.actions}`}>
        <button
          className="quiet"
          aria-label={`Edit ${letter}`}
          aria-expanded={unfolded}
          onClick={() => onUnfold(unfolded ? undefined : index)}
        >
          <Icon name="forward" /> Edit
        </button>
        <button
          className="quiet"
          aria-label={`Explore ${letter}`}
          title="Open it in Explore, at the cursor"
          onClick={() => openInExplore(designs[index], index)}
        >
          Explore <Icon name="arrow" />
        </button>
        {designs.length > FEWEST_DESIGNS && (
          <IconButton
            className="quiet push"
            icon="close"
            label={`Remove ${letter}`}
            // The next card, and its button with it, moves up into this one's place.
            data-once
            onClick={remove}
          />
        )}
      </div>
      {unfolded && <DesignFields comparison={comparison} index={index} />}
    </li>
  );
}
