// What surrounds a machine's units: its memories and its sequencer, and what it all costs.
import { useMemo, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import {
  ISSUE_RULES,
  LIMITS,
  memoryName,
  onRegisters,
  portsByMemory,
  type Blueprint,
} from '../../../sim-engine/model';
import { addMemory, removeMemory, withReads, withWritePorts } from '../../../sim-engine/units';
import type { Processor } from '../../../sim-engine/designs';
import { estimateOf } from '../../../sim-engine/hardware';
import { Term } from '../../session/glossary/Term';
import { IconButton } from '../../ui/Icon';
import { Count } from './Count';
import editor from './Editor.module.css';
import styles from './MachineFrame.module.css';
import setting from './Setting.module.css';

interface Props {
  blueprint: Blueprint;
  /** What is in force. */
  processor: Processor;
  /** Whether that is the machine that `blueprint` describes. */
  isBuilt: boolean;
  onChange(blueprint: Blueprint): void;
}

const ISSUE_LABELS: Record<Blueprint['issue'], string> = {
  free: 'Free',
  serial: 'One at a time',
  paired: 'Products in pairs',
  simd: 'SIMD',
  chained: 'Chained',
};

function Cost({ processor }: Pick<Props, 'processor'>): ReactElement {
  const estimate = useMemo(() => estimateOf(processor), [processor]);
  if (typeof estimate === 'string') return <p className={editor.remark}>{estimate}</p>;
  const { luts, flipFlops, dsps, brams } = estimate.resources;
  return (
    <p>
      {formatCount(luts)} <Term of="LUT">LUTs</Term>, {formatCount(flipFlops)} flip-flops, {dsps}{' '}
      DSP and {brams} RAM blocks{estimate.MHz && `, at ${estimate.MHz} MHz`}
    </p>
  );
}

export function MachineFrame({ blueprint, processor, isBuilt, onChange }: Props): ReactElement {
  const { memories, slots } = blueprint;
  const registers = onRegisters(blueprint);
  const ports = portsByMemory(blueprint);
  const set = (more: Partial<Blueprint>): void => onChange({ ...blueprint, ...more });
  const menu = <Key extends keyof Blueprint>(
    label: string,
    key: Key,
    values: Blueprint[Key][],
    name: (value: Blueprint[Key]) => string = String,
  ): ReactElement => (
    <label className={setting.setting}>
      <span>{label}</span>
      <select
        value={values.indexOf(blueprint[key])}
        onChange={({ target }) => set({ [key]: values[Number(target.value)] })}
      >
        {values.map((value, i) => (
          <option key={i} value={i}>
            {name(value)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div className={styles.frame}>
      <section>
        <h2 className={editor.heading}>
          Memories
          <button
            className="link push"
            disabled={memories.length >= LIMITS.memories}
            onClick={() => onChange(addMemory(blueprint))}
          >
            Add a {registers ? 'mirror' : 'RAM'}
          </button>
        </h2>
        {memories.map(({ kind, reads }, i) => {
          const name = memoryName(blueprint, i);
          return (
            <div key={i} className="cluster">
              {registers ? (
                <Count
                  label={`${name}: read ports`}
                  value={reads}
                  range={[1, LIMITS.reads]}
                  onChange={(count) => onChange(withReads(blueprint, i, count!))}
                />
              ) : (
                <span>
                  {name}
                  {kind === 'twin' && ', twin'}: <code>{ports[i].join(' ')}</code>
                </span>
              )}
              {memories.length > 1 && kind !== 'twin' && (
                <IconButton
                  className="quiet push"
                  icon="close"
                  label={`Remove ${name}`}
                  onClick={() => onChange(removeMemory(blueprint, i))}
                />
              )}
            </div>
          );
        })}
        {registers && (
          <Count
            label="Write ports"
            value={blueprint.writePorts}
            range={[1, LIMITS.writePorts]}
            onChange={(count) => onChange(withWritePorts(blueprint, count!))}
          />
        )}
        {menu('Slots in each', 'slots', LIMITS.slots)}
        {registers && (
          <Count
            label="Of those, working"
            value={blueprint.workingSlots}
            range={[1, slots - 1]}
            usual="all"
            onChange={(workingSlots) => set({ workingSlots })}
          />
        )}
        {processor.machine.field.kind === 'prime' &&
          menu('Operand registers', 'busBits', [undefined, ...LIMITS.busBits], (bits) =>
            bits ? `${bits}-bit ports` : 'None',
          )}
      </section>
      <section>
        <h2 className={editor.heading}>Sequencer</h2>
        {menu(
          'Issue',
          'issue',
          ISSUE_RULES.filter((issue) => registers || issue !== 'chained'),
          (issue) => ISSUE_LABELS[issue],
        )}
        <Count
          label="Cycles to fetch"
          value={blueprint.fetch}
          range={[0, LIMITS.fetch]}
          onChange={(fetch) => set({ fetch })}
        />
        {menu('Instructions', 'programDepth', LIMITS.programDepth)}
      </section>
      <section>
        <h2 className={editor.heading}>
          On a 7-series FPGA <span className="tag">estimated</span>
        </h2>
        {isBuilt ? (
          <Cost processor={processor} />
        ) : (
          <p className={editor.remark}>Known once this machine runs.</p>
        )}
      </section>
    </div>
  );
}
