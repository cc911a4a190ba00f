// a * b in GF(2^M), least significant digit first: each step adds a times the low D bits of b to the
// sum, multiplies a by x^D, and drops those bits of b. The sum is reduced on its way out.
module ls_digit_array #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0},
    parameter                D         = 16
) (
    input  wire         clk_i,
    input  wire         load_a_i,
    input  wire         load_b_i,   // also clears the sum
    input  wire         step_i,
    input  wire [M-1:0] a_i,
    input  wire [M-1:0] b_i,
    output wire         last_o,     // this step is the last of ceil(M / D)
    output wire [M-1:0] product_o
);
  localparam LAST = (M + D - 1) / D - 1;
  localparam COUNT_BITS = LAST > 0 ? $clog2(LAST + 1) : 1;

  reg [COUNT_BITS-1:0] digit_q;
  reg [M-1:0] a_q, b_q;
  reg [M+D-1:0] sum_q;
  wire [M-1:0] a_shifted;

  function [M+D-1:0] times_digit(input [M-1:0] a, input [D-1:0] digit);
    integer i;
    begin
      times_digit = 0;
      for (i = 0; i < D; i = i + 1) begin
        times_digit = times_digit ^ (digit[i] ? {{D{1'b0}}, a} << i : 0);
      end
    end
  endfunction

  ls_reduce #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .WIDTH(M + D)
  ) u_shift (
      .wide_i   ({a_q, {D{1'b0}}}),
      .reduced_o(a_shifted)
  );

  ls_reduce #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .WIDTH(M + D)
  ) u_result (
      .wide_i   (sum_q),
      .reduced_o(product_o)
  );

  assign last_o = digit_q == LAST[COUNT_BITS-1:0];

  always @(posedge clk_i) begin
    if (load_a_i) a_q <= a_i;
    else if (step_i) a_q <= a_shifted;

    if (load_b_i) begin
      b_q <= b_i;
      sum_q <= 0;
      digit_q <= 0;
    end else if (step_i) begin
      b_q <= b_q >> D;
      sum_q <= sum_q ^ times_digit(a_q, b_q[D-1:0]);
      digit_q <= digit_q + 1'b1;
    end
  end
endmodule
