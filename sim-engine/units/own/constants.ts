import { mod, negatedInverse, type Field } from '../../math';
import { portFor, type ModuleInterface, type ModulePort } from '../../model';

/** What an input is tied to, if anything. A port too narrow for a polynomial's top term gets the rest. */
export function constantAt(
  port: ModulePort,
  module: Pick<ModuleInterface, 'ports'>,
  { modulus }: Field,
): bigint | undefined {
  const width = BigInt(portFor(module, 'a')?.bits ?? 0);
  const values: Partial<Record<ModulePort['role'], () => bigint>> = {
    modulus: () => modulus,
    inverse: () => negatedInverse(modulus, port.bits),
    r2: () => mod(1n << (2n * width), modulus),
    width: () => width,
    high: () => -1n,
    low: () => 0n,
  };
  const value = values[port.role]?.();
  return value === undefined ? undefined : BigInt.asUintN(port.bits, value);
}
