// The vendors' clock cells, by their data sheets' formulas. Each refuses a VCO outside its range.
`timescale 1ns / 1ps

// Runs at half speed until it locks, so that logic which does not wait for the lock goes wrong.
module pll_model #(
    parameter real MULTIPLY = 1, DIVIDE = 1, LEAST_MHZ = 0, MOST_MHZ = 0
) (
    input      in,
    output reg out = 0,
    output reg locked = 0
);
  realtime first, vco_period;
  initial begin
    @(posedge in) first = $realtime;
    repeat (10) @(posedge in);
    vco_period = ($realtime - first) / 10 / MULTIPLY;
    if (1000 / vco_period < 0.999 * LEAST_MHZ || 1000 / vco_period > 1.001 * MOST_MHZ)
      $fatal(1, "The VCO runs at %f MHz.", 1000 / vco_period);
    forever #(vco_period * DIVIDE / (locked ? 2 : 1)) out = !out;
  end
  initial #60_000 locked = 1;
endmodule

module BUFG (input I, output O);
  assign O = I;
endmodule

// The Zynq's ARM, booted with 100 MHz on FCLK_CLK0.
module PS7 (output reg [3:0] FCLKCLK = 0);
  always #5 FCLKCLK[0] = !FCLKCLK[0];
endmodule

module MMCME2_BASE (input CLKIN1, CLKFBIN, RST, PWRDWN, output CLKFBOUT, CLKOUT0, LOCKED);
  parameter real CLKIN1_PERIOD = 0, CLKFBOUT_MULT_F = 5, CLKOUT0_DIVIDE_F = 1, DIVCLK_DIVIDE = 1;
  pll_model #(CLKFBOUT_MULT_F / DIVCLK_DIVIDE, CLKOUT0_DIVIDE_F, 600, 1200) u (CLKIN1 && !RST && !PWRDWN, CLKOUT0, LOCKED);
endmodule

module EHXPLLL (
    input CLKI, CLKFB, RST, STDBY, PLLWAKESYNC, ENCLKOP, ENCLKOS,
    input PHASESEL0, PHASESEL1, PHASEDIR, PHASESTEP, PHASELOADREG,
    output CLKOP, CLKOS, LOCK
);
  parameter real CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 8, CLKOS_DIV = 8;
  parameter FEEDBK_PATH = "", CLKOP_ENABLE = "", CLKOS_ENABLE = "", CLKOP_CPHASE = 0, CLKOS_CPHASE = 0;
  pll_model #(CLKFB_DIV * CLKOP_DIV / CLKI_DIV, CLKOS_DIV, 400, 800) u (CLKI && !RST && !STDBY, CLKOS, LOCK);
endmodule

module rPLL (
    input CLKIN, CLKFB, RESET, RESET_P,
    input [5:0] IDSEL, FBDSEL, ODSEL,
    input [3:0] PSDA, DUTYDA, FDLY,
    output CLKOUT, LOCK
);
  parameter DEVICE = "", FCLKIN = "", IDIV_SEL = 0, FBDIV_SEL = 0, ODIV_SEL = 8;
  pll_model #((FBDIV_SEL + 1.0) * ODIV_SEL / (IDIV_SEL + 1.0), ODIV_SEL, 400, 1200) u (CLKIN && !RESET && !RESET_P, CLKOUT, LOCK);
endmodule

module SB_PLL40_CORE (input REFERENCECLK, RESETB, BYPASS, output PLLOUTGLOBAL, LOCK);
  parameter FEEDBACK_PATH = "", DIVR = 0, DIVF = 0, DIVQ = 0, FILTER_RANGE = 0;
  pll_model #((DIVF + 1.0) / (DIVR + 1.0), 2.0 ** DIVQ, 533, 1066) u (REFERENCECLK && RESETB && !BYPASS, PLLOUTGLOBAL, LOCK);
endmodule

module SB_PLL40_PAD (input PACKAGEPIN, RESETB, BYPASS, output PLLOUTGLOBAL, LOCK);
  parameter FEEDBACK_PATH = "", DIVR = 0, DIVF = 0, DIVQ = 0, FILTER_RANGE = 0;
  SB_PLL40_CORE #(FEEDBACK_PATH, DIVR, DIVF, DIVQ, FILTER_RANGE) u (PACKAGEPIN, RESETB, BYPASS, PLLOUTGLOBAL, LOCK);
endmodule
