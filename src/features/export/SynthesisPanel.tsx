import { useMemo, useState, type ReactElement } from 'react';
import { formatCount, InputError } from '../../../sim-engine/base';
import { fileStem, type Processor } from '../../../sim-engine/designs';
import {
  buildPlanOf,
  describePath,
  describeTiming,
  FAMILIES,
  FAMILY_NAMES,
  obstacleTo,
  PLACE_FLAGS,
  toolsElsewhere,
  type BoardPlan,
  type BuildPlan,
  type Goal,
  type Synthesis,
} from '../../../sim-engine/hardware';
import type { Recording } from '../../session/recording';
import { session } from '../../session/session';
import { Store, useStore } from '../../ui/store';
import { cancelSynthesis, startSynthesis, useSynthesis } from '../../session/synthesis/syntheses';
import '../../session/synthesis/synthesis.css';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import { ModuleTable } from '../../session/synthesis/ModuleTable';
import { Recipe } from '../../session/synthesis/Recipe';
import { isActive, RunStatus } from '../../session/synthesis/RunStatus';
import { ToolLog } from '../../session/synthesis/ToolLog';
import { Totals } from './Totals';

/** Outside the component, so that a run is still in view on coming back. It holds for one chip. */
const picked = new Store<{ goal?: Goal; for?: string }>({});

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
        <p className="missed" role="alert">
          {problem}
        </p>
      )}
      {placement && (
        <p className="aside">
          {placement.met && <span className="met">{describeTiming(placement)} </span>}
          It fills {formatCount(placement.logicCells.used)} of{' '}
          {formatCount(placement.logicCells.available)} logic cells.{' '}
          {placement.path && describePath(placement.path)}
        </p>
      )}
    </>
  );
}

function Synthesiser({ processor, plan }: { processor: Processor; plan: BuildPlan }): ReactElement {
  const { configuration } = processor;
  const { board, top } = plan;
  const { part, isChosen } = plan.target;
  const canPlace = board !== undefined && placesHere(board);
  const chip = `${board?.id} ${part.name}`;
  const chosen = useStore(picked, (state) => (state.for === chip ? state.goal : undefined));
  const goal = chosen ?? (canPlace ? 'bitstream' : part.family);
  const family = goal === 'bitstream' ? part.family : goal;
  const request = { goal, configuration };
  const run = useSynthesis(request);
  const synthesis = run?.state === 'done' ? run.synthesis : undefined;
  const bitstream = synthesis?.placement?.bitstream;
  const obstacle = useMemo(() => obstacleTo(goal, processor), [goal, processor]);
  const working = useStore(session, (state) => state.working);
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
    <div className="synthesis">
      <div className="synthesis-bar">
        <select
          aria-label="What to build"
          value={goal}
          onChange={({ target }) => picked.set({ goal: target.value as Goal, for: chip })}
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
          disabled={obstacle !== undefined || working}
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
        <div className="synthesis-intro">
          {obstacle ? (
            <p className="missed" role="alert">
              {obstacle}
            </p>
          ) : (
            <p className="lead">
              {goal === 'bitstream'
                ? `Yosys and nextpnr turn these files into a bitstream for the ${part.device}.`
                : `Yosys synthesises ${top} for ${FAMILY_NAMES[family]}, and counts its area by module.`}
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
        <div className="synthesis-body">
          {synthesis && (
            <section className="synthesis-result" aria-label="Result" tabIndex={0}>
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

export default function SynthesisPanel({
  recording: { processor },
}: {
  recording: Recording;
}): ReactElement {
  const plan = useMemo(() => planOrProblem(processor), [processor]);
  return typeof plan === 'string' ? (
    <p className="placeholder" role="status">
      {plan}
    </p>
  ) : (
    <Synthesiser processor={processor} plan={plan} />
  );
}
