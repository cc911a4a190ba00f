// The vendors' clock cells, each with its settings and wires.
import { bitsFor } from '../../math';
import { instance, range, type Connections, type ModuleBody } from '../verilog/verilog';
import type { Board } from './boards';
import { formatMHz, type Pll } from './clocking';

export interface Primitive {
  module: string;
  name: string;
  parameters: Connections;
  /** One of several bits is tied to a constant that states its width. */
  inputs: Connections;
  outputs: Connections;
  /** Of each output, if not one. */
  outputBits?: number;
  attributes?: Record<string, string>;
}

const tied = (level: 0 | 1, ...ports: string[]): Connections =>
  Object.fromEntries(ports.map((port) => [port, `1'b${level}`]));

export function clockBuffer(name: string, from: string, to: string): Primitive {
  return { module: 'BUFG', name, parameters: {}, inputs: { I: from }, outputs: { O: to } };
}

/** The Zynq's ARM, for nothing but its four clocks. */
export function processorCell(clocks: string): Primitive {
  const outputs = { FCLKCLK: clocks };
  return { module: 'PS7', name: 'u_processor', parameters: {}, inputs: {}, outputs, outputBits: 4 };
}

function mmcm({ oscillatorMHz }: Board, pll: Pll, output: string): Primitive {
  return {
    module: 'MMCME2_BASE',
    name: 'u_pll',
    parameters: {
      CLKIN1_PERIOD: (1000 / oscillatorMHz).toFixed(3),
      DIVCLK_DIVIDE: pll.inputDivide,
      CLKFBOUT_MULT_F: pll.multiply.toFixed(1),
      CLKOUT0_DIVIDE_F: pll.outputDivide.toFixed(1),
    },
    inputs: { CLKIN1: 'clock_i', CLKFBIN: 'feedback', ...tied(0, 'RST', 'PWRDWN') },
    outputs: { CLKFBOUT: 'feedback', CLKOUT0: output, LOCKED: 'locked' },
  };
}

/** CLKOP only closes the loop, which leaves CLKOS free to divide the VCO by any number. */
function ecp5Pll({ oscillatorMHz }: Board, pll: Pll, output: string): Primitive {
  const comparedMHz = oscillatorMHz / pll.inputDivide;
  return {
    module: 'EHXPLLL',
    name: 'u_pll',
    attributes: {
      FREQUENCY_PIN_CLKI: formatMHz(oscillatorMHz),
      FREQUENCY_PIN_CLKOP: formatMHz(comparedMHz),
      FREQUENCY_PIN_CLKOS: formatMHz((comparedMHz * pll.multiply) / pll.outputDivide),
      ICP_CURRENT: '12',
      LPF_RESISTOR: '8',
      MFG_ENABLE_FILTEROPAMP: '1',
      MFG_GMCREF_SEL: '2',
    },
    parameters: {
      CLKI_DIV: pll.inputDivide,
      CLKFB_DIV: 1,
      FEEDBK_PATH: '"CLKOP"',
      CLKOP_ENABLE: '"ENABLED"',
      CLKOP_DIV: pll.multiply,
      CLKOP_CPHASE: pll.multiply - 1,
      CLKOS_ENABLE: '"ENABLED"',
      CLKOS_DIV: pll.outputDivide,
      CLKOS_CPHASE: pll.outputDivide - 1,
    },
    inputs: {
      CLKI: 'clock_i',
      CLKFB: 'feedback',
      ...tied(0, 'RST', 'STDBY', 'PLLWAKESYNC', 'ENCLKOP', 'ENCLKOS', 'PHASESEL0', 'PHASESEL1'),
      ...tied(1, 'PHASEDIR', 'PHASESTEP', 'PHASELOADREG'),
    },
    outputs: { CLKOP: 'feedback', CLKOS: output, LOCK: 'locked' },
  };
}

/** The phase detector's MHz at which the loop filter goes to its next setting. */
const ICE40_FILTER_STEPS = [17, 26, 44, 66, 101];

/** A PLL takes over the input of the pin beside it, so a clock on that pin has to enter by its pad. */
const ICE40_PLL_PADS: Record<string, string[]> = {
  SG48: ['35'],
};

function ice40Pll({ oscillatorMHz, part, pins }: Board, pll: Pll, output: string): Primitive {
  const onPad = ICE40_PLL_PADS[part.casing]?.includes(pins.clock!.site);
  const comparedMHz = oscillatorMHz / pll.inputDivide;
  return {
    module: onPad ? 'SB_PLL40_PAD' : 'SB_PLL40_CORE',
    name: 'u_pll',
    parameters: {
      FEEDBACK_PATH: '"SIMPLE"',
      DIVR: `4'd${pll.inputDivide - 1}`,
      DIVF: `7'd${pll.multiply - 1}`,
      DIVQ: `3'd${bitsFor(pll.outputDivide)}`,
      FILTER_RANGE: `3'd${1 + ICE40_FILTER_STEPS.filter((step) => comparedMHz >= step).length}`,
    },
    inputs: { [onPad ? 'PACKAGEPIN' : 'REFERENCECLK']: 'clock_i', RESETB: "1'b1", BYPASS: "1'b0" },
    outputs: { PLLOUTGLOBAL: output, LOCK: 'locked' },
  };
}

/** Its loop runs through the output, so the feedback divider has only the rest of the ratio. */
function gowinPll({ oscillatorMHz, part }: Board, pll: Pll, output: string): Primitive {
  return {
    module: 'rPLL',
    name: 'u_pll',
    parameters: {
      DEVICE: `"${part.device}C"`,
      FCLKIN: `"${formatMHz(oscillatorMHz)}"`,
      IDIV_SEL: pll.inputDivide - 1,
      FBDIV_SEL: pll.multiply / pll.outputDivide - 1,
      ODIV_SEL: pll.outputDivide,
    },
    inputs: {
      CLKIN: 'clock_i',
      ...tied(0, 'CLKFB', 'RESET', 'RESET_P'),
      ...{
        IDSEL: "6'd0",
        FBDSEL: "6'd0",
        ODSEL: "6'd0",
        PSDA: "4'd0",
        DUTYDA: "4'd0",
        FDLY: "4'd0",
      },
    },
    outputs: { CLKOUT: output, LOCK: 'locked' },
  };
}

/** From `clock_i` to `output` and `locked`. */
export function pllCell(board: Board, pll: Pll, output: string): Primitive {
  return { xc7: mmcm, ecp5: ecp5Pll, ice40: ice40Pll, gowin: gowinPll }[board.part.family](
    board,
    pll,
    output,
  );
}

export function placeCell(cell: Primitive): ModuleBody {
  const { module, name, parameters, inputs, outputs, attributes = {} } = cell;
  return [
    ...Object.entries(attributes).map(([key, value]) => `(* ${key} = "${value}" *)`),
    instance(module, name, parameters, { ...inputs, ...outputs }),
  ];
}

/** Verilator has no vendor's library, and needs these to lint what is around the cells. */
export function emptyShells(cells: Primitive[]): string {
  const kinds = new Map(cells.map((cell) => [cell.module, cell]));
  const shells = [...kinds.values()].flatMap(
    ({ module, parameters, inputs, outputs, outputBits }) => [
      `module ${module} (`,
      ...Object.entries(inputs).map(
        ([name, value]) => `    input  wire ${range(parseInt(`${value}`) || 1)}${name},`,
      ),
      `    output wire ${outputBits ? `[${outputBits - 1}:0] ` : ''}${Object.keys(outputs).join(', ')}`,
      ');',
      ...Object.keys(parameters).map((name) => `  parameter ${name} = 0;`),
      'endmodule',
    ],
  );
  return [
    '// Empty shells of the vendor cells, for "make lint" alone. Keep this file out of synthesis.',
    ...['DECLFILENAME', 'UNUSED', 'UNDRIVEN'].map((rule) => `/* verilator lint_off ${rule} */`),
    ...shells,
    '',
  ].join('\n');
}
