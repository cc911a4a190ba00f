// Makes the requests for a module that wants whole operands on wires. It fetches their words, holds
// them, starts the module, and writes its result from the cycle in which that stands.
//
// With one word, SETUP and two TURNS:
//
//   cycle   0      1       2        3       4        5        4 + CYCLES
//           start  read a  store a  read b  store b  start_o  write
module ls_latched_link #(
    parameter M          = 167,
    parameter WORD       = M,
    parameter SETUP      = 1,  // a cycle passes before each read
    parameter OPERANDS   = 2,
    parameter TURNS      = OPERANDS,  // one, if two operands come side by side
    parameter CYCLES     = 3,
    parameter OVERLAP    = 0,  // the next operation may start before this one is written
    parameter OP_BITS    = 1,
    // Derived; leave these alone.
    parameter WORDS      = (M + WORD - 1) / WORD,
    parameter INDEX_BITS = WORDS > 1 ? $clog2(WORDS) : 1
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,
    input  wire [   OP_BITS-1:0] op_i,
    // The module's side.
    output reg                   start_o,
    output reg  [   OP_BITS-1:0] op_o,
    output wire [         M-1:0] a_o,
    output wire [         M-1:0] b_o,
    input  wire [         M-1:0] result_i,
    // The memory's side.
    output wire                  read_o,
    output reg                   read_b_o,      // it is the second turn
    output reg  [INDEX_BITS-1:0] read_word_o,
    output wire [   OP_BITS-1:0] read_op_o,
    input  wire [      WORD-1:0] rdata_a_i,     // the word asked for in the cycle before
    input  wire [      WORD-1:0] rdata_b_i,
    output wire                  write_o,
    output reg  [INDEX_BITS-1:0] write_word_o,
    output wire [   OP_BITS-1:0] write_op_o,
    output wire [      WORD-1:0] wdata_o
);
  localparam SLOT = WORD * WORDS, LAST = WORDS - 1;

  reg reading_q, set_up_q, lands_a_q, lands_b_q, loaded_q;
  reg [OP_BITS-1:0] read_op_q, write_op_q;
  reg [SLOT-1:0] a_q, b_q, rest_q;
  wire reading = start_i || reading_q;
  wire last_word = read_word_o == LAST[INDEX_BITS-1:0];
  wire loaded = read_o && last_word && (TURNS == 1 || read_b_o);
  wire [SLOT+WORD-1:0] a = {rdata_a_i, a_q}, b = {rdata_b_i, b_q};
  wire unused_shifted_out = ^{a[WORD-1:0], b[WORD-1:0]};

  assign read_o = reading && (SETUP == 0 || set_up_q);
  assign read_op_o = start_i ? op_i : read_op_q;
  assign {a_o, b_o} = {a_q[M-1:0], OPERANDS == 2 ? b_q[M-1:0] : {M{1'b0}}};

  always @(posedge clk_i) begin
    {reading_q, set_up_q} <= {reading && !loaded, reading && !read_o};
    {loaded_q, start_o} <= {loaded, loaded_q};
    if (read_o) read_word_o <= last_word ? 0 : read_word_o + 1'b1;
    if (read_o && last_word) read_b_o <= !loaded;
    if (rst_i) {reading_q, set_up_q, loaded_q, start_o, read_word_o, read_b_o} <= 0;

    {lands_a_q, lands_b_q} <= {read_o && !read_b_o, read_o && (TURNS == 1 || read_b_o)};
    if (lands_a_q) a_q <= a[SLOT+WORD-1:WORD];
    if (lands_b_q) b_q <= b[SLOT+WORD-1:WORD];
    read_op_q <= read_op_o;
    if (loaded_q) op_o <= read_op_q;
  end

  wire due;
  wire [OP_BITS-1:0] due_op;

  ls_timer #(
      .WIDTH(OP_BITS), .CYCLES(CYCLES - 1), .OVERLAP(OVERLAP)
  ) u_timer (
      .clk_i  (clk_i),
      .rst_i  (rst_i),
      .valid_i(start_o),
      .data_i (op_o),
      .valid_o(due),
      .data_o (due_op)
  );

  reg [SLOT-1:0] words;
  always @* begin
    words = 0;
    if (due || WORDS == 1) words[M-1:0] = result_i;
    else words = rest_q;
  end

  assign write_o = due || (WORDS > 1 && write_word_o != 0);
  assign write_op_o = due ? due_op : write_op_q;
  assign wdata_o = words[WORD-1:0];

  always @(posedge clk_i) begin
    write_word_o <= rst_i || !write_o || write_word_o == LAST[INDEX_BITS-1:0] ? 0 : write_word_o + 1'b1;
    write_op_q <= write_op_o;
    rest_q <= words >> WORD;
  end
endmodule
