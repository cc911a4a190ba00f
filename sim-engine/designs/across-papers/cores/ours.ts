// Our cores, as an export gives them. `npm run cores` measures them, and writes measured.json.
import type { Resources } from '../../../model';
import type { Choice } from '../../config/configuration';
import type { Values } from '../../design';
import type { CoreRow, Protections } from './core';

export interface OurCore {
  /** Its design, a slash, and what tells it from that design's others. */
  id: string;
  work: CoreRow['work'];
  choice: Required<Pick<Choice, 'design' | 'curve' | 'parameters'>>;
  /** Placing takes minutes for each core, so only some have a clock. */
  placed?: boolean;
}

export interface Measured {
  simulated?: { cycles: number; protections: Protections };
  /** Of the core without a bus, on the 7 series. */
  area?: Resources & { tool: string };
  /** Of the core with its UART, on the ULX3S. */
  clock?: { MHz: number; tool: string };
}

function core(id: string, work: OurCore['work'], curve: string, parameters: Values = {}): OurCore {
  return { id, work, choice: { design: id.split('/')[0], curve, parameters } };
}

const placed = (each: OurCore): OurCore => ({ ...each, placed: true });
const LADDER = { algorithm: 'atomic-ladder' };

export const OUR_CORES: OurCore[] = [
  placed(core('pipelined-prime/P-256', 'p256', 'P-256')),
  core('pipelined-prime/blinded', 'p256', 'P-256', { blind: 'on' }),
  core('pipelined-prime/any-prime', 'p256', 'P-256', { reduction: 'general' }),
  core('laue-huss/P-256', 'p256', 'P-256', {
    multipliers: 4,
    word: 32,
    ...LADDER,
    inversion: 'chain',
  }),
  core('pipelined-prime/verify', 'verify', 'P-256', { task: 'ecdsa-verify' }),
  core('pipelined-prime/P-384', 'p384', 'P-384', { task: 'ecdh', blind: 'on' }),
  placed(core('pipelined-prime/X25519', 'x25519', 'curve25519')),
  placed(core('sasdrich-single/X25519', 'x25519', 'curve25519')),
  placed(core('laue-huss/secp160r1', 'papers', 'secp160r1', LADDER)),
  core('saqib/c2tnb191v1', 'papers', 'c2tnb191v1'),
  placed(core('pontow-4/pontow-167', 'papers', 'pontow-167', { digit: 4, ...LADDER })),
  core('puttmann-accelerator/B-233', 'papers', 'B-233'),
];
