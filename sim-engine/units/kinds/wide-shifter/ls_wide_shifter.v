// Holds the scalar and shows it from the top. A load shifts a whole word in at the low end.
module ls_wide_shifter #(
    parameter WORD   = 191,
    parameter BITS   = 191,
    parameter TEETH  = 1,
    parameter PITCH  = (BITS + TEETH - 1) / TEETH,  // these three are as in ls_shifter
    parameter FIRST  = PITCH - 1,
    parameter SIGNED = 0
) (
    input  wire             clk_i,
    input  wire             rst_i,
    input  wire             start_i,
    input  wire [ WORD-1:0] a_i,
    input  wire             shift_i,
    output wire             bit_o,
    output wire [TEETH-1:0] column_o
);
  localparam SPAN = FIRST + (TEETH - 1) * PITCH + 1, LENGTH = SPAN > BITS ? SPAN : BITS;

  reg  [LENGTH-1:0] bits_q;
  wire [  WORD-1:0] unused_overflow;
  wire [LENGTH-1:0] loaded;
  assign {unused_overflow, loaded} = {bits_q, a_i};

  assign bit_o = bits_q[BITS-1];

  genvar tooth;
  generate
    for (tooth = 0; tooth < TEETH; tooth = tooth + 1) begin : g_tooth
      assign column_o[tooth] = bits_q[FIRST+tooth*PITCH] ^ (SIGNED != 0 && !bit_o);
    end
  endgenerate

  always @(posedge clk_i) begin
    if (rst_i) bits_q <= 0;
    else if (start_i) bits_q <= loaded;
    else if (shift_i) bits_q <= bits_q << 1;
  end
endmodule
