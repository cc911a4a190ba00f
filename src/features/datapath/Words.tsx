import type { ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { wordName } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { reducedMotion } from '../../ui/theme';
import { view } from '../../session/view';
import { along, wireLength, type Layout, type Position, type Wire } from './geometry';
import { TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import { tokensAt } from './tokens';
import styles from './Words.module.css';

const HEIGHT = 17;

interface Props {
  recording: Recording;
  layout: Layout;
  /** Lit wires pass under the units, and words over them. */
  layer: 'wires' | 'words';
}

/** The wires in use, or the words that travel along them. */
export function Words({ recording, layout, layer }: Props): ReactElement {
  const cursor = useStore(view, (state) => state.cursor);
  const speed = useStore(view, (state) =>
    state.playing && !reducedMotion.matches ? state.speed : undefined,
  );
  const find = (unit: number, link: number, port?: number): Wire | undefined =>
    layout.wires.find((each) => each.unit === unit && each.link === link && each.port === port);
  const tokens = tokensAt(recording, cursor, speed).map((token) => ({
    ...token,
    wire: find(token.executed.issue.unit, token.access.link, token.port)!,
    kind: KIND_OF[token.executed.timing.opcode],
  }));

  if (layer === 'wires') {
    const cycle = Math.floor(cursor);
    const chained = recording.run.between(cycle, cycle + 1).flatMap(({ issue, timing }) =>
      timing.reads.flatMap(({ link }) => {
        const wire = find(issue.unit, link);
        return wire ? { key: `${issue.unit}.${link}`, wire, kind: KIND_OF[timing.opcode] } : [];
      }),
    );
    return (
      <g>
        {[...tokens, ...chained].map(({ key, wire, kind }) => (
          <polyline
            key={key}
            className={`${shapes.wire} ${shapes.live} ${shapes[wire.style] ?? ''} kind-${kind}`}
            points={wire.points.join(' ')}
          />
        ))}
      </g>
    );
  }

  const placed: { at: Position; wide: number }[] = [];
  return (
    <g data-testid="words">
      {tokens.map(({ key, executed, access, kind, wire, progress }) => {
        const distance =
          HEIGHT / 2 + (wireLength(wire) - HEIGHT) * (access.write ? 1 - progress : progress);
        const [x, y] = (speed === undefined && wire.rest) || along(wire, distance);
        const text =
          (wire.rest ? '' : access.write ? '↑' : '↓') + wordName(recording, executed, access);
        const width = text.length * TYPE.mono + 10;
        // A word bound for several places is one word until their wires part, and none covers another.
        const covers = ({ at: [u, v], wide }: (typeof placed)[number]): boolean =>
          Math.abs(v - y) < HEIGHT - 4 && Math.abs(u - x) < (wide + width) / 2 - 6;
        if (placed.some(covers)) return null;
        placed.push({ at: [x, y], wide: width });
        return (
          <g
            key={key}
            className={`${styles.word} kind-${kind} ${access.write ? styles.written : ''}`}
            transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
          >
            <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={HEIGHT / 2} />
            <text>{text}</text>
          </g>
        );
      })}
    </g>
  );
}
