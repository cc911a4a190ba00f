// What the examination of a module has come to.
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatCount, formatCycles } from '../../../../sim-engine/base';
import type { Curve } from '../../../../sim-engine/math';
import { RESOURCES } from '../../../../sim-engine/model';
import {
  findingsIn,
  modulesIn,
  UNIT_LIMITS,
  type UnitSource,
} from '../../../../sim-engine/designs';
import {
  describeArithmetic,
  describeHandshake,
  describeVerdict,
  RESOURCE_NAMES,
  sourceOf,
  type Examination,
  type Verdict,
} from '../../../../sim-engine/hardware';
import { Term } from '../../../session/glossary/Term';
import { cancel, useArea, type Outcome } from '../../../session/units/examiner';
import { Powers } from '../../../ui/Powers';
import editor from '../Editor.module.css';
import faults from '../FormulaFaults.module.css';
import { Status } from '../Status';
import { useConfiguration, type Own } from '../use-own';
import { Ports } from './Ports';
import { UnitWaves } from './UnitWaves';

interface Props {
  own: Own<UnitSource>;
  outcome?: Outcome<Examination>;
  curve: Curve;
  purpose: string;
  /** The editor holds the empty module, as it came. */
  isUntouched: boolean;
  fault?: { file: string; line: number; message: string };
  onFault(): void;
  children: ReactNode;
}

function Rows({
  rows,
  className = '',
}: {
  rows: [ReactNode, ReactNode, string?][];
  className?: string;
}): ReactElement {
  return (
    <dl className={`${editor.facts} ${className}`}>
      {rows.map(
        ([name, value, tone], i) =>
          value && (
            <div key={i}>
              <dt>{name}</dt>
              <dd className={tone}>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Area({ source, curve: { field } }: { source: UnitSource; curve: Curve }): ReactNode {
  const [, unit] =
    modulesIn(useConfiguration()).find(
      ([, each]) => JSON.stringify(sourceOf(each)) === JSON.stringify(sourceOf(source)),
    ) ?? [];
  const outcome = useArea(source, field);
  const area = (unit && findingsIn(unit, field)?.area) ?? outcome?.value;
  if (area)
    return `${RESOURCES.map((name) => `${formatCount(area[name] ?? 0)} ${RESOURCE_NAMES[name]}`).join(', ')} (synthesised for the 7 series)`;
  return (
    outcome?.error?.message ??
    (outcome ? 'Yosys is synthesising it…' : 'It is synthesised once it is in use.')
  );
}

function Measured({
  verdict,
  source,
  curve,
}: {
  verdict: Verdict;
  source: UnitSource;
  curve: Curve;
}): ReactElement {
  const { found, failed, leak } = verdict;
  const [showsWaves, showWaves] = useState(false);
  const latency = `${leak ? `${leak[0].latency} to ` : ''}${formatCycles(found.latency)} (simulated)`;
  return (
    <>
      {failed && (
        <section data-testid="counterexample">
          <h2 className={editor.heading}>One that goes wrong, in hex</h2>
          <Rows
            className={faults.numbers}
            rows={[
              ['a', failed.a],
              ['b', failed.b],
              ['Expected', failed.expected, faults.good],
              ['Got', failed.got ?? 'nothing', faults.bad],
            ]}
          />
        </section>
      )}
      <button onClick={() => showWaves(true)}>
        {failed ? 'Show it in Waves' : 'Show an operation in Waves'}
      </button>
      {showsWaves && <UnitWaves verdict={verdict} onClose={() => showWaves(false)} />}
      <Rows
        rows={[
          [
            failed ? 'Held to' : 'Computes',
            <Powers text={describeArithmetic(found, curve.field)} />,
          ],
          ['Handshake', describeHandshake(found)],
          [<Term of="latency">Latency</Term>, failed?.got !== null && latency],
          [
            <Term of="initiation interval">Interval</Term>,
            !failed && `${formatCycles(found.interval)} (simulated)`,
          ],
          ['Area', !failed && <Area source={source} curve={curve} />],
        ]}
      />
      {leak && !failed && (
        <section data-testid="leak">
          <h2 className={editor.heading}>A leak: its time depends on its operands</h2>
          {leak.map(({ a, b, latency: cycles }) => (
            <Rows
              key={cycles}
              className={faults.numbers}
              rows={[
                ['Cycles', `${cycles}`],
                ['a', a],
                ['b', b],
              ]}
            />
          ))}
          <p className={editor.remark}>
            So the machine always waits for the longest, which you can raise in the settings. A run
            in which the unit takes still longer is refused.
          </p>
        </section>
      )}
    </>
  );
}

export function Findings({
  own,
  outcome,
  curve,
  purpose,
  isUntouched,
  fault,
  onFault,
  children,
}: Props): ReactElement {
  const { value: source, state } = own;
  const { value: examination, progress, error } = outcome ?? {};
  const { verdict, question, setAside = [] } = examination ?? {};
  const refusal = question
    ? 'One thing is not clear'
    : verdict?.failed
      ? describeVerdict(verdict)
      : verdict
        ? 'It is right, but cannot run here'
        : 'It cannot be read';
  const reason =
    question ?? (verdict?.failed && (verdict.failed.hint ?? 'No known mistake explains it.'));
  return (
    <>
      <Status
        own={own}
        good={!isUntouched}
        headline={
          isUntouched
            ? `Drop your ${purpose} on the page, paste it, or fill this one in`
            : 'Right, and in use'
        }
        detail={verdict && !verdict.failed && <p>{describeVerdict(verdict)}</p>}
        refusal={refusal.replace(/\.$/, '')}
      >
        {fault ? (
          <p>
            <button className="link" onClick={onFault}>
              {fault.file}, line {fault.line}
            </button>
            : {fault.message}
          </p>
        ) : (
          reason && (
            <p>
              <Powers text={reason} />
            </p>
          )
        )}
      </Status>
      {outcome && !examination && !error && (
        <p className="cluster">
          {progress?.doing ?? 'Waiting for Yosys'}…{' '}
          <progress aria-label="Testing" value={progress?.fraction} />
          <button className="link" onClick={() => cancel('examine', source, curve.field)}>
            Cancel
          </button>
        </p>
      )}
      {children}
      {verdict && <Measured {...{ verdict, source, curve }} />}
      {setAside.length > 0 && (
        <p className={editor.remark}>
          Not read, since they hold only testbenches: {setAside.join(', ')}.
        </p>
      )}
      {!isUntouched && <Ports source={source} examination={examination} onChange={own.change} />}
      {isUntouched && state === 'in force' && (
        <>
          <p>
            Your module stays as you wrote it. Its clock, reset, handshake and operands are worked
            out, and a width parameter is set for {curve.id}. It is then run to see what it
            computes, and tested on the operands that break real arithmetic.
          </p>
          <p>If it is right, the whole machine runs on it. Nothing leaves this page.</p>
          <p className={editor.remark}>
            Up to {UNIT_LIMITS.files} files of Verilog or SystemVerilog, and{' '}
            {formatCount(UNIT_LIMITS.latency)} cycles for an operation. The command line takes VHDL
            too.
          </p>
        </>
      )}
    </>
  );
}
