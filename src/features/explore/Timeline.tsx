import type { CSSProperties, ReactElement } from 'react';
import { totalHeight, type Track } from '../../../sim-engine/drawing';
import { partsFor } from '../../session/features';
import type { Recording } from '../../session/recording';
import { LaneCanvas } from '../../session/timeline/LaneCanvas';
import { view } from '../../session/view';
import { SaveFigure, type Subject } from '../../ui/figure/SaveFigure';
import { Guard } from '../../ui/Guard';
import { useStore } from '../../ui/store';
import { captionOf } from '../../session/timeline/caption';
import { deferred } from '../../ui/deferred';
import { Narration } from './Narration';
import { Overview } from './Overview';
import { PaneTools } from './PaneTools';
import { JobNarration } from './system/JobNarration';
import styles from './Timeline.module.css';
import { Transport } from './Transport';

const TraceFiles = deferred(() => import('../../session/timeline/TraceFiles'));

const FIGURES = Object.entries({
  Timeline: styles.timeline,
  Lanes: styles.lanes,
  Overview: styles.overview,
}).map(([label, name]): [string, Subject] => [label, () => document.querySelector(`.${name}`)]);

interface Props {
  recording: Recording;
  /** Without them it is folded, and only its controls show. */
  tracks?: Track[];
  power: boolean;
  className?: string;
}

export function Timeline({ recording, tracks, power, className = '' }: Props): ReactElement {
  const system = useStore(view, ({ level }) => level === 'system') && recording.system;
  return (
    <section
      className={`panel ${styles.timeline} ${className}`}
      aria-label="Timeline"
      data-part="timeline"
      style={
        { '--lanes-height': `${totalHeight(tracks ?? [], 'wanted') / 16}rem` } as CSSProperties
      }
    >
      <Transport>
        {tracks && (
          <SaveFigure name="timeline or its trace" of={FIGURES} caption={captionOf}>
            <TraceFiles formats={['perfetto', 'csv', 'vcd']} />
          </SaveFigure>
        )}
        <PaneTools name="timeline" />
      </Transport>
      {tracks && (
        <>
          <Overview recording={recording} className={styles.overview} />
          <LaneCanvas
            tracks={tracks}
            className={`${styles.lanes} ${power ? styles.aligned : ''}`}
          />
          <Guard>
            {power &&
              partsFor('lanes', recording).map(({ id, Content }) => (
                <Content key={id} recording={recording} />
              ))}
          </Guard>
          {system ? <JobNarration recording={recording} /> : <Narration recording={recording} />}
        </>
      )}
    </section>
  );
}
