// a * b in GF(2^M), with Karatsuba's three half-size products taking turns on one array.
//
//   cycle   0 (start_i)   1             2
//   array   low halves    high halves   sums of the halves; result_o is valid
module ls_three_cycle_multiplier #(
    parameter                M         = 191,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd9, 16'd0}
) (
    input  wire         clk_i,
    input  wire         start_i,
    input  wire [M-1:0] a_i,      // in the cycle of start_i
    input  wire [M-1:0] b_i,
    output wire [M-1:0] result_o
);
  localparam HALF = (M + 1) / 2;

  reg [2*HALF-1:0] a, b;
  always @* begin
    {a, b} = 0;
    a[M-1:0] = a_i;
    b[M-1:0] = b_i;
  end

  // Two queues feed the array, and a third takes its products.
  reg [HALF-1:0] a_next_q, b_next_q, a_last_q, b_last_q;
  reg [2*HALF-1:0] lows_q, highs_q;
  wire [2*HALF-1:0] product;

  ls_karatsuba #(
      .N(HALF)
  ) u_array (
      .a_i      (start_i ? a[HALF-1:0] : a_next_q),
      .b_i      (start_i ? b[HALF-1:0] : b_next_q),
      .product_o(product)
  );

  always @(posedge clk_i) begin
    a_next_q <= start_i ? a[2*HALF-1:HALF] : a_last_q;
    b_next_q <= start_i ? b[2*HALF-1:HALF] : b_last_q;
    a_last_q <= a[2*HALF-1:HALF] ^ a[HALF-1:0];
    b_last_q <= b[2*HALF-1:HALF] ^ b[HALF-1:0];
    {lows_q, highs_q} <= {highs_q, product};
  end

  ls_reduce #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .WIDTH(4 * HALF)
  ) u_reduce (
      .wide_i   ({highs_q, lows_q} ^ {{HALF{1'b0}}, product ^ lows_q ^ highs_q, {HALF{1'b0}}}),
      .reduced_o(result_o)
  );
endmodule
