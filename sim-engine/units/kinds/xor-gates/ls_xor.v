// Addition in GF(2^M), without a clock.
module ls_xor #(
    parameter M = 191
) (
    input  wire [M-1:0] a_i,
    input  wire [M-1:0] b_i,
    output wire [M-1:0] result_o
);
  assign result_o = a_i ^ b_i;
endmodule
