// Which proofs a bundle has, and how each cuts the hardware open.
import type { Bus } from '../../model';
import type { Processor } from '../../designs';
import { APB_MODULE } from '../bus/apb-top';
import { CORE_MODULE } from '../verilog/core-module';
import { SYSTEM_MODULE } from '../verilog/system-module';
import { wipeCycles } from '../verilog/wire-wiper';

export type Shape = 'core' | 'system' | 'peripheral';

export interface Proof {
  /** Its harness is proofs/NAME.v. */
  name: string;
  /** In cycles from configuration. Without it, the proof is for every cycle. */
  depth?: number;
  /** What it shows, as sentences. */
  claim: string;
  /** The harness's other files. */
  uses: string[];
  /** Yosys commands that run before the harness is read, and after it is elaborated. */
  before?: string[];
  after?: string[];
}

/** The UART's pause, shortened so that a proof gets past it. */
export const PROOF_TIMEOUT = 4;

export const shapeOf = ({ machine, system }: Processor): Shape =>
  machine.host ? 'peripheral' : system?.kind === 'multi-core' ? 'system' : 'core';

/** The wait states of one APB transfer, apart from those in which a core is busy. */
export function mostWaits(processor: Processor): number {
  const { words, host } = processor.machine;
  if (host?.peripheral?.kind === 'datapath') return wipeCycles(host.peripheral.datapath);
  return shapeOf(processor) === 'core' ? words + 2 : 0;
}

/** Turns the pins of instances into ports of `module`, named INSTANCE_PIN, and drops all else. */
const cutOpen = (module: string, instances: string[], flags = ''): string[] => [
  `hierarchy -top ${module}${flags}`,
  `expose -evert -sep _ ${instances.map((name) => `${module}/${name}`).join(' ')}`,
  `hierarchy -top ${module}`,
];

/** Read as an empty shell, which spares Yosys all that is inside. */
const shell = (module: string): string => `read_verilog -lib -overwrite rtl/${module}.v`;

/** The induction over a core's registers has to look at these. */
const BUFFER_STATE = ['buffer_q', 'filled_window_q', 'moving_q', 'step_q', 'shown_q', 'deferred_q'];

const BRIDGE =
  'Each request becomes one legal APB transfer with its address and data, and gets that transfer’s answer within a fixed number of cycles beyond the waits. No answer comes unasked, and no data comes out but what the registers gave.';

function bridgeProofs(bus: Bus): Proof[] {
  const uses = ['apb_rules.v'];
  const top = `ladderscope_${bus.replace('-', '_')}`;
  const before = [shell(APB_MODULE), ...cutOpen(top, ['u_registers'])];
  if (bus === 'wishbone') {
    const claim = `${BRIDGE} A request that the master gives up gets no answer.`;
    return [{ name: bus, claim, uses, before }];
  }
  if (bus === 'axi-lite') {
    const claim = `${BRIDGE} An answer stays until it is taken, and neither reads nor writes starve.`;
    return [{ name: bus, claim, uses, before }];
  }
  if (bus !== 'uart') return [];
  const timeout = ` -chparam TIMEOUT ${PROOF_TIMEOUT}`;
  return [
    {
      name: 'uart',

      claim: `${BRIDGE} This is byte by byte, with the pause that drops a request set to ${PROOF_TIMEOUT} cycles.`,
      uses,
      before: cutOpen('ls_uart_bridge', ['u_receiver', 'u_transmitter'], timeout),
    },
    {
      name: 'serial',

      claim:
        'At 4 cycles a bit, the transmitter makes the right frame of any byte, and the receiver gives that frame’s byte once.',
      uses: [],
    },
  ];
}

function registerProofs(processor: Processor, hasSecrets: boolean): Proof[] {
  const shape = shapeOf(processor);
  const waits = mostWaits(processor);
  const cut = {
    core: [
      shell(CORE_MODULE),
      ...cutOpen(APB_MODULE, ['u_core']),
      `expose ${BUFFER_STATE.map((name) => `${APB_MODULE}/${name}`).join(' ')}`,
    ],
    system: [shell(SYSTEM_MODULE), ...cutOpen(APB_MODULE, ['u_system'])],
    peripheral: [],
  };
  const shared = { uses: ['apb_rules.v', 'registers.v'], before: cut[shape] };
  const apb = {
    name: 'apb',
    // Induction is slow to count through a peripheral's whole wipe.
    depth: shape === 'peripheral' && waits > 0 ? waits + 16 : undefined,
    claim: `Every APB transfer completes, after at most ${waits} wait states${shape === 'core' ? ' besides those in which the core is busy, and not before its value has moved' : ''}. PSLVERR comes only in an access.`,
    ...shared,
  };
  const secrets = {
    name: 'secrets',
    claim:
      'Given the same answers from the core, no read, wait, error or interrupt depends on what was written as a scalar, key, nonce or random factor. Such a value reaches the core only as that input.',
    ...shared,
    uses: ['registers.v'],
  };
  return hasSecrets ? [apb, secrets] : [apb];
}

const CORE_PROOF: Proof = {
  name: 'core',

  claim:
    'The core’s read port is zero, unless a result’s slot is read after a run that ended unrefused, with no start, reset or wipe since. That holds whatever the memories, the program and the units give.',
  uses: [],
  after: [
    'select -set kept */u_sequencer */u_wiper',
    `cutpoint *${CORE_MODULE}*/c:u_* @kept %d`,
    'hierarchy -top proof',
  ],
};

export function proofsOf(processor: Processor, bus: Bus, hasSecrets: boolean): Proof[] {
  const shape = shapeOf(processor);
  const onApb = bus !== 'native' || shape === 'peripheral';
  return [
    ...bridgeProofs(bus),
    ...(onApb ? registerProofs(processor, hasSecrets) : []),
    ...(shape === 'core' ? [CORE_PROOF] : []),
  ];
}
