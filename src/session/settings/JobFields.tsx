import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import {
  bitField,
  clampScalar,
  formatInteger,
  formatPoint,
  joinPoint,
  modelOf,
  TASKS,
  toHex,
  type Curve,
  type Job,
  type Notation,
} from '../../../sim-engine/math';
import {
  nounFor,
  resolveChoice,
  taskIn,
  typedIn,
  verifies,
  type Configuration,
} from '../../../sim-engine/designs';
import { GLOSSARY } from '../glossary/glossary';
import { numbers, useNotation } from '../numbers';
import { Segments } from '../../ui/Segments';
import { Field } from '../../ui/Field';
import styles from './fields.module.css';
import { enterNumber, holdsKey, resetNumber } from './enter';
import { InputBox, type InputBoxProps } from './InputBox';
import { inNotation, jobOf } from './job-of';
import { TaskInputField } from './TaskInputField';

interface Props {
  configuration: Configuration;
  curve: Curve;
}

/** `bytes`: read and show RFC 7748's byte strings, and not integers. */
type BoxProps = Props & { bytes?: boolean };

function useBoxNotation(bytes?: boolean): Notation {
  const notation = useNotation();
  return bytes ? 'bytes' : notation;
}

/** For trying things out; the page makes no claim that it is a key. */
function randomScalar({ scalarBits }: Curve): bigint {
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(scalarBits / 64)));
  return bitField(
    words.reduce((sum, word) => (sum << 64n) | word),
    0,
    scalarBits,
  );
}

const HELP = {
  scalar: 'Give a number, or a private key in PEM or DER: paste it, or drop its file here.',
  point:
    'Give coordinates, a SEC 1 string (04…, 02…, 03…), or a key in PEM or DER: paste it, or drop its file here.',
};

/** What the boxes of the scalar and the point have in common. */
function numberBox(
  name: 'scalar' | 'point',
  configuration: Configuration,
  notation: Notation,
  show: (job: Job, curve: Curve) => string,
): Omit<InputBoxProps, 'label'> {
  const textOf = (of: Configuration): string => show(jobOf(of), resolveChoice(of).curve);
  const isPlain = taskIn(configuration) === 'multiply';
  return {
    id: name,
    name: nounFor(configuration, name),
    help: `${isPlain ? GLOSSARY[name] : ''} ${HELP[name]}`,
    text: textOf(configuration),
    fileLabel: 'key file…',
    isWhole: holdsKey,
    enter: (given) => textOf(enterNumber(name, given, notation)),
    enterDecimal(typed) {
      enterNumber(name, typed, 'decimal');
      numbers.set({ decimal: true });
    },
  };
}

export function ScalarField({ configuration, curve, bytes }: BoxProps): ReactElement | null {
  const notation = useBoxNotation(bytes);
  const task = taskIn(configuration);
  const label = TASKS[task].scalar;
  if (!label) return null;
  const show = (value: bigint): string => formatInteger(value, curve.scalarBits, notation);
  const box = numberBox('scalar', configuration, notation, ({ scalar }, { scalarBits }) =>
    formatInteger(scalar, scalarBits, notation),
  );
  // A signature refuses a key that is not below the order.
  const draw = (): bigint =>
    task === 'ecdsa-sign' ? (randomScalar(curve) % (curve.order! - 1n)) + 1n : randomScalar(curve);
  return (
    <InputBox
      key={notation}
      {...box}
      label={inNotation(label, notation)}
      actions={{
        default: !!typedIn(configuration).scalar && (() => resetNumber('scalar')),
        random: () => box.enter(show(draw())),
      }}
    />
  );
}

export function PointField({ configuration, curve, bytes }: BoxProps): ReactElement | null {
  const notation = useBoxNotation(bytes);
  const task = taskIn(configuration);
  const { element, coordinates } = modelOf(curve);
  const label = task === 'multiply' ? `${element}: ${coordinates.join(', ')}` : TASKS[task].point;
  if (!label) return null;
  const usual = verifies(task) ? 'example' : 'base point';
  return (
    <InputBox
      key={notation}
      {...numberBox('point', configuration, notation, ({ point }, on) =>
        joinPoint(formatPoint(on, point, notation), ',\n'),
      )}
      label={inNotation(label, notation)}
      actions={{ [usual]: !!typedIn(configuration).point && (() => resetNumber('point')) }}
    />
  );
}

/** An integer, with the hexadecimal digits marked that differ from those of `was`. */
function Changed({ value, was }: Record<'value' | 'was', bigint>): ReactNode {
  if (useNotation() === 'decimal') return String(value);
  const [digits, before] = [toHex(value, 256), toHex(was, 256)];
  return [...digits].map((digit, i) =>
    digit === before[i] ? <span key={i}>{digit}</span> : <mark key={i}>{digit}</mark>,
  );
}

/** X25519's inputs, in either byte order, and what the core makes of them. */
function X25519Fields({ configuration, curve }: Props): ReactElement {
  const [order, setOrder] = useState<'bytes' | 'integer'>('bytes');
  const hex = useNotation() === 'hex';
  const { scalar, point } = jobOf(configuration);
  const x = bitField(point.x, 0, curve.field.bits) % curve.field.modulus;
  const shared = { configuration, curve, bytes: hex && order === 'bytes' };
  return (
    <>
      {hex && (
        <Field
          id="order"
          label="Byte order"
          help="RFC 7748 writes the lowest byte first; an integer has it last."
        >
          <Segments
            label="Byte order"
            className={styles.choices}
            options={{ bytes: 'RFC 7748 bytes', integer: 'Integer' }}
            value={order}
            onChange={setOrder}
          />
        </Field>
      )}
      <ScalarField {...shared} />
      <p className={styles.derived} data-testid="clamped">
        Clamped, as an integer{' '}
        <code>
          <Changed value={clampScalar(scalar)} was={scalar} />
        </code>
      </p>
      <PointField {...shared} />
      {x !== point.x && (
        <p className={styles.derived} data-testid="reduced">
          Without bit 255 and mod p, as an integer{' '}
          <code>
            <Changed value={x} was={point.x} />
          </code>
        </p>
      )}
    </>
  );
}

export function JobFields({ configuration, curve }: Props): ReactElement {
  const notation = useNotation();
  const shared = { configuration, curve };
  const task = taskIn(configuration);
  return (
    <>
      <Field
        id="numbers"
        label="Numbers"
        help="For the scalar, the point, the result and the values in memory. Files and links always hold hexadecimal."
      >
        <Segments
          label="Numbers"
          options={{ hex: 'Hex', decimal: 'Decimal' }}
          value={notation}
          onChange={(chosen) => numbers.set({ decimal: chosen === 'decimal' })}
        />
      </Field>
      {modelOf(curve).rfc7748 ? (
        <X25519Fields {...shared} />
      ) : (
        <Fragment key={`${curve.id} ${task}`}>
          <ScalarField {...shared} />
          <PointField {...shared} />
          {TASKS[task].inputs.map(({ name }) => (
            <TaskInputField key={name} name={name} {...shared} />
          ))}
        </Fragment>
      )}
    </>
  );
}
