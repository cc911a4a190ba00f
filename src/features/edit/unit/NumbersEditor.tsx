import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { formatCount, InputError } from '../../../../sim-engine/base';
import { RESOURCES } from '../../../../sim-engine/model';
import { ARITHMETIC } from '../../../../sim-engine/units';
import {
  isModule,
  parameterName,
  parseNumbers,
  resolveChoice,
  withUnit,
  type Configuration,
  type NumbersUnit,
} from '../../../../sim-engine/designs';
import { RESOURCE_NAMES } from '../../../../sim-engine/hardware';
import { Term } from '../../../session/glossary/Term';
import { view } from '../../../session/view';
import { unitPlace } from '../../../session/workspace/draft-places';
import { OtherDrafts } from '../../../session/workspace/OtherDrafts';
import { Field } from '../../../ui/Field';
import { useStore } from '../../../ui/store';
import editor from '../Editor.module.css';
import { Status } from '../Status';
import { useConfiguration, useOwn } from '../use-own';
import type { UnitProps } from './props';
import styles from './Unit.module.css';

const formSchema = z.record(z.string(), z.string());
type Form = z.infer<typeof formSchema>;

const OPERATIONS = { mul: 'multiply', sqr: 'square', add: 'add', sub: 'subtract' };
const NAMES = ['latency', 'interval', 'operations', ...RESOURCES];

/** Settings may have changed its timing since. */
function formOf(
  configuration: Configuration,
  which: string,
  purpose: string,
): { form: Form; theirs: boolean } {
  const { own, values } = resolveChoice(configuration);
  const stored = own?.units?.[which];
  const unit = stored && !isModule(stored) ? stored : undefined;
  const [latency, interval] = (['latency', 'interval'] as const).map(
    (name) => unit && values[parameterName(own!.units!, which, name)],
  );
  const all: Record<string, unknown> = {
    latency,
    interval,
    operations: (unit?.operations ?? ARITHMETIC[purpose]).join('+'),
    ...unit?.area,
  };
  return {
    form: Object.fromEntries(NAMES.map((name) => [name, String(all[name] ?? '')])),
    theirs: !!unit,
  };
}

function unitOf(form: Form): NumbersUnit {
  if (!form.latency.trim()) throw new InputError('Give its latency.');
  if (!form.operations) throw new InputError('Tick at least one operation.');
  return parseNumbers(
    NAMES.flatMap((name) => (form[name].trim() ? `${name}:${form[name]}` : [])).join(';'),
  );
}

export function NumbersEditor({ which, purpose, tools }: UnitProps): ReactElement {
  const { form, theirs } = formOf(useConfiguration(), which, purpose);
  const place = unitPlace(which, 'numbers', form);
  const own = useOwn<Form>({
    label: 'Your unit',
    schema: formSchema,
    ground: { place, value: form, theirs },
    apply: (now, value) => withUnit(now, which, unitOf(value)),
  });
  const { value, change } = own;
  const cycles = useStore(view, ({ recording }) => recording?.outcome.cycles ?? 0);
  const operations = value.operations.split('+').filter(Boolean);
  const entry = (
    name: string,
    label: string,
    help?: string,
    placeholder?: string,
  ): ReactElement => (
    <Field key={name} id={`unit-${name}`} label={label} help={help}>
      <input
        id={`unit-${name}`}
        inputMode="numeric"
        value={value[name]}
        placeholder={placeholder}
        onChange={({ target }) => change({ ...value, [name]: target.value })}
      />
    </Field>
  );
  return (
    <>
      <OtherDrafts place={place} />
      <div className={editor.editor}>
        <div className={editor.toolbar}>{tools}</div>
        <div className={styles.numbers}>
          <h2>Timing, in cycles</h2>
          {entry(
            'latency',
            'Latency',
            'From the cycle of its start to the first in which its result stands.',
          )}
          {entry(
            'interval',
            'Interval',
            'From one start to the next. A pipeline has less than its latency.',
            'as the latency',
          )}
          <h2>Operations</h2>
          {Object.entries(OPERATIONS).map(([opcode, label]) => (
            <label key={opcode} className="check">
              <input
                type="checkbox"
                checked={operations.includes(opcode)}
                onChange={({ target }) =>
                  change({
                    ...value,
                    operations: Object.keys(OPERATIONS)
                      .filter((each) =>
                        each === opcode ? target.checked : operations.includes(each),
                      )
                      .join('+'),
                  })
                }
              />
              {label}
            </label>
          ))}
          <h2>Area, if you know it</h2>
          {RESOURCES.map((name) => entry(name, RESOURCE_NAMES[name]))}
        </div>
        <div className={editor.side} tabIndex={0} role="region" aria-label="What the check found">
          <Status
            own={own}
            good={theirs}
            headline={
              theirs
                ? 'In use, with no RTL'
                : `What if the ${purpose} took 40 cycles? Type a latency`
            }
            detail={
              theirs && <p>A multiplication takes {formatCount(cycles)} cycles (simulated).</p>
            }
            refusal="This unit cannot run"
          />
          <p>
            Such a unit computes rightly, in the time that you give it. Moving its operands and its
            result takes further cycles, which depend on the machine.
          </p>
          <p>
            Its <Term of="latency" /> becomes a setting, so Compare can sweep it. It has no{' '}
            <Term of="RTL" />, so there is nothing to check or export.
          </p>
        </div>
      </div>
    </>
  );
}
