// Where the cycles go: by instruction, and by routine.
import { useMemo, useRef, type ReactElement } from 'react';
import { formatCount, formatPercent } from '../../../sim-engine/base';
import { RISC_INSTRUCTIONS } from '../../../sim-engine/compile';
import { instructionMix, type Share } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { useScope } from '../../session/parts/use-scope';
import { captionOf } from '../../session/timeline/caption';
import { kindClass } from './kind-class';
import styles from './MixPane.module.css';

interface Row extends Share {
  count: number;
  className?: string;
  group?: string;
  title?: string;
}

function Shares({ heads, rows }: { heads: [string, string]; rows: Row[] }): ReactElement {
  const total = rows.reduce((sum, { cycles }) => sum + cycles, 0);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{heads[0]}</th>
          <th scope="col" colSpan={2}>
            Share of cycles
          </th>
          <th scope="col" className="number">
            {heads[1]}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cycles, count, className, group, title }) => (
          <tr key={name} className={className} data-group={group} title={title}>
            <th scope="row">{name}</th>
            <td>
              <i style={{ width: `${(100 * cycles) / rows[0].cycles}%` }} />
            </td>
            <td className="number">{formatPercent(cycles / total)}</td>
            <td className="number">{formatCount(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function MixPane({ recording }: { recording: Recording }): ReactElement {
  const replay = recording.replay!;
  const { firmware } = replay;
  const { from, to, chooser } = useScope(recording);
  const tables = useRef<HTMLDivElement>(null);
  const mix = useMemo(
    () => instructionMix(replay.firmware, replay.profile(from, to)),
    [replay, from, to],
  );
  const instructions = mix.byMnemonic.map((share) => {
    const { group, meaning } = RISC_INSTRUCTIONS[share.name];
    return { ...share, count: share.instructions, group, title: meaning };
  });
  const routines = mix.byRoutine.map((share) => ({
    ...share,
    count: share.calls,
    className: kindClass(firmware, firmware.codeLabels[share.name]),
  }));
  return (
    <>
      <PaneHeading>
        {chooser}
        <span className="push">{formatCount(mix.instructions)} instructions, executed</span>
        <SaveFigure name="instruction mix" of={tables} caption={captionOf} />
      </PaneHeading>
      <PaneBody className={styles.mix} ref={tables}>
        <Shares heads={['Instruction', 'Count']} rows={instructions} />
        <Shares heads={['Routine', 'Calls']} rows={routines} />
      </PaneBody>
    </>
  );
}
