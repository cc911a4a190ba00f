// The inputs of a signature besides its scalar and its point, as people have them.
import type { ReactElement } from 'react';
import {
  bitLength,
  formatInteger,
  taskOf,
  type Curve,
  type Notation,
} from '../../../sim-engine/math';
import {
  keyOrText,
  readTaskInput,
  type Configuration,
  type GivenInput,
} from '../../../sim-engine/designs';
import { useNotation } from '../numbers';
import { DigestField } from './DigestField';
import { enterInputs, holdsKey, resetInputs } from './enter';
import { InputBox, type InputBoxProps } from './InputBox';
import { inNotation, jobOf } from './job-of';
import { MessageField } from './MessageField';

interface Props {
  configuration: Configuration;
  curve: Curve;
}

const numberOf = (digits: string, { order }: Curve, notation: Notation): string =>
  formatInteger(BigInt(`0x${digits}`), bitLength(order!), notation);

/** "r, s", or as test vectors have it: "R = … S = …". */
function pairIn(given: string | Uint8Array): Record<string, GivenInput> {
  const text = typeof given === 'string' ? given.trim().replace(/^[([](.*)[)\]]$/s, '$1') : '';
  const [, r, s] =
    /^r\s*[=:]([^,;=]+)[,;\s]\s*s\s*[=:]([^,;=]+)$/i.exec(text) ??
    /^([^,;]+)[,;]([^,;]*)$/.exec(text) ??
    [];
  return r ? { r, s } : { signature: given };
}

function PairField({ configuration, curve }: Props): ReactElement {
  const notation = useNotation();
  const show = (of: Configuration): string => {
    const { r, s } = jobOf(of).inputs!;
    return [r, s].map((each) => numberOf(each, curve, notation)).join(',\n');
  };
  const { r, s } = configuration.inputs ?? {};
  return (
    <InputBox
      key={notation}
      id="signature"
      name="signature"
      label={inNotation('Signature: r, s', notation)}
      help="Give r and s with a comma between them. Or give the signature as one string, in DER as “openssl dgst -sign” writes it, or as r‖s: in hexadecimal, in Base64, or as a file dropped here."
      text={show(configuration)}
      enter={(given) => show(enterInputs(pairIn(given), notation))}
      actions={{ example: (r ?? s) !== undefined && (() => resetInputs('r', 's')) }}
    />
  );
}

function NonceField({ configuration, curve }: Props): ReactElement {
  const notation = useNotation();
  const show = ({ inputs }: Configuration): string =>
    inputs?.nonce ? numberOf(inputs.nonce, curve, notation) : '';
  const enter = (given: string | Uint8Array): Configuration =>
    typeof given === 'string' && !given.trim()
      ? resetInputs('nonce')
      : enterInputs({ nonce: keyOrText(given) }, notation);
  return (
    <InputBox
      key={notation}
      id="nonce"
      name="nonce"
      label={inNotation('Nonce k', notation)}
      help="Leave it empty, and it is made from the key and the digest, as in RFC 6979. It is as secret as the key: one nonce that is known, or used for two messages, gives the key away."
      text={show(configuration)}
      placeholder="made as in RFC 6979"
      enter={(given) => show(enter(given))}
      actions={{ 'RFC 6979': show(configuration) !== '' && (() => resetInputs('nonce')) }}
    />
  );
}

const STRINGS: Record<string, Pick<InputBoxProps, 'name' | 'help' | 'fileLabel' | 'isWhole'>> = {
  public: {
    name: 'public key',
    help: 'Give the 32 bytes of RFC 8032, or a key in PEM or DER: paste it, or drop its file here.',
    fileLabel: 'key file…',
    isWhole: holdsKey,
  },
  signature: {
    name: 'signature',
    help: 'Give the 64 bytes of RFC 8032: in hexadecimal, in Base64, or as a file dropped here.',
  },
};

/** The field for the task's input of this name. That for r also holds s. */
export function TaskInputField({ name, ...props }: Props & { name: string }): ReactElement | null {
  const { configuration } = props;
  const job = jobOf(configuration);
  const input = taskOf(job).inputs.find((each) => each.name === name);
  if (!input || name === 's') return null;
  if (name === 'r') return <PairField {...props} />;
  if (name === 'nonce') return <NonceField {...props} />;
  if (name === 'digest') return <DigestField digest={job.inputs!.digest} />;
  if (name === 'message') return <MessageField digits={job.inputs!.message} />;
  return (
    <InputBox
      {...STRINGS[name]}
      id={name}
      label={`${input.label} (hex)`}
      text={job.inputs![name]}
      enter={(given) => jobOf(enterInputs({ [name]: readTaskInput(name, given) })).inputs![name]}
      actions={{ example: !!configuration.inputs?.[name] && (() => resetInputs(name)) }}
    />
  );
}
