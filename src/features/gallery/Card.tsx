import { useState, type ReactElement } from 'react';
import { formatCycles, formatTime } from '../../../sim-engine/base';
import { describeField, findCurve, type Curve } from '../../../sim-engine/math';
import { PARALLELISM, type Design, type Paper } from '../../../sim-engine/designs';
import { setLesson } from '../../session/frame';
import { Thumbnail } from '../../session/parts/Thumbnail';
import { hashOf } from '../../session/router';
import { open } from '../../session/session';
import { Icon } from '../../ui/Icon';
import styles from './Card.module.css';
import { Explained } from './Explained';
import { useConstantTime, usePreview } from './previews';
import { ConstantTimeTag, LevelTags } from './Tags';

type Preset = Design['presets'][number];

const MOST_TOY_BITS = 16;

function start(design: Design, { curve, values } = design.presets[0]): void {
  setLesson(undefined);
  open({ design: design.id, curve, parameters: values }, 'explore', true);
}

function Preview({ design }: { design: Design }): ReactElement {
  const preview = usePreview(design);
  const recording = preview instanceof Error ? undefined : preview;
  const { id, field } = findCurve(design.defaultCurve);
  return (
    <figure className={styles.preview} onClick={() => start(design)}>
      {preview instanceof Error ? (
        <p className="problem">{preview.message}</p>
      ) : (
        <Thumbnail recording={recording} />
      )}
      <figcaption>
        <span title={`The curve, over ${describeField(field)}`}>{id}</span>
        {recording && (
          <span>
            {formatCycles(recording.outcome.cycles)} ·{' '}
            {formatTime(recording.outcome.cycles, recording.processor.clockMHz)}, simulated
          </span>
        )}
      </figcaption>
    </figure>
  );
}

interface DesignRowProps {
  design: Design;
  shown: boolean;
  /** Absent if its paper has no other design to show. */
  onShow?(): void;
}

function DesignRow({ design, shown, onShow }: DesignRowProps): ReactElement {
  const constantTime = useConstantTime(design);
  return (
    <li>
      {onShow ? (
        <label>
          <input type="radio" name={design.paper.id} checked={shown} onChange={onShow} />
          {design.name}
        </label>
      ) : (
        <span>{design.name}</span>
      )}
      {constantTime && <ConstantTimeTag />}
      <button
        aria-label={`Run ${design.id}`}
        data-testid={`open-${design.id}`}
        onClick={() => start(design)}
      >
        Run
      </button>
    </li>
  );
}

function describeToy({ field }: Curve): string {
  const numbers =
    field.kind === 'prime'
      ? `the integers modulo ${field.modulus}`
      : `polynomials of ${field.bits} bits, ${describeField(field)}`;
  return `Its numbers are ${numbers}.`;
}

function PresetButton({ design, preset }: { design: Design; preset: Preset }): ReactElement {
  const curve = findCurve(preset.curve ?? design.defaultCurve);
  const button = (id?: string): ReactElement => (
    <button aria-describedby={id} onClick={() => start(design, preset)}>
      {preset.label}
    </button>
  );
  if (curve.field.bits > MOST_TOY_BITS) return button();
  return (
    <Explained term="toy curve" text={describeToy(curve)}>
      {button}
    </Explained>
  );
}

/** The thumbnail, the levels and the variants are those of one of the paper's designs at a time. */
export function Card({ paper, designs }: { paper: Paper; designs: Design[] }): ReactElement {
  const [shown, setShown] = useState(designs[0]);
  return (
    <article className={`panel ${styles.card}`} aria-label={paper.authors}>
      <header>
        <h2>{paper.headline}</h2>
        {paper.ours ? (
          <strong className={styles.ours}>{paper.origin}</strong>
        ) : (
          <a href={hashOf(`papers/${paper.id}`)} title={paper.title}>
            {paper.authors}
          </a>
        )}
        <LevelTags levels={PARALLELISM[shown.id] ?? {}} />
      </header>
      <div className={styles.idea}>
        <p>{paper.idea}</p>
        {paper.ours ? (
          <a href={hashOf('papers/cores')}>
            <Icon name="arrow" /> See it beside other cores
          </a>
        ) : (
          <a href={hashOf(`lessons/walk-${paper.id}`)}>
            <Icon name="play" /> Walk me through it
          </a>
        )}
      </div>
      <div className={styles.body}>
        <Preview design={shown} />
        <ul className={styles.designs}>
          {designs.map((design) => (
            <DesignRow
              key={design.id}
              design={design}
              shown={design === shown}
              onShow={designs.length > 1 ? () => setShown(design) : undefined}
            />
          ))}
        </ul>
        <div className={styles.presets}>
          {shown.presets.slice(1).map((preset) => (
            <PresetButton key={preset.label} design={shown} preset={preset} />
          ))}
        </div>
      </div>
    </article>
  );
}
