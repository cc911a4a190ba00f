// A script as the query of a link. Version 1.
import * as z from 'zod/mini';
import { InputError } from '../../../sim-engine/base';
import { MAX_LINK_CHARACTERS, pack, readQuery, unpack } from '../../../sim-engine/studies';
import type { Script } from './script';

const VERSION = 1;

export function formatScriptLink({ name, text }: Script): string {
  const query = new URLSearchParams({ v: String(VERSION), name, script: pack(text) }).toString();
  if (query.length > MAX_LINK_CHARACTERS)
    throw new InputError('This script is too long for a link. Save it as a file.');
  return query;
}

export function parseScriptLink(text: string): Script {
  const query = readQuery(text, VERSION);
  if (!query.has('script')) throw new InputError('The link holds no script.');
  return {
    name: query.get('name') ?? 'shared',
    text: unpack(z.string(), query.get('script')!, "The link's script"),
  };
}
