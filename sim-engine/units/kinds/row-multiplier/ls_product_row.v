// Multiplies a number that stands still, a limb on each DSP block, by one that comes a digit in each
// cycle. The running sum moves down by a digit in each cycle, and no carry crosses more than one limb.
// The product's low digits fall out at the bottom. What stays behind is its upper half.
//
//   cycle   0         1          2          3
//           digit_i   multiply   add        digit_o
module ls_product_row #(
    parameter BITS    = 256,
    parameter LIMB    = 17,
    parameter DIGIT   = 24,  // at most 2 * LIMB
    parameter IN_LUTS = 0,   // multiply by shifting and adding, which takes no DSP block
    parameter CHUNK   = 129
) (
    input  wire             clk_i,
    input  wire             load_i,     // in the cycle of the first digit
    input  wire [ BITS-1:0] number_i,
    input  wire [DIGIT-1:0] digit_i,
    input  wire             clear_i,    // in the cycle before the first addition
    input  wire             capture_i,  // in the cycle of the last addition
    output reg  [DIGIT-1:0] digit_o,
    output wire [ BITS-1:0] upper_o     // its lowest chunk stands two cycles after capture_i
);
  localparam LIMBS = (BITS + LIMB - 1) / LIMB, SPAN = (LIMBS + 1) * LIMB;
  // A column is below 2^(LIMB + 2), which a wide digit's product leaves room for.
  localparam SUM = LIMB + DIGIT + (DIGIT > LIMB + 1 ? 0 : 1);
  localparam [SPAN-1:0] CARRY_BITS = {{LIMBS{{(LIMB - 2) {1'b0}}, 2'b11}}, {LIMB{1'b0}}};

  // What a column takes of the sum that lies `above` limbs over it, once all has moved down.
  function [LIMB+1:0] share(input [SUM-1:0] limb_sum, input integer above);
    reg [SUM+5*LIMB-1:0] placed;
    begin
      placed = {{3 * LIMB{1'b0}}, limb_sum, {2 * LIMB{1'b0}}};
      share  = {2'b00, placed[(2-above)*LIMB+DIGIT+:LIMB]};
    end
  endfunction

  function [SUM-1:0] shifted_sum(input [SUM-1:0] limb, input [DIGIT-1:0] digit);
    integer place;
    begin
      shifted_sum = 0;
      for (place = 0; place < DIGIT; place = place + 1)
        shifted_sum = shifted_sum + ((limb & {SUM{digit[place]}}) << place);
    end
  endfunction

  reg [DIGIT-1:0] digit_q;
  reg carry_q, captured_carry_q;
  wire [SUM-1:0] sums[0:LIMBS+2];  // that of limb j is number j + 1
  wire [SPAN-1:0] lows, carries;
  assign {sums[0], sums[LIMBS+1], sums[LIMBS+2]} = 0;
  assign {lows[SPAN-1-:LIMB], carries[LIMB-1:0]} = 0;

  genvar j;
  generate
    for (j = 0; j < LIMBS; j = j + 1) begin : g_limb
      localparam WIDTH = BITS - j * LIMB < LIMB ? BITS - j * LIMB : LIMB;
      reg [WIDTH-1:0] limb_q;
      reg [SUM-1:0] product_q;
      reg [LIMB+1:0] column_q, captured_q;
      wire [LIMB+1:0] column =
          share(sums[j], -1) + share(sums[j+1], 0) + share(sums[j+2], 1) + share(sums[j+3], 2);

      assign sums[j+1] = product_q + {{(SUM - LIMB - 2) {1'b0}}, column_q};
      assign lows[j*LIMB+:LIMB] = captured_q[LIMB-1:0];
      assign carries[(j+1)*LIMB+:LIMB] = {{(LIMB - 2) {1'b0}}, captured_q[LIMB+:2]};

      always @(posedge clk_i) begin
        if (load_i) limb_q <= number_i[j*LIMB+:WIDTH];
        product_q <= IN_LUTS != 0 ? shifted_sum({{(SUM - WIDTH) {1'b0}}, limb_q}, digit_q) : limb_q * digit_q;
        column_q  <= clear_i ? 0 : column;
        if (capture_i) captured_q <= column;
      end
    end
  endgenerate

  wire [DIGIT-1:0] second = sums[2][DIGIT-1:0] << LIMB;
  wire [DIGIT:0] falling = {1'b0, sums[1][DIGIT-1:0]} + {1'b0, second} + {{DIGIT{1'b0}}, carry_q};

  always @(posedge clk_i) begin
    digit_q <= digit_i;
    digit_o <= falling[DIGIT-1:0];
    carry_q <= !clear_i && falling[DIGIT];
    if (capture_i) captured_carry_q <= falling[DIGIT];
  end

  wire unused_zeros = ^{lows[SPAN-1:BITS], carries[SPAN-1:BITS]};
  ls_wide_add #(
      .BITS(BITS), .CHUNK(CHUNK), .MASK(CARRY_BITS[BITS-1:0])
  ) u_resolve (
      .clk_i  (clk_i),
      .a_i    (lows[BITS-1:0]),
      .b_i    (carries[BITS-1:0]),
      .carry_i(captured_carry_q),
      .sum_o  (upper_o)
  );
endmodule
