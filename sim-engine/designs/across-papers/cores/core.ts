// One core, as the page of cores shows it: ours, a paper's or a peer's.
import type { Choice } from '../../config/configuration';

export const WORKS = {
  p256: 'P-256: k·P',
  verify: 'P-256: ECDSA verification',
  p384: 'P-384: key exchange',
  x25519: 'X25519',
  papers: 'The other papers, each on its own curve: k·P',
};

export const PROTECTIONS = {
  time: { name: 'Constant time', against: 'timing a run, and reading the key off its branches' },
  point: { name: 'Point check', against: 'a point that was chosen off the curve' },
  coordinates: { name: 'Random λ', against: 'predicting its values, over many power traces' },
  scalar: { name: 'Scalar blinding', against: 'averaging many traces of one key' },
  result: { name: 'Result check', against: 'most injected faults' },
  wipe: { name: 'Wipe', against: 'a key that is left behind after a run' },
};

export type Protection = keyof typeof PROTECTIONS;

/** What is left out, its source does not say. `needless`: the task or the curve has no use for it. */
export type Protections = Partial<Record<Protection, 'yes' | 'no' | 'needless'>>;

export interface CoreFigure {
  text: string;
  source: 'published' | 'simulated' | 'synthesised';
  /** The chip that it is for. */
  on?: string;
}

export interface CoreRow {
  name: string;
  whose: 'ours' | 'paper' | 'peer';
  work: keyof typeof WORKS;
  /** Its curve or settings, where its group does not tell them. */
  detail?: string;
  cycles?: CoreFigure;
  area?: CoreFigure;
  clock?: CoreFigure;
  protections: Protections;
  /** Where its figures come from, and what they leave out. */
  note?: string;
  /** What opens it. */
  choice?: Choice;
}
