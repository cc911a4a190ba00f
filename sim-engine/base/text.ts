import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A person's file as text, by the WHATWG's "decode": UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export const readFileText = async (file: Blob): Promise<string> =>
  decodeText(new Uint8Array(await file.arrayBuffer()));
