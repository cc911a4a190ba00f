export const TASK_NAMES = [
  'multiply',
  'ecdh',
  'ecdsa-sign',
  'ecdsa-verify',
  'ed25519-verify',
] as const;
export type TaskName = (typeof TASK_NAMES)[number];
