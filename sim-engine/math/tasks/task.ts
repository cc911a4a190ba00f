// What a core can be asked to do. A task says what its host gives, and what must come out.
import type { Curve, Result } from '../curve';
import type { Job } from '../job';

/** Besides the scalar and the point. It is stored in hexadecimal. */
export interface TaskInput {
  name: string;
  label: string;
  /** Present for a byte string, whose leading zeros count: its least and its greatest length. */
  bytes?: [least: number, most: number];
  /** It has a default that is right for real use, and like the scalar it is kept out of links and files. */
  secret?: boolean;
}

export interface Task {
  label: string;
  /** The labels of the two, where it takes them. */
  scalar?: string;
  point?: string;
  inputs: TaskInput[];
  /** The names of the result's parts. By default they are a point's. */
  outputs?: string[];
  /** Where it is for one curve alone. */
  curve?: string;
  /** The end of a sentence that begins with its name, if it cannot be done on this curve. */
  whyNot(curve: Curve): string | undefined;
  /** What stands in for the inputs that are left out. */
  example(curve: Curve): Job;
  /** Hashing and the nonce: all that the host does. */
  prepare?(curve: Curve, job: Job): Record<string, bigint>;
  reference(curve: Curve, job: Job): Result;
  /** Why a job that was accepted has no result. */
  refusal: string;
}

export const VALID = { valid: 1n };
export const INVALID = { valid: 0n };
