// The numbers by which a driver knows its hardware. They guard against a mix-up, not against an attacker.
import { contentKey } from '../../../wasm/content-key';
import { takesAnyPrime, type Machine } from '../../model';
import { encodingOf } from '../../compile';
import type { HostSlots } from './host-slots';

/** 32 bits that stand for these facts. Never 0, which is a label that has been cleared. */
export function labelOf(facts: unknown): number {
  const text = JSON.stringify(facts, (_, value) =>
    typeof value === 'bigint' ? value.toString(16) : value,
  );
  return parseInt(contentKey(text).slice(0, 8), 16) || 1;
}

/** All of a datapath that a program relies on. A prime that the host loads is no part of it. */
function datapathFacts(machine: Machine): unknown[] {
  const { field, wordBits, words, shifter, reserved, ports, units } = machine;
  return [
    encodingOf(machine),
    [wordBits, words, shifter, takesAnyPrime(machine) ? field.bits : field.modulus],
    reserved.map(({ slot, role }) => [slot, role]),
    ports.map(({ memory }) => memory),
    machine.arithmetics.map(({ montgomeryBits }) => montgomeryBits),
    units.map(({ rtl, links, timings }) => [
      rtl,
      links,
      timings.map(({ opcode, squarings, latency }) => [opcode, squarings, latency]),
    ]),
  ];
}

/** Equal for two cores if a program for one runs on the other. */
export const coreSignature = (machine: Machine, slots: HostSlots): number =>
  labelOf([datapathFacts(machine), slots]);

/** Equal for two peripherals if a driver for one runs on the other. */
export function peripheralSignature({ host, units }: Machine): number {
  const peripheral = host!.peripheral!;
  return labelOf(
    peripheral.kind === 'datapath'
      ? [datapathFacts(peripheral.datapath), peripheral.delays]
      : units.at(-1)!.rtl,
  );
}
