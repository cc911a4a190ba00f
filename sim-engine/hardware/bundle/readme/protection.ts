// The README's table of what this hardware protects a scalar against, and what it does not.
import { hasInvalidPoints } from '../../../math';
import type { Bus } from '../../../model';
import { isBlind, isLambda } from '../../../algorithms';
import { guardsSecrets, tasksOf, verifies, type Processor } from '../../../designs';
import { exchangesByMultiplying } from '../software/tasks';
import { markdownTable, NOT_CERTIFIED } from './parts';

type Protection = [protects: 'yes' | 'partly' | 'no', how: string];

function timing(processor: Processor): Protection {
  const { system, machine, tasks } = processor;
  if (!guardsSecrets(processor))
    return ['no', 'The cycles depend on the scalar. **Use this core for public scalars only.**'];
  const queue = system?.kind === 'multi-core' ? ', apart from the time that it queues' : '';
  const early = machine.units.some(({ own }) => own?.module?.early)
    ? ' Your unit finishes sooner on some operands. The core waits all the same, but its power shows when.'
    : '';
  return [
    'yes',
    `Every run with a result takes the same cycles${queue}${tasks ? ' as any other of its task. A verification’s vary, but it has no secret' : ''}.${early}`,
  ];
}

function offCurve({ curve, machine, image }: Processor): Protection {
  if (!image.inputs.some(({ name }) => name === 'point')) return ['yes', 'It takes no point.'];
  if (!hasInvalidPoints(curve))
    return ['yes', 'Every x is on the curve or on its twist, which RFC 7748 shows to be safe.'];
  const who = machine.host ? 'The driver’s program' : 'The core';
  return ['yes', `${who} checks the point before it touches the scalar, and refuses it.`];
}

function smallOrder(processor: Processor): Protection {
  const { curve } = processor;
  if (!hasInvalidPoints(curve))
    return [
      'yes',
      'The scalar is clamped, so such a point gives 0. The drivers give no secret for that.',
    ];
  if (curve.cofactor === 1n) return ['yes', 'The curve has no such point.'];
  const tasks = tasksOf(processor);
  if (!tasks.includes('multiply'))
    return [
      'yes',
      tasks.includes('ecdh')
        ? 'The key exchange refuses a point outside the subgroup.'
        : 'It multiplies only the base point.',
    ];
  const tells = 'Such a point is on the curve, and its product tells the scalar’s lowest bits.';
  return tasks.includes('ecdh') || exchangesByMultiplying(processor)
    ? ['partly', `${tells} A multiplication takes it; a key exchange refuses it.`]
    : ['no', tells];
}

function reading({ machine, system }: Processor, bus: Bus): Protection {
  if (machine.host)
    return [
      'no',
      'The host holds the scalar, and the peripheral’s values can be read during a run.',
    ];
  const shown =
    'Only a finished result can be read, and a write of the program or a constant wipes.';
  if (system?.kind === 'multi-core' && bus !== 'native')
    return ['yes', 'Only a finished result can be read, and the program cannot be written.'];
  const defence =
    bus === 'native'
      ? 'tie `program_we_i` low, and guard the constants'
      : 'give LOCK once they are loaded';
  return [
    'partly',
    `${shown} A program or a curve that is changed before the scalar comes can still give it away: ${defence}.`,
  ];
}

function leftovers({ machine }: Processor, bus: Bus): Protection {
  const when =
    bus === 'native' && !machine.host
      ? 'A reset wipes: give one after each run.'
      : 'A reset or WIPE clears it, and the drivers wipe after each run.';
  if (machine.units.some(({ own }) => own))
    return [
      'partly',
      `${when} Your unit is reset and run once on public values, but whether that clears all of its registers is up to you.`,
    ];
  return ['yes', `${when} The caller clears its own copies.`];
}

function correlation({ image }: Processor): Protection {
  const [scaled, blinded] = [isLambda, isBlind].map((is) => image.variables.some(is));
  if (blinded)
    return [
      'partly',
      `Each run needs a fresh blinding factor${scaled ? ' and a fresh λ' : ''}, so its values and the bits that it scans are new. The scalar itself is still written, read and multiplied once.`,
    ];
  return scaled
    ? [
        'partly',
        'Each run needs a fresh λ, which hides the values. Addresses and zero values still leak.',
      ]
    : ['no', 'The values are the same in every run with this scalar and point.'];
}

function faults(processor: Processor): Protection {
  if (!processor.image.phases.some(({ name }) => name === 'confirm'))
    return ['no', 'The result is not checked.'];
  const signing = tasksOf(processor).includes('ecdsa-sign')
    ? ' The arithmetic of a signature’s s is not checked.'
    : '';
  return [
    'partly',
    `A product that is off the curve is refused. A fault in the scalar, in the sequencer or after the check can still give a wrong point, and whether a fault matters can tell a bit.${signing}`,
  ];
}

function nonces(processor: Processor): [string, Protection][] {
  const how =
    'The core clears the key and the nonce as it signs, so a second start is refused. It cannot see that a host writes the same nonce again: the C driver draws a new one, and the Python script takes RFC 6979’s.';
  return tasksOf(processor).includes('ecdsa-sign')
    ? [['a nonce that is used twice', ['partly', how]]]
    : [];
}

export function protectionSection(processor: Processor, bus: Bus): string {
  if (tasksOf(processor).every(verifies))
    return `## What it protects against\n\nA verification has no secret. An injected fault can change its answer, and so can software that rewrites its program or its constants.\n\n${NOT_CERTIFIED}`;
  const rows: [string, Protection][] = [
    ['timing the run', timing(processor)],
    ['a point that is off the curve, or not reduced', offCurve(processor)],
    ['a point of small order', smallOrder(processor)],
    ...nonces(processor),
    ['other software on the host', reading(processor, bus)],
    ['what a run leaves behind', leftovers(processor, bus)],
    ['power or radiation, over many runs', correlation(processor)],
    ['power or radiation, of one run', ['no', 'Addresses and values depend on the scalar’s bits.']],
    ['injected faults', faults(processor)],
    ['listening to the bus', ['no', 'The scalar, or what tells it, crosses in the clear.']],
  ];
  return `## What it protects against

${markdownTable(
  ['an attack by', 'protected', 'how, or why not'],
  rows.map(([attack, verdict]) => [attack, ...verdict]),
)}

${NOT_CERTIFIED}`;
}
