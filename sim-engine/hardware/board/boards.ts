// The boards. Pins are from Digilent's master XDC files, litex-boards and amaranth-boards; the Tang
// Nano's from Sipeed's TangNano-9K-example and litex-boards, which agree.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { findPart, type FpgaPart } from './parts';

/** `rx` is the FPGA's input. The LED shows that the core is busy, and the button resets it. */
export const SIGNALS = ['clock', 'rx', 'tx', 'led', 'button'] as const;
export type BoardSignal = (typeof SIGNALS)[number];

export interface Pin {
  site: string;
  activeLow?: boolean;
}

export interface Board {
  id: string;
  name: string;
  part: FpgaPart;
  /** On the clock pin, or without one, on a Zynq's FCLK_CLK0. */
  oscillatorMHz: number;
  pins: Partial<Record<BoardSignal, Pin>>;
  /** openFPGALoader's name for it. Vivado programs the Xilinx boards. */
  loader?: string;
  /** What its user has to know, as a sentence. */
  note?: string;
}

/** FCLK_CLK0, as the boards' usual boot images set it, and the PLL that it is divided from. */
export const [FCLK_MHZ, IO_PLL_MHZ] = [100, 1000];

const high = (site: string): Pin => ({ site });
const low = (site: string): Pin => ({ site, activeLow: true });

const ARTY = {
  oscillatorMHz: 100,
  pins: { clock: high('E3'), rx: high('A9'), tx: high('D10'), led: high('H5'), button: high('D9') },
};

export const BOARDS: Board[] = [
  { id: 'arty-a7-35', name: 'Arty A7-35', part: findPart('xc7a35ticsg324-1L'), ...ARTY },
  { id: 'arty-a7-100', name: 'Arty A7-100', part: findPart('xc7a100tcsg324-1'), ...ARTY },
  {
    id: 'basys3',
    name: 'Basys 3',
    part: findPart('xc7a35tcpg236-1'),
    oscillatorMHz: 100,
    pins: {
      clock: high('W5'),
      rx: high('B18'),
      tx: high('A18'),
      led: high('U16'),
      button: high('U18'),
    },
  },
  {
    id: 'pynq-z2',
    name: 'PYNQ-Z2',
    part: findPart('xc7z020clg400-1'),
    oscillatorMHz: FCLK_MHZ,
    // The 125 MHz on H16 comes from the Ethernet PHY, which stops it while there is no link.
    pins: {
      rx: high('Y14'),
      tx: high('W14'),
      led: high('R14'),
      button: high('D19'),
    },
    note: 'Its USB serial port belongs to the ARM, so the UART is on Pmod B and needs a 3.3 V adapter.',
  },
  {
    id: 'zedboard',
    name: 'ZedBoard',
    part: findPart('xc7z020clg484-1'),
    oscillatorMHz: 100,
    pins: { clock: high('Y9'), led: high('T22') },
    note: 'No button is used, because a jumper selects the voltage of the buttons’ bank.',
  },
  {
    id: 'ulx3s-85',
    name: 'ULX3S 85F',
    part: findPart('LFE5U-85F-6BG381C'),
    oscillatorMHz: 25,
    pins: {
      clock: high('G2'),
      rx: high('M1'),
      tx: high('L4'),
      led: high('B2'),
      button: high('R1'),
    },
    loader: 'ulx3s',
  },
  {
    id: 'icebreaker',
    name: 'iCEBreaker',
    part: findPart('iCE40UP5K-SG48'),
    oscillatorMHz: 12,
    pins: { clock: high('35'), rx: high('6'), tx: high('9'), led: low('11'), button: low('10') },
    loader: 'ice40_generic',
  },
  {
    id: 'hx8k',
    name: 'iCE40-HX8K breakout',
    part: findPart('iCE40HX8K-CT256'),
    oscillatorMHz: 12,
    pins: { clock: high('J3'), rx: high('B10'), tx: high('B12'), led: high('C3') },
    loader: 'ice40_generic',
  },
  {
    id: 'tang-nano-9k',
    name: 'Tang Nano 9K',
    part: findPart('GW1NR-LV9QN88PC6/I5'),
    oscillatorMHz: 27,
    pins: { clock: high('52'), rx: high('18'), tx: high('17'), led: low('10'), button: low('4') },
    loader: 'tangnano9k',
  },
];

export function findBoard(id: string): Board {
  const board = BOARDS.find((each) => sameName(each.id, id) || sameName(each.name, id));
  if (board) return board;
  const known = BOARDS.map((each) => each.id).join(', ');
  throw new InputError(`There is no board ${quote(id)}. The boards are ${known}.`, 'board');
}
