// The countermeasures that a design may offer, and what a core with some of them still gives away.
import { isConstantTime } from '../../compile';
import {
  isOffered,
  resolveChoice,
  type Choice,
  type Parameter,
  type Processor,
} from '../../designs';
import { hasFreshValues, isBlinded, isRandomised, loopOf, secretOf } from './victim';

/** By the names of their parameters. */
export const DEFENCES: Record<string, { label: string; does: string }> = {
  randomise: {
    label: 'Randomised',
    does: 'A fresh λ scales the coordinates, so that no value can be predicted.',
  },
  blind: {
    label: 'Blinded',
    does: 'A fresh r changes the bits that the loop scans, so that runs cannot be averaged.',
  },
  confirm: {
    label: 'Result check',
    does: 'A result that is off the curve is refused. It is for faults, and hides no power.',
  },
};

export function defencesOf(choice: Choice): Parameter[] {
  const { design, curve, values } = resolveChoice(choice);
  const offered = design.parameters(curve).filter((each) => isOffered(each, values));
  return Object.keys(DEFENCES).flatMap((name) => offered.filter((each) => each.name === name));
}

export interface Leak {
  name: string;
  how: string;
}

/** Only some have an attack here. */
export function leaksOf(processor: Processor): Leak[] {
  const [secret, blinded] = [secretOf(processor), isBlinded(processor)];
  const { image } = processor;
  const averaging = loopOf(processor) === 'ladder' ? ' Let them leak, and average many runs.' : '';
  const leaks: [string, string | false][] = [
    ['Time', !isConstantTime(image) && `Its branches depend on the ${secret}.`],
    ['Values', !hasFreshValues(processor) && `They follow from the point and the ${secret}.`],
    [
      'Addresses',
      blinded
        ? 'They differ in each run, but one clean trace gives both r and k/r.'
        : `The ${secret}’s bits pick the slots.${averaging}`,
    ],
    [
      'Zeros',
      isRandomised(processor) && !blinded && 'λ · 0 is 0, so leading zeros and chosen points show.',
    ],
    [`The ${secret} itself`, blinded && 'Each run loads it, and multiplies it by 1/r.'],
    ['One trace', 'Operands can be matched between its passes.'],
    [
      'Faults',
      image.phases.some(({ name }) => name === 'confirm')
        ? `One in the ${secret}${blinded ? ', or in its blinding,' : ''} keeps the point on the curve, and passes the check.`
        : 'A wrong result is given out.',
    ],
    [
      'Bad randomness',
      hasFreshValues(processor) && 'It may be reused, guessed or read off the bus.',
    ],
  ];
  return leaks.flatMap(([name, how]) => (how ? { name, how } : []));
}
