// a * b mod p = 2^255 - 19, in 15 limbs of 17 bits, two to a word. It reads only the low 255 bits of
// each operand, which need not be below p. A product takes 55 cycles, and one can start every 17.
//
//   cycles  0 .. 7    read a upward and b downward
//           5 .. 36   15 multiply-accumulators form the columns, one cycle apart
//          23 .. 37   carry from column to column; the carry out of the top is c
//          39 .. 46   add 19 * (c + 1), since 2^255 = 19 mod p
//          47 .. 54   write that mod 2^255 if it reached 2^255, and otherwise take the extra 19 off
module ls_limb_multiplier (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        start_i,
    input  wire [ 1:0] op_i,  // 0 write out, 1 write back, 2 write both, 3 copy a and write out
    output wire        a_req_o,
    output wire [ 2:0] a_role_o,
    output wire [ 2:0] a_word_o,
    input  wire [33:0] a_rdata_i,
    output wire        b_req_o,
    output wire [ 2:0] b_role_o,
    output wire [ 2:0] b_word_o,
    input  wire [33:0] b_rdata_i,
    output wire        out_req_o,
    output wire [ 2:0] out_role_o,
    output wire [ 2:0] out_word_o,
    output wire        out_we_o,
    output wire [33:0] out_wdata_o,
    output wire        back_req_o,
    output wire [ 2:0] back_role_o,
    output wire [ 2:0] back_word_o,
    output wire        back_we_o,
    output wire [33:0] back_wdata_o
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2;
  localparam [1:0] OUT = 2'd0, BACK = 2'd1, COPY = 2'd3;

  // Bit n says that a product is in its cycle n. Up to four are set at once.
  reg [46:1] cycle_q;
  always @(posedge clk_i) cycle_q <= rst_i ? 0 : {cycle_q[45:1], start_i};

  // Each stage keeps the operation of the product that it holds.
  reg [1:0] load_op_q, multiply_op_q, carry_op_q, store_op_q;
  always @(posedge clk_i) begin
    if (start_i) load_op_q <= op_i;
    if (cycle_q[16]) multiply_op_q <= load_op_q;
    if (cycle_q[32]) carry_op_q <= multiply_op_q;
    if (cycle_q[46]) store_op_q <= carry_op_q;
  end

  // ---- Load: words arrive twice as fast as limbs are used, so they wait in two small RAMs.
  reg [2:0] read_word_q, landing_word_q;
  reg landing_q;
  reg [33:0] a_q[0:7], b_q[0:7];
  reg [3:0] a_limb_q, b_limb_q;
  reg copying_q;

  assign a_req_o = start_i || read_word_q != 0;
  assign b_req_o = a_req_o && (start_i ? op_i : load_op_q) != COPY;
  assign {a_role_o, a_word_o, b_role_o, b_word_o} = {ROLE_A, read_word_q, ROLE_B, ~read_word_q};

  always @(posedge clk_i) begin
    if (rst_i) read_word_q <= 0;
    else if (a_req_o) read_word_q <= read_word_q + 1'b1;
    {landing_q, landing_word_q} <= {a_req_o, read_word_q};
    if (landing_q) a_q[landing_word_q] <= a_rdata_i;
    if (landing_q) b_q[~landing_word_q] <= b_rdata_i;
    a_limb_q <= cycle_q[1] ? 4'd0 : a_limb_q + 1'b1;
    b_limb_q <= cycle_q[3] ? 4'd14 : b_limb_q - 1'b1;
    if (cycle_q[3]) copying_q <= load_op_q == COPY;
  end

  // ---- Multiply.
  wire [33:0] a_word = a_q[a_limb_q[3:1]], b_word = b_q[b_limb_q[3:1]];
  wire [16:0] b_limb = b_limb_q[0] ? b_word[33:17] : b_word[16:0];
  wire [42:0] column;

  ls_limb_columns u_columns (
      .clk_i   (clk_i),
      .cycle_i (cycle_q[36:4]),
      .a_i     (a_limb_q[0] ? a_word[33:17] : a_word[16:0]),
      .b_i     (copying_q ? {16'd0, b_limb_q == 0} : b_limb),
      .column_o(column)
  );

  // ---- Carry.
  reg [25:0] carry_q;
  reg [3:0] limb_q;
  reg [16:0] even_q[0:7], odd_q[0:7];
  wire [42:0] carried = column + {17'd0, carry_q};

  always @(posedge clk_i) begin
    carry_q <= cycle_q[22] ? 26'd0 : carried[42:17];
    // The count rests at 15, and there clears the limb above the top one.
    if (cycle_q[22]) limb_q <= 0;
    else if (limb_q != 15) limb_q <= limb_q + 1'b1;
    if (limb_q[0]) odd_q[limb_q[3:1]] <= limb_q == 15 ? 17'd0 : carried[16:0];
    else even_q[limb_q[3:1]] <= carried[16:0];
  end

  // ---- Reduce, and store.
  reg [2:0] fold_word_q, store_word_q;
  reg [26:0] addend_q;
  reg [8*34-1:0] folded_q;
  reg [4:0] subtrahend_q;
  reg storing_q;
  wire [34:0] folded = {1'b0, odd_q[fold_word_q], even_q[fold_word_q]} + {8'd0, addend_q};
  wire [34:0] stored = {1'b0, folded_q[8*34-1-:34]} - {30'd0, subtrahend_q};
  wire [33:0] word = {store_word_q == 7 ? 17'd0 : stored[33:17], stored[16:0]};

  always @(posedge clk_i) begin
    fold_word_q <= cycle_q[38] ? 3'd0 : fold_word_q + 1'b1;
    addend_q <= cycle_q[38] ? carry_q[21:0] * 27'd19 + 27'd19 : {26'd0, folded[34]};
    folded_q <= {folded_q[7*34-1:0], folded[33:0]};
    subtrahend_q <= !cycle_q[46] ? {4'd0, stored[34]} : folded[17] ? 5'd0 : 5'd19;
    store_word_q <= cycle_q[46] ? 3'd0 : store_word_q + 1'b1;
    storing_q <= !rst_i && (cycle_q[46] || (storing_q && store_word_q != 7));
  end

  assign out_req_o = storing_q && store_op_q != BACK;
  assign back_req_o = storing_q && store_op_q != OUT && store_op_q != COPY;
  assign {out_we_o, out_role_o, out_word_o, out_wdata_o} = {1'b1, ROLE_RESULT, store_word_q, word};
  assign {back_we_o, back_role_o, back_word_o, back_wdata_o} = {1'b1, ROLE_RESULT, store_word_q, word};
endmodule
