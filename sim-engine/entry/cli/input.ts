import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../base';
import { refuseOversize } from '../../designs';

export function readInput(path: string, limit: number): Uint8Array {
  const file = statSync(path);
  if (file.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  refuseOversize(file.size, path, limit);
  return readFileSync(path);
}
