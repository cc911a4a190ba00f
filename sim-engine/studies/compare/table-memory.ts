// What an algorithm pays in memory for the additions that it saves.
import { blocksIn, bodyOf, slotBits, type Statement } from '../../model';
import { resolve, type Processor } from '../../designs';

const writtenBy = (statements: Statement[]): string[] =>
  blocksIn(statements).flatMap(({ outputs }) => Object.values(outputs).map((to) => to.variable));

/**
 * The arrays that the precomputation fills and the main loop leaves alone. A program in assembly
 * does not say which those are.
 */
export function tableMemoryOf({
  configuration,
  machine,
}: Processor): { slots: number; bytes: number } | undefined {
  if (configuration.program !== undefined) return undefined;
  const { program } = resolve(configuration);
  const filled = writtenBy(bodyOf(program, 'precompute'));
  const working = writtenBy([bodyOf(program, 'loop'), ...Object.values(program.routines)].flat());
  const slots = program.variables
    .filter(({ name }) => filled.includes(name) && !working.includes(name))
    .reduce((sum, { size = 0 }) => sum + size, 0);
  return { slots, bytes: slots * Math.ceil(slotBits(machine) / 8) };
}
