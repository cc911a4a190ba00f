// a * b / 2^BITS mod p, for any odd p, on one row of DSP blocks. A pass through the row takes n = DIGITS
// cycles, and the next product starts as soon as the row is free.
//
//   pass 1   a * b, which has a lower and an upper half
//   pass 2   q = lower * (-1/p) mod 2^BITS
//   pass 3   q * p. The result is the sum of the upper halves and a carry, less p if it reaches p.
//
// With SPARSE, the prime is built in, and adders take the place of passes 2 and 3. With GENERAL as well,
// operation 0 takes three passes and reads its modulus, and operation 1 takes one.
//
//   cycle   1        2        4 .. 3 + n   5 .. 4 + n   6 .. 5 + n
//           read b   read a   multiply     add          a digit falls out
module ls_row_multiplier #(
    parameter             BITS     = 256,
    parameter             LIMB     = 17,
    parameter             DIGIT    = 24,
    parameter             DIGITS   = 11,  // at least 6
    parameter             IN_LUTS  = 0,
    parameter             CHUNKS   = 2,   // the pieces of a long carry chain
    parameter             GENERAL  = 1,
    parameter             SPARSE   = 0,
    parameter [ BITS-1:0] PRIME    = 0,   // this and the rest only with SPARSE: see ls_sparse_quotient
    parameter             NEAR     = 1,
    parameter [DIGIT-1:0] INVERSE  = 1,
    parameter             TERMS    = 0,
    parameter             POWERS   = 16'd0,
    parameter [      3:0] NEGATIVE = 0
) (
    input  wire            clk_i,
    input  wire            rst_i,
    input  wire            start_i,
    input  wire            op_i,
    output reg             in_req_o,
    output reg  [     2:0] in_role_o,
    output wire            in_word_o,
    input  wire [BITS-1:0] in_rdata_i,  // in the cycle after a request
    output reg             out_req_o,
    output wire [     2:0] out_role_o,
    output wire            out_word_o,
    output wire            out_we_o,
    output wire [BITS-1:0] out_wdata_o
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2, ROLE_MODULUS = 3'd3, ROLE_INVERSE = 3'd4;
  localparam LENGTH = DIGITS * DIGIT, CHUNK = BITS / CHUNKS + 1, COUNT_BITS = $clog2(DIGITS), LAST = DIGITS - 1;
  // Cycles from the end of the last pass to the write.
  localparam GENERAL_TAIL = 7 + SPARSE + CHUNKS;
  localparam SPARSE_TAIL = 7 + (NEAR == 1 || NEAR == -1 ? 0 : 1) + (TERMS > 0 ? TERMS : 1) + CHUNKS;

  // ---- Control. Bit k of each of these is set k cycles after the start, or after a pass has ended.
  reg [5:1] begun_q, first_q, second_q;
  reg [GENERAL_TAIL-1:1] third_q;
  reg [SPARSE_TAIL-1:1] only_q;
  reg [COUNT_BITS-1:0] left_q;
  reg [3:0] pass_q;  // one bit each for the first, the second, the third and the only one
  reg general_q, load_q, clear_q, capture_q, hold_q;

  wire general = SPARSE == 0 || (GENERAL != 0 && !op_i);
  wire [3:0] ends = left_q == 0 ? pass_q & {SPARSE != 0, {3{GENERAL != 0}}} : 4'd0;

  always @(posedge clk_i) begin
    left_q <= start_i || left_q == 0 ? LAST[COUNT_BITS-1:0] : left_q - 1'b1;
    if (start_i) {general_q, pass_q} <= {general, !general, 2'b00, general};
    else if (left_q == 0) pass_q <= {1'b0, pass_q[1:0], 1'b0};
    begun_q <= {begun_q[4:1], start_i};
    first_q <= {first_q[4:1], ends[0]};
    second_q <= {second_q[4:1], ends[1]};
    third_q <= {third_q[GENERAL_TAIL-2:1], ends[2]};
    only_q <= {only_q[SPARSE_TAIL-2:1], ends[3]};
    in_req_o <= start_i || begun_q[1] || first_q[1] || second_q[1];
    in_role_o <= begun_q[1] ? ROLE_A : first_q[1] ? ROLE_INVERSE : second_q[1] ? ROLE_MODULUS : ROLE_B;
    load_q <= begun_q[2] || first_q[2] || second_q[2];
    hold_q <= second_q[2];
    clear_q <= begun_q[3] || first_q[3] || second_q[3] || third_q[3] || only_q[3];
    capture_q <= first_q[3] || third_q[3] || only_q[3];
    out_req_o <= third_q[GENERAL_TAIL-1] || only_q[SPARSE_TAIL-1];
    if (rst_i) {left_q, pass_q, begun_q, first_q, second_q, third_q, only_q, in_req_o, out_req_o} <= 0;
  end

  assign {in_word_o, out_word_o, out_we_o, out_role_o} = {3'b001, ROLE_RESULT};

  // ---- The digits. b stands at the top, so that the padding cancels out. A digit that falls out of one
  // pass comes in three places down, and is then in time for the next.
  reg [LENGTH-1:0] digits_q;
  reg feeding_q;
  wire [DIGIT-1:0] fallen;
  wire [BITS-1:0] upper;
  wire [BITS+LENGTH-1:0] padded = {in_rdata_i, {LENGTH{1'b0}}};
  wire unused_padding = ^{padded[BITS-1:0], first_q[5]};

  always @(posedge clk_i) begin
    digits_q <= digits_q >> DIGIT;
    if (feeding_q) digits_q[LENGTH-4*DIGIT+:DIGIT] <= fallen;
    if (begun_q[2]) digits_q <= padded[BITS+:LENGTH];
    feeding_q <= GENERAL != 0 && !rst_i && !second_q[5] && (feeding_q || (begun_q[5] && general_q));
  end

  ls_product_row #(
      .BITS(BITS), .LIMB(LIMB), .DIGIT(DIGIT), .IN_LUTS(IN_LUTS), .CHUNK(CHUNK)
  ) u_row (
      .clk_i    (clk_i),
      .load_i   (load_q),
      .number_i (in_rdata_i),
      .digit_i  (digits_q[DIGIT-1:0]),
      .clear_i  (clear_q),
      .capture_i(capture_q),
      .digit_o  (fallen),
      .upper_o  (upper)
  );

  // ---- The sum. Its terms stand still while the next product is in the row.
  wire [BITS-1:0] held, modulus, quotient;
  wire [BITS:0] sum, total, less;
  wire carry;

  generate
    if (GENERAL != 0) begin : g_general
      reg [BITS-1:0] upper_q, modulus_q;
      reg nonzero_q, carry_q;
      // The two lower halves add up to 2^BITS, unless both are zero.
      always @(posedge clk_i) begin
        nonzero_q <= feeding_q && (nonzero_q || fallen != 0);
        if (SPARSE != 0 && !general_q) {carry_q, upper_q, modulus_q} <= {{(BITS + 1) {1'b0}}, PRIME};
        else if (hold_q) {carry_q, upper_q, modulus_q} <= {nonzero_q, upper, in_rdata_i};
      end
      assign {carry, held, modulus} = {carry_q, upper_q, modulus_q};
    end else begin : g_built_in
      wire unused_hold = hold_q;
      assign {carry, held, modulus} = 0;
    end

    if (SPARSE != 0) begin : g_sparse
      wire [BITS:0] fold;
      ls_sparse_quotient #(
          .BITS(BITS), .DIGIT(DIGIT), .DIGITS(DIGITS), .CHUNK(CHUNK), .NEAR(NEAR), .INVERSE(INVERSE),
          .TERMS(TERMS), .POWERS(POWERS), .NEGATIVE(NEGATIVE)
      ) u_quotient (
          .clk_i     (clk_i),
          .rst_i     (GENERAL != 0 && general_q),
          .clear_i   (begun_q[5]),
          .last_i    (only_q[5]),
          .digit_i   (fallen),
          .quotient_o(quotient),
          .fold_o    (fold)
      );
      ls_wide_add #(
          .BITS(BITS + 1), .CHUNK(CHUNK), .SUBTRACT(1)
      ) u_total (
          .clk_i(clk_i), .a_i(sum), .b_i(fold), .carry_i(1'b0), .sum_o(total)
      );
    end else begin : g_dense
      assign {quotient, total} = {{BITS{1'b0}}, sum};
    end
  endgenerate

  ls_wide_add #(
      .BITS(BITS + 1), .CHUNK(CHUNK)
  ) u_sum (
      .clk_i(clk_i), .a_i({1'b0, upper}), .b_i({1'b0, held | quotient}), .carry_i(carry), .sum_o(sum)
  );

  ls_wide_add #(
      .BITS(BITS + 1), .CHUNK(CHUNK), .SUBTRACT(1), .MASK({(BITS + 1) {GENERAL != 0}}),
      .CONSTANT({1'b0, GENERAL != 0 ? {BITS{1'b0}} : PRIME})
  ) u_less (
      .clk_i(clk_i), .a_i(total), .b_i({1'b0, modulus}), .carry_i(1'b0), .sum_o(less)
  );

  assign out_wdata_o = less[BITS] ? total[BITS-1:0] : less[BITS-1:0];
endmodule
