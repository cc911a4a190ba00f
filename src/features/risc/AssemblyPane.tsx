// The program's source. It has thousands of lines, so only those in sight are in the document.
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { listingOf, RISC_INSTRUCTIONS } from '../../../sim-engine/compile';
import { pipelineAt, STAGES, type Replay } from '../../../sim-engine/simulate';
import { groupAt } from '../../../sim-engine/drawing';
import type { Recording } from '../../session/recording';
import { seek, useCycle, view } from '../../session/view';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { pageZoom, useSize } from '../../ui/use-size';
import styles from './AssemblyPane.module.css';
import { kindClass } from './kind-class';

const LINE_PIXELS = 16;
/** So many lines stay in sight below the current one, for the two stages behind it. */
const LOOKAHEAD = 3;
const SPARE_LINES = 4;

function visit(replay: Replay, pc: number): void {
  const row = replay.nearest(pc, view.get().cursor);
  if (row) seek(row.start, { playing: false, selected: undefined });
}

export default function AssemblyPane({ recording }: { recording: Recording }): ReactElement {
  const replay = recording.replay!;
  const { firmware, execution, decoded } = replay;
  const lines = useMemo(() => firmware.source.trimEnd().split('\n'), [firmware]);
  const addresses = useMemo(
    () => new Map(Array.from(firmware.lineOf, (line, pc) => [line, pc])),
    [firmware],
  );
  const cycle = Math.min(useCycle(), execution.cycles - 1);
  const row = replay.at(cycle);
  const stays = pipelineAt(row, cycle);
  // While the pipeline refills, the jump's target is what is worth seeing.
  const pc = stays.execute ? row.pc : row.next;
  const [pane, { height }] = useSize<HTMLDivElement>();
  const pitch = useMemo(() => Math.round(LINE_PIXELS * (height ? pageZoom() : 1)), [height]);
  const [scrolled, setScrolled] = useState(0);
  const current = firmware.lineOf[pc];
  useLayoutEffect(() => {
    const element = pane.current!;
    const y = current * pitch;
    if (y < element.scrollTop || y + LOOKAHEAD * pitch > element.scrollTop + height) {
      element.scrollTop = pitch * (current - 2);
    }
    setScrolled(element.scrollTop);
  }, [pane, current, pitch, height]);

  const first = Math.max(0, Math.floor(scrolled / pitch) - SPARE_LINES);
  const shown = lines.slice(first, first + Math.ceil(height / pitch) + 2 * SPARE_LINES);
  const renderLine = (text: string, line: number): ReactElement => {
    const address = addresses.get(line);
    const style = { top: line * pitch, height: pitch };
    if (address === undefined) {
      return (
        <div
          key={line}
          style={style}
          className={/^\s*;/.test(text) ? styles.remark : styles.label}
          title={text}
        >
          {text.trim()}
        </div>
      );
    }
    const stage = STAGES.find((each) => stays[each]?.pc === address);
    const { mnemonic } = decoded[address];
    const { text: code, comment } = listingOf(firmware)[address];
    const count = execution.profile.counts[address];
    const state = stage && (stays[stage]!.discarded ? 'discarded' : stage);
    return (
      <button
        key={line}
        style={style}
        className={kindClass(firmware, address)}
        data-stage={state}
        // Tab would scroll to a spare line, which brings the next, and so on for thousands.
        tabIndex={style.top >= scrolled && style.top + pitch <= scrolled + height ? 0 : -1}
        aria-current={stage === 'execute' ? 'step' : undefined}
        title={`${RISC_INSTRUCTIONS[mnemonic].meaning}. Runs ${count === 1 ? 'once' : `${formatCount(count)} times`}.`}
        onClick={() => visit(replay, address)}
      >
        <span className={styles.address}>{address}</span>
        <span className={styles.stage}>{stage?.[0].toUpperCase()}</span>
        <span
          className={
            groupAt(replay, address) === 'extension'
              ? `${styles.code} ${styles.added}`
              : styles.code
          }
        >
          {mnemonic.padEnd(4) + code.slice(mnemonic.length)}
        </span>
        <span className={styles.comment}>{comment}</span>
      </button>
    );
  };
  return (
    <>
      <PaneHeading>
        <h2>{listingOf(firmware)[pc].routine?.label ?? 'main'}</h2>
        <span>F fetch · D decode · E execute</span>
      </PaneHeading>
      <PaneBody
        className={styles.assembly}
        data-testid="assembly"
        ref={pane}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      >
        <div style={{ height: lines.length * pitch }}>
          {shown.map((text, i) => renderLine(text, first + i))}
        </div>
      </PaneBody>
    </>
  );
}
