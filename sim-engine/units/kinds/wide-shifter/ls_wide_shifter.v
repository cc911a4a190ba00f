// Holds the scalar and shows it from the top. A load shifts a whole word in at the low end.
module ls_wide_shifter #(
    parameter WORD = 191,
    parameter BITS = 191
) (
    input  wire            clk_i,
    input  wire            rst_i,
    input  wire            start_i,
    input  wire [WORD-1:0] a_i,
    input  wire            shift_i,
    output wire            bit_o,
    output wire            column_o  // a comb of one tooth
);
  reg  [BITS-1:0] bits_q;
  wire [WORD-1:0] unused_overflow;
  wire [BITS-1:0] loaded;
  assign {unused_overflow, loaded} = {bits_q, a_i};

  assign bit_o = bits_q[BITS-1];
  assign column_o = bit_o;

  always @(posedge clk_i) begin
    if (rst_i) bits_q <= 0;
    else if (start_i) bits_q <= loaded;
    else if (shift_i) bits_q <= bits_q << 1;
  end
endmodule
