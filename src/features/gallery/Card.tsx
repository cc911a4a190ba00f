import { useState, type ReactElement } from 'react';
import { formatCycles, formatTime } from '../../../sim-engine/base';
import { describeField, findCurve } from '../../../sim-engine/math';
import { PARALLELISM, type Design, type Paper } from '../../../sim-engine/designs';
import { hashOf } from '../../session/router';
import { useConstantTime, usePreview } from './previews';
import { open } from '../../session/session';
import { Icon } from '../../ui/Icon';
import { Thumbnail } from '../../session/parts/Thumbnail';
import { useSize } from '../../ui/use-size';
import { ConstantTimeTag, LevelTags } from './Tags';

function start(design: Design, { curve, values } = design.presets[0]): void {
  open({ design: design.id, curve, parameters: values }, 'explore', true);
}

function Preview({ design }: { design: Design }): ReactElement {
  const preview = usePreview(design);
  const recording = preview instanceof Error ? undefined : preview;
  const curve = findCurve(design.defaultCurve);
  const [frame, size] = useSize<HTMLDivElement>();
  return (
    <figure onClick={() => start(design)}>
      <div className="thumbnail" ref={frame}>
        {recording && size.width > 0 && (
          <Thumbnail recording={recording} aspect={size.width / size.height} />
        )}
        {preview instanceof Error && <p className="problem">{preview.message}</p>}
      </div>
      <figcaption>
        <span title={describeField(curve.field)}>{curve.id}</span>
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
        className={shown ? 'primary' : undefined}
        aria-label={`Run ${design.id}`}
        data-testid={`open-${design.id}`}
        onClick={() => start(design)}
      >
        Run {!onShow && <Icon name="arrow" />}
      </button>
    </li>
  );
}

/** The thumbnail, the levels and the variants are those of one of the paper's designs at a time. */
export function Card({ paper, designs }: { paper: Paper; designs: Design[] }): ReactElement {
  const [shown, setShown] = useState(designs[0]);
  return (
    <article className="card panel" aria-label={paper.authors}>
      <header>
        <h2>{paper.headline}</h2>
        <a className="byline" href={hashOf(`papers/${paper.id}`)} title={paper.title}>
          {paper.authors}
        </a>
        <LevelTags levels={PARALLELISM[shown.id] ?? {}} />
      </header>
      <p>{paper.idea}</p>
      <div className="card-body">
        <Preview design={shown} />
        <ul className="designs">
          {designs.map((design) => (
            <DesignRow
              key={design.id}
              design={design}
              shown={design === shown}
              onShow={designs.length > 1 ? () => setShown(design) : undefined}
            />
          ))}
        </ul>
        <div className="presets">
          {shown.presets.slice(1).map((preset) => (
            <button key={preset.label} onClick={() => start(shown, preset)}>
              {preset.label}
            </button>
          ))}
        </div>
      </div>
    </article>
  );
}
