// A range of the run on screen, as files for other tools.
import { proxy } from 'comlink';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { formatCount, formatCycles, InputError } from '../../../sim-engine/base';
import { fileStem } from '../../../sim-engine/designs';
import { cyclesOf, parseRange, type Span } from '../../../sim-engine/simulate';
import { whyNoWaves } from '../../../sim-engine/hardware';
import { csvOf, perfettoOf } from '../../../sim-engine/drawing';
import { prepareModel } from '../rtl-model';
import { view } from '../view';
import { withChecker } from '../workers/clients';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import styles from './TraceFiles.module.css';

const FORMATS = {
  perfetto: { label: 'Perfetto JSON', ending: 'json', type: 'application/json' },
  csv: { label: 'CSV', ending: 'csv', type: 'text/csv' },
  vcd: { label: 'VCD', ending: 'vcd', type: 'text/plain' },
};
type Format = keyof typeof FORMATS;

const PIECES_AT_ONCE = 5000;

const fieldsOf = ({ from, to }: Span): Record<keyof Span, string> => ({
  from: formatCount(Math.floor(from)),
  to: formatCount(Math.ceil(to)),
});

/** Lets the page breathe between batches; returns nothing if told to stop. */
async function gather(pieces: Iterable<string>, goOn: () => boolean): Promise<Blob | undefined> {
  const [batch, blobs]: [string[], Blob[]] = [[], []];
  for (const piece of pieces) {
    if (batch.push(piece) < PIECES_AT_ONCE) continue;
    blobs.push(new Blob([batch.splice(0).join('')]));
    await new Promise((resume) => setTimeout(resume));
    if (!goOn()) return undefined;
  }
  return new Blob([...blobs, batch.join('')]);
}

function tryRange(...given: Parameters<typeof parseRange>): Span | InputError {
  try {
    return parseRange(...given);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export default function TraceFiles({ formats }: { formats: Format[] }): ReactElement {
  const [{ level, window, range: measured, ...state }] = useState(view.get);
  const recording = state.recording!;
  const { processor } = recording;
  const cycles = cyclesOf(recording, level);
  const [fields, setFields] = useState(() => fieldsOf(measured ?? window));
  const [work, setWork] = useState<{ done?: number }>();
  const [failure, setFailure] = useState<string>();
  /** Counts the files that were begun or cancelled: only the latest goes on. */
  const turn = useRef(0);
  useEffect(() => () => void turn.current++, []);

  const range = tryRange(fields, cycles);
  const wrong = range instanceof InputError ? range : undefined;
  const noWaves = whyNoWaves(processor, level);
  const save = async (format: Format, span: Span): Promise<void> => {
    const mine = ++turn.current;
    const goOn = (done?: number): boolean => {
      if (mine === turn.current) setWork({ done });
      return mine === turn.current;
    };
    setFailure(undefined);
    goOn();
    try {
      if (format === 'vcd') await prepareModel(processor);
      const blob = await (format === 'vcd'
        ? withChecker((remote) => remote.vcd({ processor, level, cycles }, span, proxy(goOn)))
        : gather({ csv: csvOf, perfetto: perfettoOf }[format](recording, level, span), goOn));
      const { ending, type } = FORMATS[format];
      const name = `${fileStem(processor.configuration)}-${span.from}-${span.to}.${ending}`;
      if (blob && mine === turn.current) download(name, blob, type);
    } catch (error) {
      setFailure((error as Error).message);
    }
    if (mine === turn.current) setWork(undefined);
  };
  const field = (end: keyof Span, label: string): ReactElement => (
    <label>
      {label}{' '}
      <input
        inputMode="numeric"
        value={fields[end]}
        aria-invalid={wrong?.field === end}
        onChange={({ target }) => setFields({ ...fields, [end]: target.value })}
      />
    </label>
  );
  const preset = (label: string, span: Span): ReactElement => (
    <button className="link" onClick={() => setFields(fieldsOf(span))}>
      {label}
    </button>
  );
  const cancel = (): void => {
    turn.current++;
    setWork(undefined);
  };
  return (
    <section className={styles.files} aria-label="Trace files">
      <div className={styles.actions}>
        {field('from', 'From cycle')}
        {field('to', 'up to')}
        {preset('In view', window)}
        {measured && preset('Measured', measured)}
        {preset('Whole run', { from: 0, to: cycles })}
        <div className="cluster push">
          {formats.map((format) => (
            <button
              key={format}
              disabled={!!wrong || !!work || (format === 'vcd' && !!noWaves)}
              onClick={() => void save(format, range as Span)}
            >
              <Icon name="download" /> {FORMATS[format].label}
            </button>
          ))}
        </div>
      </div>
      {work ? (
        <p className="cluster">
          <progress aria-label="Writing the file" value={work.done} />
          <button className="link" onClick={cancel}>
            Cancel
          </button>
        </p>
      ) : range instanceof InputError || failure ? (
        <p className="problem" role="alert">
          {wrong?.message ?? failure}
        </p>
      ) : (
        <p>
          {formatCycles(range.to - range.from)}.{' '}
          {noWaves || 'A VCD holds the RTL’s signals, for GTKWave or Surfer.'}
        </p>
      )}
    </section>
  );
}
