// Addition in GF(2^M), copying, and the test for zero, without a clock.
module ls_xor_unit #(
    parameter M = 191
) (
    input  wire         start_i,
    input  wire [  1:0] op_i,
    input  wire [M-1:0] a_i,
    input  wire [M-1:0] b_i,
    output wire [M-1:0] result_o,
    output wire         tested_o,  // this cycle is a test
    output wire         is_zero_o  // with this answer
);
  localparam [1:0] ADD = 2'd0, TEST = 2'd2;

  assign result_o  = op_i == ADD ? a_i ^ b_i : a_i;
  assign tested_o  = start_i && op_i == TEST;
  assign is_zero_o = a_i == 0;
endmodule
