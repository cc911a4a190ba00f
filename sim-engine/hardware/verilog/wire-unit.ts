// One unit: its module, and whatever its links put between that and the memories.
import { bitsFor } from '../../math';
import { isDirect, type Unit } from '../../model';
import { flagPins, declareUnit, instructionBits, portSignal, type Context } from './signals';
import { concatenate, instance, range, wire, type ModuleBody, type Connections } from './verilog';
import { wireDirectUnit } from './wire-direct';
import { latchedModule } from './wire-latch';
import { requestPins, wireLink } from './wire-link';

/** `rdata` has, for each link, what its ports answer in the cycle after a request. */
function requestingUnit(context: Context, rdata: string[]): ModuleBody {
  const { id, links, timings, rtl } = context.unit;
  const [{ buffer, latch }] = links;
  const opBits = rtl.opBits ?? bitsFor(timings.length);
  const pins: Connections = {
    clk_i: 'clk_i',
    rst_i: 'unit_rst',
    start_i: `${id}_${buffer ? 'filled' : 'start'}`,
    ...(opBits > 0 && { op_i: buffer ? `${id}_op` : instructionBits(context, 'op', opBits) }),
    ...flagPins(context.unit),
    ...Object.assign({}, ...links.map((link) => requestPins(context.unit, link))),
  };
  return [
    ...links.flatMap((link, i) => wireLink(context, link, rdata[i])),
    ...(latch
      ? latchedModule(context, latch.cycles)
      : [instance(rtl.module, `u_${id}`, rtl.parameters, pins)]),
  ];
}

/** The module has one link, `mem`. Its requests go to the read port or the write port, and an answer waits a cycle. */
function onRegisterPorts(context: Context): ModuleBody {
  const { machine, encoding, unit } = context;
  const [{ id }, [read, write]] = [unit, unit.links];
  const merged: Unit = {
    ...unit,
    links: [{ ...read, id: 'mem' }],
    timings: unit.timings.map((timing) => ({
      ...timing,
      accesses: timing.accesses.map((access) => ({ ...access, link: 0 })),
    })),
  };
  const writes = (): string[] => [
    wire(`${id}_write_we`, 1, `${id}_mem_en && ${id}_mem_we`),
    wire(`${id}_write_en`, write.ports.length, `{${write.ports.length}{${id}_write_we}}`),
    wire(`${id}_write_addr`, encoding.addressBits, `${id}_mem_addr`),
    wire(`${id}_write_wdata`, machine.wordBits, `${id}_mem_wdata`),
  ];
  return [
    `reg ${range(machine.wordBits)}${id}_answer_q;`,
    `always @(posedge clk_i) ${id}_answer_q <= ${portSignal(machine, read.ports[0])}_rdata;`,
    ...requestingUnit({ ...context, unit: merged }, [`${id}_answer_q`]),
    wire(`${id}_read_en`, 1, write ? `${id}_mem_en && !${id}_mem_we` : `${id}_mem_en`),
    wire(`${id}_read_addr`, encoding.addressBits, `${id}_mem_addr`),
    ...(write ? writes() : []),
  ];
}

export function wireUnit(context: Context): ModuleBody {
  const { machine, unit } = context;
  const rdata = (ports: number[]): string =>
    concatenate(
      ports.map((port) =>
        machine.ports[port].only === 'write'
          ? `${machine.wordBits}'d0`
          : `${portSignal(machine, port)}_rdata`,
      ),
    );
  const body =
    unit.links[0].protocol === 'wires'
      ? wireDirectUnit(context)
      : isDirect(machine)
        ? onRegisterPorts(context)
        : requestingUnit(
            context,
            unit.links.map(({ ports }) => rdata(ports)),
          );
  return [...declareUnit(context), ...body];
}
