// The 15 columns of a product mod 2^255 - 19, each on one multiply-accumulator. Column k is the sum
// of a[i] * b[j] for i + j = k, and of 19 * a[i] * b[j] for i + j = k + 15.
//
// No operand is ever held whole. The limbs of b march past the columns, highest first, so that column
// k works one cycle behind column k - 1. In any cycle all columns then need the same limb of a: first
// the limbs that wrap, times 19, and then the limbs as they are. Those are two buses, so that the next
// product can use the first while this one still uses the second.
module ls_limb_columns (
    input  wire        clk_i,
    input  wire [36:4] cycle_i,  // bit n: a product is in its cycle n
    input  wire [16:0] a_i,      // limb i in cycle 2 + i
    input  wire [16:0] b_i,      // limb 14 - i in cycle 4 + i
    output reg  [42:0] column_o  // column k in cycle 23 + k
);
  localparam LIMBS = 15, WAIT = 17;

  reg [WAIT*17-1:0] a_q;
  reg [21:0] wrapped_q;
  reg [16:0] b_q;
  wire [16:0] plain = a_q[WAIT*17-1-:17];

  always @(posedge clk_i) begin
    a_q <= {a_q[(WAIT-1)*17-1:0], a_i};
    wrapped_q <= a_q[16:0] * 5'd19;
    b_q <= b_i;
  end

  genvar k;
  generate
    for (k = 0; k < LIMBS; k = k + 1) begin : g_column
      reg wraps_q;
      reg [21:0] left_q;
      reg [16:0] right_q;
      reg [38:0] product_q;
      reg [42:0] sum_q;
      wire [16:0] right;
      wire [42:0] earlier;
      wire [42:0] finished = earlier | (cycle_i[22+k] ? sum_q : 43'd0);

      if (k == 0) begin : g_first
        assign {right, earlier} = {b_q, 43'd0};
      end else begin : g_later
        assign {right, earlier} = {g_column[k-1].right_q, g_column[k-1].finished};
      end

      always @(posedge clk_i) begin
        wraps_q <= !cycle_i[18] && (wraps_q || cycle_i[4+k]);
        left_q <= wraps_q ? wrapped_q : {5'd0, plain};
        right_q <= right;
        product_q <= left_q * right_q;
        sum_q <= cycle_i[6+k] ? 43'd0 : sum_q + {4'd0, product_q};
      end
    end
  endgenerate

  wire unused_cycle = cycle_i[21];
  always @(posedge clk_i) column_o <= g_column[LIMBS-1].finished;
endmodule
