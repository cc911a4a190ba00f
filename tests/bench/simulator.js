// What a run costs beyond its field arithmetic, and what a trace costs beyond a run.
import { arithmeticOf } from './arithmetic.js';
import { core, engine } from './engine.js';
import { duration, note, report, times } from './report.js';
import { sideBySide } from './timing.js';

const [MOST_OVER_ARITHMETIC, MOST_OVER_RUN, MOST_BYTES] = [2, 2, 64];

/** The shared divider is outside the image, and its division is field arithmetic too. */
function withDivision(arithmetic, processor) {
  if (processor.system?.kind !== 'multi-core') return arithmetic;
  const { X, Z } = core.runAlone(processor, processor.job).result;
  return () => {
    arithmetic();
    core.divide(X, Z, processor.curve.field);
  };
}

function reportSize(id, trace) {
  const operations = trace.step.length;
  const all = Object.values(trace).reduce((sum, column) => sum + (column.byteLength ?? 0), 0);
  const bytes = (all - trace.values.byteLength) / operations;
  report(
    `${id}: trace of ${operations} operations, less its values`,
    `${bytes.toFixed(1)} bytes each`,
    MOST_BYTES,
    bytes <= MOST_BYTES,
  );
}

const TASKS = [
  ...['ecdh', 'ecdsa-sign', 'ecdsa-verify'].map((task) => [task, 'P-256']),
  ['ed25519-verify', 'ed25519'],
];

/** Each design's defaults, and then every other task on the designs that can sign. */
function setupsOf(designs) {
  const signers = designs.filter(({ curves }) => curves.includes('P-256'));
  return [
    ...designs.map(({ id }) => [id, { design: id }]),
    ...signers.flatMap(({ id }) =>
      TASKS.map(([task, curve]) => [`${id} ${task}`, { design: id, curve, parameters: { task } }]),
    ),
  ];
}

export default function simulator(designs) {
  for (const [id, configuration] of setupsOf(designs)) {
    const processor = engine.buildProcessor(configuration);
    const { trace } = core.trace(processor, processor.job);
    const runs = [
      () => core.run(processor, processor.job),
      () => core.trace(processor, processor.job),
    ];
    const alone = processor.firmware
      ? []
      : [withDivision(arithmeticOf(processor, trace), processor)];
    const [run, traced, arithmetic] = sideBySide([...runs, ...alone]);
    if (processor.firmware) note(`${id}: run, instruction by instruction`, duration(run));
    else
      report(
        `${id}: run against its arithmetic alone`,
        `${duration(run)} / ${duration(arithmetic)} = ${times(run / arithmetic)}`,
        times(MOST_OVER_ARITHMETIC),
        run <= MOST_OVER_ARITHMETIC * arithmetic,
      );
    report(
      `${id}: traced against untraced`,
      `${duration(traced)} / ${duration(run)} = ${times(traced / run)}`,
      times(MOST_OVER_RUN),
      traced <= MOST_OVER_RUN * run,
    );
    reportSize(id, trace);
  }
}
