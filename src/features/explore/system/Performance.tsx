// What the stream achieves, and what it would with other numbers of cores or hosts.
import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import { formatCount, formatTime } from '../../../../sim-engine/base';
import { saturationOf, type SystemRun } from '../../../../sim-engine/model';
import type { Recording } from '../../../session/recording';
import { edit, session } from '../../../session/session';
import { SaveFigure } from '../../../ui/figure/SaveFigure';
import { useSize } from '../../../ui/use-size';
import { Term } from '../../../session/glossary/Term';
import { PaneHeading } from '../../../session/parts/Pane';
import { PaneTools } from '../PaneTools';
import styles from './Performance.module.css';

const [LEFT, RIGHT, TOP, FOOT] = [4, 8, 20, 16];

interface ChartProps {
  stream: SystemRun;
  measure: 'throughput' | 'latency';
  title: string;
  format(value: number): string;
}

function Chart({ stream, measure, title, format }: ChartProps): ReactElement {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const { parameter, points, current } = stream.scaling;
  const most = Math.max(...points.map((point) => point[measure]));
  const x = (count: number): number => LEFT + ((width - LEFT - RIGHT) * count) / points.length;
  const y = (value: number): number => height - FOOT - ((height - FOOT - TOP) * value) / most;
  const knee = saturationOf(stream);
  const choose = (count: number): void => {
    const configuration = session.get().configuration!;
    edit(parameter, {
      ...configuration,
      parameters: { ...configuration.parameters, [parameter]: count },
    });
  };
  return (
    <div ref={frame}>
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={`${title} by the number of ${parameter}; the most is ${format(most)}`}
        >
          <path d={`M${LEFT} ${y(most)}H${x(points.length)}M${LEFT} ${y(0)}H${x(points.length)}`} />
          <path className={styles.knee} d={`M${x(knee)} ${y(most)}V${y(0)}`} />
          <text x={LEFT} y={TOP - 9}>
            {title}, to {format(most)}
          </text>
          {[knee, ...(x(points.length) - x(knee) > 22 ? [points.length] : [])].map((count) => (
            <text key={count} x={x(count)} y={height - 6} textAnchor="middle">
              {count}
            </text>
          ))}
          <text x={x(knee > points.length / 2 ? 0 : points.length / 2)} y={height - 6}>
            {parameter}
          </text>
          <path
            className={styles.curve}
            d={line(
              ({ count }: (typeof points)[number]) => x(count),
              (point) => y(point[measure]),
            )(points)!}
          />
          {points.map((point) => (
            <circle
              key={point.count}
              className={point.count === current ? styles.current : undefined}
              cx={x(point.count)}
              cy={y(point[measure])}
              r={4}
              onClick={() => choose(point.count)}
            >
              <title>{`${point.count}: ${format(point[measure])}`}</title>
            </circle>
          ))}
        </svg>
      )}
    </div>
  );
}

export function Performance({
  recording: { system, processor },
}: {
  recording: Recording;
}): ReactElement {
  const stream = system!;
  const { throughput, latency, jobs, bottleneck, scaling } = stream;
  const time = (cycles: number): string => formatTime(cycles, processor.clockMHz);
  const knee = saturationOf(stream);
  return (
    <section
      className={`panel ${styles.performance}`}
      aria-label="Latency and throughput"
      data-part="inspector"
    >
      <PaneHeading>
        <h2>
          <Term of="latency">Latency</Term> and throughput
        </h2>
        <div className={styles.tools}>
          <SaveFigure name="performance charts" />
          <PaneTools name="inspector" />
        </div>
      </PaneHeading>
      <p data-testid="performance">
        {jobs.length} jobs, simulated: <strong>{formatCount(throughput)}</strong> results a second
        {jobs.length > scaling.current ? ' once the stream has settled' : ''}, each after{' '}
        <strong>{time(latency)}</strong> on average. From {knee}{' '}
        {knee === 1 ? scaling.parameter.slice(0, -1) : scaling.parameter} on, {bottleneck} is the
        limit, and more only lengthen its queue. The charts are of streams long enough to settle.
      </p>
      <div className={styles.charts}>
        <Chart stream={stream} measure="throughput" title="Results/s" format={formatCount} />
        <Chart stream={stream} measure="latency" title="Latency" format={time} />
      </div>
    </section>
  );
}
