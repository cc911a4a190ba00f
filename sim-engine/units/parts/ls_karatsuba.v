// The product of two polynomials of N bits over GF(2), without a clock. This is the binary form of
// Karatsuba's method: the low part is the largest power of two below N, and the high part is what
// is left, so that 191 bits take two products of 128 bits and one of only 63.
module ls_karatsuba #(
    parameter N = 191
) (
    input  wire [  N-1:0] a_i,
    input  wire [  N-1:0] b_i,
    output reg  [2*N-1:0] product_o
);
  // Below this, splitting saves fewer LUTs than its extra XORs cost.
  localparam SCHOOLBOOK_BITS = 16;

  generate
    if (N <= SCHOOLBOOK_BITS) begin : g_schoolbook
      function [2*N-1:0] schoolbook(input [N-1:0] a, input [N-1:0] b);
        integer i;
        begin
          schoolbook = 0;
          for (i = 0; i < N; i = i + 1) schoolbook = schoolbook ^ ({{N{1'b0}}, a & {N{b[i]}}} << i);
        end
      endfunction

      always @* product_o = schoolbook(a_i, b_i);
    end else begin : g_split
      localparam LOW = 1 << ($clog2(N) - 1);
      localparam HIGH = N - LOW;

      reg [LOW-1:0] a_sum, b_sum;
      reg [2*LOW-1:0] middle;
      wire [2*LOW-1:0] lows, sums;
      wire [2*HIGH-1:0] highs;

      always @* begin
        {a_sum, b_sum} = {a_i[LOW-1:0], b_i[LOW-1:0]};
        a_sum[HIGH-1:0] = a_i[HIGH-1:0] ^ a_i[N-1:LOW];
        b_sum[HIGH-1:0] = b_i[HIGH-1:0] ^ b_i[N-1:LOW];
      end

      ls_karatsuba #(.N(LOW)) u_lows (.a_i(a_i[LOW-1:0]), .b_i(b_i[LOW-1:0]), .product_o(lows));
      ls_karatsuba #(.N(HIGH)) u_highs (.a_i(a_i[N-1:LOW]), .b_i(b_i[N-1:LOW]), .product_o(highs));
      ls_karatsuba #(.N(LOW)) u_sums (.a_i(a_sum), .b_i(b_sum), .product_o(sums));

      // What remains of the middle term is low times high, so it has only N bits.
      wire unused_zeros = ^middle;
      always @* begin
        middle = lows ^ sums;
        middle[2*HIGH-1:0] = middle[2*HIGH-1:0] ^ highs;
        product_o = {highs, lows};
        product_o[LOW+:N] = product_o[LOW+:N] ^ middle[N-1:0];
      end
    end
  endgenerate
endmodule
