import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import {
  bitField,
  clampScalar,
  formatInteger,
  formatPoint,
  joinPoint,
  modelOf,
  resolveJob,
  toHex,
  type Curve,
  type Notation,
} from '../../../sim-engine/math';
import type { Configuration } from '../../../sim-engine/designs';
import { numbers, useNotation } from '../numbers';
import { Segments } from '../../ui/Segments';
import { Field } from '../../ui/Field';
import styles from './fields.module.css';
import { NumberBox } from './NumberBox';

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

const inNotation = (label: string, notation: Notation): string =>
  `${label} (${notation === 'decimal' ? 'decimal' : 'hex'})`;

/** For trying things out; the page makes no claim that it is a key. */
function randomScalar({ scalarBits }: Curve): bigint {
  const words = crypto.getRandomValues(new BigUint64Array(Math.ceil(scalarBits / 64)));
  return bitField(
    words.reduce((sum, word) => (sum << 64n) | word),
    0,
    scalarBits,
  );
}

export function ScalarField({ configuration, curve, bytes }: BoxProps): ReactElement {
  const notation = useBoxNotation(bytes);
  const show = (value: bigint): string => formatInteger(value, curve.scalarBits, notation);
  return (
    <NumberBox
      key={notation}
      name="scalar"
      label={inNotation('Scalar k', notation)}
      notation={notation}
      configuration={configuration}
      show={({ scalar }) => show(resolveJob(curve, { scalar }).scalar)}
      actions={(put, isDefault) => (
        <>
          {!isDefault && (
            <button className="link" onClick={() => put('default')}>
              default
            </button>
          )}
          <button className="link" onClick={() => put(show(randomScalar(curve)))}>
            random
          </button>
        </>
      )}
    />
  );
}

export function PointField({ configuration, curve, bytes }: BoxProps): ReactElement {
  const notation = useBoxNotation(bytes);
  const name = modelOf(curve).element;
  return (
    <NumberBox
      key={notation}
      name="point"
      label={inNotation(`${name}: ${modelOf(curve).coordinates.join(', ')}`, notation)}
      notation={notation}
      configuration={configuration}
      show={({ point }) =>
        joinPoint(formatPoint(curve, resolveJob(curve, { point }).point, notation), ',\n')
      }
      actions={(put, isDefault) =>
        !isDefault && (
          <button className="link" onClick={() => put('base')}>
            base point
          </button>
        )
      }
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
  const { scalar, point } = resolveJob(curve, configuration);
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
        <Fragment key={curve.id}>
          <ScalarField {...shared} />
          <PointField {...shared} />
        </Fragment>
      )}
    </>
  );
}
