import { strToU8, zipSync } from 'fflate';
import type { Files } from '../verilog/rtl-files';

/** The same bytes in every time zone: a ZIP stores local time, and this is a fixed local time. */
export function zipBundle(files: Files): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), {
    mtime: new Date(2000, 0, 1, 12),
  }) as Uint8Array<ArrayBuffer>;
}
