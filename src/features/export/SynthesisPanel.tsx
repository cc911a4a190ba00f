import { useMemo, useState, type ReactElement } from 'react';
import { formatCount, InputError } from '../../../sim-engine/base';
import { fileStem, type Processor } from '../../../sim-engine/designs';
import {
  buildPlanOf,
  describePath,
  describeTiming,
  FAMILIES,
  FAMILY_NAMES,
  formatMHz,
  obstacleTo,
  PLACE_FLAGS,
  toolsElsewhere,
  type BoardPlan,
  type BuildPlan,
  type Goal,
  type Synthesis,
} from '../../../sim-engine/hardware';
import { Term } from '../../session/glossary/Term';
import { cancelSynthesis, startSynthesis, useSynthesis } from '../../session/synthesis/syntheses';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import { ModuleTable } from '../../session/synthesis/ModuleTable';
import { Recipe } from '../../session/synthesis/Recipe';
import { isActive, RunStatus } from '../../session/synthesis/RunStatus';
import { ToolLog } from '../../session/synthesis/ToolLog';
import { Totals } from './Totals';
import styles from './SynthesisPanel.module.css';

interface Props {
  processor: Processor;
  /** Whether that is what the screen describes. Its successor may be on its way. */
  isCurrent: boolean;
  /** As the link names it. One that is not on offer gives way to the usual one. */
  goal?: string;
  onGoal(goal: string): void;
}

/** The site has the chip database of the 8K devices alone. */
const placesHere = ({ part }: BoardPlan): boolean => /^iCE40[HL][XP][48]K$/.test(part.device);

function bitstreamAdvice(board: BoardPlan | undefined): string {
  if (!board) return 'For Fmax and a bitstream from this page, choose the iCE40-HX8K board.';
  return (
    toolsElsewhere(board) ??
    `This page places and routes for the HX8K only. For the ${board.name}, use "ladderscope synth" or the bundle’s "make bitstream".`
  );
}

function Verdict({ synthesis: { placement, misfit } }: { synthesis: Synthesis }): ReactElement {
  const problem = misfit ?? (placement?.met === false && describeTiming(placement));
  return (
    <>
      {problem && (
        <p className={styles.missed} role="alert">
          {problem}
        </p>
      )}
      {placement && (
        <p className={styles.aside}>
          {placement.met && <span className={styles.met}>{describeTiming(placement)} </span>}
          It fills {formatCount(placement.logicCells.used)} of{' '}
          {formatCount(placement.logicCells.available)} logic cells.{' '}
          {placement.path && describePath(placement.path)}
        </p>
      )}
    </>
  );
}

function Synthesiser(props: Props & { plan: BuildPlan }): ReactElement {
  const { processor, isCurrent, plan, onGoal } = props;
  const { configuration } = processor;
  const { board, top } = plan;
  const { part, isChosen } = plan.target;
  const canPlace = board !== undefined && placesHere(board);
  const goal: Goal =
    FAMILIES.find((each) => each === props.goal) ?? (canPlace ? 'bitstream' : part.family);
  const family = goal === 'bitstream' ? part.family : goal;
  const request = { goal, configuration };
  const found = useSynthesis(request);
  const run = isCurrent ? found : undefined;
  const synthesis = run?.state === 'done' ? run.synthesis : undefined;
  const bitstream = synthesis?.placement?.bitstream;
  const obstacle = useMemo(() => obstacleTo(goal, processor), [goal, processor]);
  const [showsLog, showLog] = useState(false);
  const onChip = family === part.family && isChosen;
  const recipe = (
    <Recipe
      family={family}
      place={goal === 'bitstream' ? `${board!.placeFlags!.join(' ')} ${PLACE_FLAGS}` : undefined}
    />
  );

  // One button plays every part, so that the keyboard's focus stays on it.
  const [label, act] = isActive(run)
    ? ['Cancel', () => cancelSynthesis(request)]
    : bitstream
      ? [
          'Download bitstream',
          () =>
            download(
              `${fileStem(configuration)}-${board!.id}.bin`,
              bitstream,
              'application/octet-stream',
            ),
        ]
      : [goal === 'bitstream' ? 'Build bitstream' : 'Synthesise', () => startSynthesis(request)];

  return (
    <div className={styles.synthesis}>
      <div className={styles.bar}>
        <select
          aria-label="What to build"
          value={goal}
          onChange={({ target }) => onGoal(target.value)}
        >
          {canPlace && <option value="bitstream">Bitstream for the {board.name}</option>}
          {FAMILIES.map((each) => (
            <option key={each} value={each}>
              Area on {FAMILY_NAMES[each]}
            </option>
          ))}
        </select>
        <button
          className={isActive(run) || (synthesis && !bitstream) ? undefined : 'primary'}
          disabled={obstacle !== undefined || !isCurrent}
          data-once
          onClick={act}
        >
          {bitstream && <Icon name="download" />} {label}
        </button>
        {run && <RunStatus run={run} />}
        {synthesis && (
          <button className="link push" aria-expanded={showsLog} onClick={() => showLog(!showsLog)}>
            {showsLog ? 'Hide log' : 'Show log'}
          </button>
        )}
      </div>
      {!run && (
        <div className={styles.intro}>
          {obstacle ? (
            <p className={styles.missed} role="alert">
              {obstacle}
            </p>
          ) : (
            <p className={styles.lead}>
              {goal === 'bitstream' ? (
                <>
                  Yosys and nextpnr turn these files into a <Term of="bitstream" /> for the{' '}
                  {part.device}, clocked at {formatMHz(plan.target.MHz)} MHz.
                </>
              ) : (
                `Yosys synthesises ${top} for ${FAMILY_NAMES[family]}, and counts its area by module.`
              )}
            </p>
          )}
          <p>
            The tools run in this tab, for seconds to minutes, and nothing is sent anywhere. Their
            first use downloads {goal === 'bitstream' ? 40 : 10} MB; after that they work offline.
          </p>
          {!canPlace && <p>{bitstreamAdvice(board)}</p>}
          {recipe}
        </div>
      )}
      {run && (
        <div className={styles.body}>
          {synthesis && (
            <section className={styles.result} aria-label="Result" tabIndex={0}>
              <div className="cluster">
                <Totals synthesis={synthesis} capacity={onChip ? part.capacity : undefined} />
                <span className="tag push">synthesised</span>
              </div>
              <Verdict synthesis={synthesis} />
              <ModuleTable area={synthesis.area} />
              {recipe}
            </section>
          )}
          {(!synthesis || showsLog) && <ToolLog run={run} />}
        </div>
      )}
    </div>
  );
}

function planOrProblem(processor: Processor): BuildPlan | string {
  try {
    return buildPlanOf(processor);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export default function SynthesisPanel(props: Props): ReactElement {
  const plan = useMemo(() => planOrProblem(props.processor), [props.processor]);
  return typeof plan === 'string' ? (
    <p className="placeholder" role="status">
      {plan}
    </p>
  ) : (
    <Synthesiser {...props} plan={plan} />
  );
}
