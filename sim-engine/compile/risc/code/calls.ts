// The main program calls a routine for each field operation.
import { ARGUMENTS } from './allocate';
import { line, type CodeLine } from './line';

/** Each address is one load, of a constant or of a pointer, so every call of a routine is as long. */
export function callLines(label: string, sources: string[], result?: string): CodeLine[] {
  return [
    ...sources.map((source, i) => line('lda', `r${[ARGUMENTS.a, ARGUMENTS.b][i]}, ${source}`)),
    ...(result === undefined ? [] : [line('lda', `r${ARGUMENTS.result}, ${result}`)]),
    line('call', label),
  ];
}
