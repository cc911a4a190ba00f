// How a host reaches the registers: the bus, the map, and the software.
import type { TaskName } from '../../../math';
import { DEFAULT_BAUD, UART, UART_TIMEOUT_MS, type Bus, type RegisterBus } from '../../../model';
import { tasksOf, type Processor } from '../../../designs';
import type { Front } from '../../bus/apb-top';
import { ADDRESS_BITS, type Register } from '../../bus/register-map';
import { busTop } from '../../bus/tops';
import { exchangesByMultiplying } from '../software/tasks';
import { markdownTable, portTable } from './parts';

const letter = (name: keyof typeof UART): string => `\`${UART[name]}\``;

const PROTOCOLS: Record<RegisterBus, string> = {
  apb: `APB3, with 32-bit words and ${ADDRESS_BITS} bits of byte address. A transfer may have wait states, and one that is refused gets PSLVERR.`,
  'axi-lite': `AXI4-Lite, with 32-bit words and ${ADDRESS_BITS} bits of byte address, one transfer at a time. A transfer that is refused gets SLVERR, and so does a write without all four strobes.`,
  wishbone: `Wishbone B4, classic cycles, with 32-bit words and ${ADDRESS_BITS - 2} bits of word address. A transfer that is refused gets ERR in place of ACK, and so does a write without all four selects. If the master gives up a request early, its transfer may still take effect.`,
  uart: `8 data bits, no parity, one stop bit, no flow control; ${DEFAULT_BAUD} baud unless \`BAUD\` is set. Set \`CLOCK_HZ\` to the clock. The host sends a request, and waits for its answer. Numbers go lowest byte first.

${markdownTable(
  ['request', 'answer'],
  [
    [
      `${letter('WRITE')}, 2 bytes of offset, 4 of data`,
      `${letter('OKAY')}, or ${letter('ERROR')} if it is refused`,
    ],
    [`${letter('READ')}, 2 bytes of offset`, 'the same, and then 4 bytes of data'],
  ],
)}

Any other first byte is ignored, and a request that pauses for ${UART_TIMEOUT_MS} ms is dropped. There is no checksum and no encryption: the scalar crosses the line in the clear.`,
};

export function busSection(front: Front, bus: RegisterBus): string {
  const { module, ports } = busTop(front, bus);
  return `The top module is \`${module}\`.\n\n${portTable(ports)}\n\n${PROTOCOLS[bus]}`;
}

export function registerTable(registers: Register[]): string {
  const rows = registers
    .toSorted((a, b) => a.offset - b.offset)
    .flatMap(({ name, offset, access, meaning, words = 1, flags = [], value }) => [
      [
        `\`0x${offset.toString(16).padStart(4, '0')}\``,
        `\`${name}\``,
        words,
        access,
        value === undefined ? meaning : `${meaning}: \`0x${value.toString(16)}\``,
      ],
      ...flags.map((flag) => ['', `bit ${flag.bit}: \`${flag.name}\``, '', '', flag.meaning]),
    ]);
  return markdownTable(['offset', 'name', 'words', 'access', 'meaning'], rows);
}

const OPTIONS: Record<TaskName, string> = {
  multiply: '--scalar HEX --point HEX,...',
  ecdh: '--scalar @key.pem --point @peer.pem',
  'ecdsa-sign': '--scalar @key.pem --message @FILE --hash sha256 --out signature.der',
  'ecdsa-verify': '--point @public.pem --message @FILE --hash sha256 --signature @signature.der',
  'ed25519-verify': '--public @public.pem --message @FILE --signature @signature.bin',
};

/** `more` are further commands for the Python script, each with its meaning. */
export function softwareSection(
  processor: Processor,
  bus: Bus,
  more: [flags: string, meaning: string][] = [],
): string {
  const serial = bus === 'uart';
  const tasks = tasksOf(processor);
  const secret = exchangesByMultiplying(processor);
  const script = `python3 sw/ladderscope.py ${serial ? '--port /dev/ttyUSB1' : '--pynq BITSTREAM.bit'}`;
  const commands = [
    [
      secret ? 'A Diffie-Hellman exchange in C99' : 'Each task on fixed inputs, in C99',
      `cc -o example sw/example.c sw/ladderscope.c sw/platform${serial ? '-serial' : ''}.c`,
      serial ? 'LADDERSCOPE_PORT=/dev/ttyUSB1 ./example' : 'sudo ./example',
    ],
    [
      `In Python, with ${serial ? 'pyserial' : 'PYNQ'}`,
      ...tasks.map((task) => `${script} ${task} ${OPTIONS[task]}`),
    ],
    ...(secret ? [['An exchange with random secrets', `${script} exchange`]] : []),
    ...more.map(([flags, meaning]) => [
      meaning,
      `${script} ${flags} ${tasks[0]} ${OPTIONS.multiply}`,
    ]),
  ];
  return `## Software

\`\`\`sh
${commands.map(([meaning, ...lines]) => [`# ${meaning}`, ...lines].join('\n')).join('\n')}
\`\`\`

\`sw/ladderscope.h\` is the driver's interface, for C and C++. ${serial ? '`sw/platform-serial.c` needs POSIX.' : '`sw/platform.c` finds the registers at the physical address `LADDERSCOPE_BASE`: directly without an operating system, and under Linux through `/dev/mem`, or through the UIO device that `LADDERSCOPE_DEVICE` names. Load the bitstream first.'} Both drivers refuse hardware that is not theirs, and wipe after each run. Python's own arithmetic takes a time that depends on its values, and it cannot clear its memory.`;
}

export const NATIVE_SOFTWARE =
  'The C driver and the Python script in `sw/` need registers: export with the APB, AXI4-Lite, Wishbone or UART interface to use them.';
