// Montgomery's reduction for a prime 2^BITS - c, where c has few terms. From the digits of a product's
// lower half it finds the q for which q * c has the same lower half. Then (lower + q * p) / 2^BITS is q
// less the upper half of q * c, which is called the fold. Neither takes a pass through the multiplier.
//
// c is NEAR, plus or minus a few powers of two that are at least a digit up, and so need only earlier
// digits of q. If NEAR is not 1 or -1, it is below 32, there are no others, and all takes a cycle longer.
module ls_sparse_quotient #(
    parameter             BITS     = 256,
    parameter             DIGIT    = 24,
    parameter             DIGITS   = 11,  // the lowest are padded with zeros
    parameter             CHUNK    = 129,
    parameter             NEAR     = 1,
    parameter [DIGIT-1:0] INVERSE  = 1,   // of NEAR, mod 2^DIGIT
    parameter             TERMS    = 3,
    parameter             POWERS   = {16'd224, 16'd192, 16'd96},  // 16 bits each, the highest first
    parameter [      3:0] NEGATIVE = 4'b0011
) (
    input  wire             clk_i,
    input  wire             rst_i,       // both outputs are zero after it
    input  wire             clear_i,     // in the cycle before the first digit
    input  wire             last_i,      // with the last
    input  wire [DIGIT-1:0] digit_i,
    output reg  [ BITS-1:0] quotient_o,  // from the cycle after last_i
    output wire [   BITS:0] fold_o       // signed; its lowest chunk stands TERMS cycles later
);
  localparam LENGTH = DIGITS * DIGIT, CARRY = 7, WIDE = DIGIT + CARRY;

  reg [LENGTH-1:DIGIT] history_q;  // the newest digit is at the top
  reg [CARRY-1:0] carry_q, last_carry_q;
  wire [DIGIT-1:0] digit;
  wire [CARRY-1:0] carry;
  wire clear, last;
  wire [LENGTH-1:0] whole = {digit, history_q};

  function [WIDE-1:0] times(input [WIDE-1:0] value, input [WIDE-1:0] factor);
    integer place;
    begin
      times = 0;
      for (place = 0; place < 5; place = place + 1) times = times + ((value & {WIDE{factor[place]}}) << place);
    end
  endfunction

  genvar t;
  generate
    if (NEAR == 1 || NEAR == -1) begin : g_by_shifts
      wire [LENGTH-1:0] earlier = {history_q, {DIGIT{1'b0}}};
      reg [WIDE-1:0] rest, term;
      integer i;
      always @* begin
        rest = {{DIGIT{carry_q[CARRY-1]}}, carry_q} - {{CARRY{1'b0}}, digit_i};
        term = 0;
        for (i = 0; i < TERMS; i = i + 1) begin
          term = {{CARRY{1'b0}}, earlier[LENGTH-{16'd0, POWERS[16*i+:16]}+:DIGIT]};
          rest = NEGATIVE[i] ? rest - term : rest + term;
        end
      end
      wire [WIDE-1:0] due = NEAR == 1 ? -rest : rest;
      assign digit = due[DIGIT-1:0];
      assign carry = NEAR == 1 ? -due[DIGIT+:CARRY] : due[DIGIT+:CARRY];
      assign {clear, last} = {clear_i, last_i};
    end else begin : g_by_inverse
      reg [DIGIT-1:0] scaled_q;
      reg clear_q, last_q;
      always @(posedge clk_i) {clear_q, last_q, scaled_q} <= {clear_i, last_i, digit_i * INVERSE};
      wire [WIDE-1:0] carried = {{DIGIT{1'b0}}, carry_q};
      wire [WIDE-1:0] excess = times({{CARRY{1'b0}}, INVERSE}, carried);
      wire [WIDE-1:0] product = times({{CARRY{1'b0}}, digit}, NEAR[WIDE-1:0]) + carried;
      wire unused_parts = ^{excess[DIGIT+:CARRY], product[DIGIT-1:0]};
      assign digit = scaled_q - excess[DIGIT-1:0];
      assign {clear, last, carry} = {clear_q, last_q, product[DIGIT+:CARRY]};
    end

    // From the narrowest term to the widest, so that no adder is wider than it must be.
    for (t = 0; t <= TERMS; t = t + 1) begin : g_fold
      localparam POWER = t == 0 ? 0 : {16'd0, POWERS[16*(t>0?t-1:0)+:16]};
      localparam NEEDED = t == 0 ? CARRY : (POWER > CARRY ? POWER : CARRY) + 2;
      localparam WIDTH = NEEDED > BITS ? BITS + 1 : NEEDED;
      wire [WIDTH-1:0] sum;
      wire [BITS+WIDTH:0] extended = {{(BITS + 1) {sum[WIDTH-1]}}, sum};
      wire unused_sign = ^extended;
      if (t == 0) begin : g_carry
        assign sum = last_carry_q[WIDTH-1:0];
      end else begin : g_term
        ls_wide_add #(
            .BITS(WIDTH), .CHUNK(CHUNK), .SUBTRACT(NEGATIVE[t-1]), .MASK(~({WIDTH{1'b1}} << POWER))
        ) u_add (
            .clk_i  (clk_i),
            .a_i    (g_fold[t-1].extended[WIDTH-1:0]),
            .b_i    ({{(WIDTH - POWER) {1'b0}}, quotient_o[BITS-1-:POWER]}),
            .carry_i(1'b0),
            .sum_o  (sum)
        );
      end
    end
  endgenerate

  assign fold_o = g_fold[TERMS].extended[BITS:0];
  wire unused_padding = ^{whole[DIGIT-1:0], last_carry_q};

  always @(posedge clk_i) begin
    {carry_q, history_q} <= clear || last ? 0 : {carry, whole[LENGTH-1:DIGIT]};
    if (rst_i) {last_carry_q, quotient_o} <= 0;
    else if (last) {last_carry_q, quotient_o} <= {carry, whole[LENGTH-1-:BITS]};
  end
endmodule
