// The square in GF(2^M), without a clock: a zero between every two bits, and a reduction.
module ls_square #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0}
) (
    input  wire [M-1:0] a_i,
    output wire [M-1:0] result_o
);
  function [2*M-1:0] spread(input [M-1:0] a);
    integer i;
    begin
      spread = 0;
      for (i = 0; i < M; i = i + 1) spread[2*i] = a[i];
    end
  endfunction

  ls_reduce #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .WIDTH(2 * M), .LIVE({M{2'b01}})
  ) u_reduce (
      .wide_i   (spread(a_i)),
      .reduced_o(result_o)
  );
endmodule
