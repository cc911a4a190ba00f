// Runs the microcode. An instruction starts its operations in its first cycle and lasts for
// 1 + wait cycles. Its shift, counter action and jump take effect as its last cycle ends, so a
// loop closes at no cost. Nothing here waits for a unit: the schedule is static.
//
// From its lowest bit, an instruction is: wait, shift (1), counter (2), jump (4), immediate, fields.
module ls_sequencer #(
    parameter PC_BITS        = 8,
    parameter WAIT_BITS      = 6,
    parameter IMMEDIATE_BITS = 8,   // at least PC_BITS
    parameter FIELD_BITS     = 24,
    parameter PROGRAM_FILE   = ""   // for $readmemh; if empty, the host must write the program
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,         // ignored while busy
    input  wire                  ready_i,         // without it, a start is refused at once
    input  wire                  reuse_i,         // sampled with start_i; the program can test it
    output reg                   busy_o,
    output reg                   done_o,          // one cycle, as busy_o falls or a start is refused
    output reg                   refused_o,       // the last run ended in REFUSE, or never began
    input  wire                  program_we_i,    // ignored while busy
    input  wire [   PC_BITS-1:0] program_addr_i,
    input  wire [FIELD_BITS+IMMEDIATE_BITS+WAIT_BITS+6:0] program_data_i,
    output wire                  issue_o,         // the first cycle of an instruction
    output wire [FIELD_BITS-1:0] fields_o,
    output wire                  shift_o,
    input  wire                  bit_i,           // the scalar's current bit
    input  wire                  tested_i,        // a test for zero ends in this cycle
    input  wire                  is_zero_i,       // with this answer
    output reg                   zero_o           // the last test's answer
);
  localparam WIDTH = FIELD_BITS + IMMEDIATE_BITS + WAIT_BITS + 7;
  localparam [1:0] LOAD = 2'd1, DECREMENT = 2'd2;
  localparam [3:0] ALWAYS = 4'd1, IF_BIT = 4'd2, IF_NO_BIT = 4'd3, IF_ZERO = 4'd4,
      IF_NONZERO = 4'd5, IF_MORE = 4'd6, IF_DONE = 4'd7, IF_REUSE = 4'd8, CALL = 4'd9,
      RETURN = 4'd10, HALT = 4'd11, REFUSE = 4'd12;

  (* no_rw_check *) reg [WIDTH-1:0] program_q[0:(1<<PC_BITS)-1];
  reg [WIDTH-1:0] instruction_q;
  reg [PC_BITS-1:0] pc_q, pc_d, return_q;
  reg [WAIT_BITS-1:0] elapsed_q;  // this cycle included
  reg first_q, last_q;
  reg [IMMEDIATE_BITS-1:0] counter_q;
  reg reuse_q;
  reg has_table_q;  // the last run had a result, and no reset has wiped what it left

  generate
    if (PROGRAM_FILE != "") begin : g_preload
      initial $readmemh(PROGRAM_FILE, program_q);
    end
  endgenerate

  wire [WAIT_BITS-1:0] wait_cycles;
  wire shift;
  wire [1:0] counter_action;
  wire [3:0] jump;
  wire [IMMEDIATE_BITS-1:0] immediate;
  assign {fields_o, immediate, jump, counter_action, shift, wait_cycles} = instruction_q;

  // The instruction comes late out of its RAM, so a longer wait is compared a cycle ahead.
  wire last = busy_o && (first_q ? wait_cycles == 0 : last_q);
  wire ends = jump == HALT || jump == REFUSE;
  wire declines = !busy_o && start_i && !ready_i;
  assign issue_o = busy_o && first_q;
  assign shift_o = last && shift;

  wire [IMMEDIATE_BITS-1:0] counter_d =
      counter_action == LOAD ? immediate : counter_action == DECREMENT ? counter_q - 1'b1 : counter_q;
  // The same as counter_d == 0, without a carry chain on the way to the next address.
  wire counted_out = counter_action == LOAD ? immediate == 0
                   : counter_action == DECREMENT ? counter_q == 1 : counter_q == 0;

  reg taken;
  always @* begin
    case (jump)
      ALWAYS, CALL: taken = 1'b1;
      IF_BIT:       taken = bit_i;
      IF_NO_BIT:    taken = !bit_i;
      IF_ZERO:      taken = zero_o;
      IF_NONZERO:   taken = !zero_o;
      IF_MORE:      taken = !counted_out;
      IF_DONE:      taken = counted_out;
      IF_REUSE:     taken = reuse_q;
      default:      taken = 1'b0;
    endcase
    if (!busy_o || ends) pc_d = 0;
    else if (jump == RETURN) pc_d = return_q;
    else if (taken) pc_d = immediate[PC_BITS-1:0];
    else pc_d = pc_q + 1'b1;
  end

  always @(posedge clk_i) begin
    if (program_we_i && !busy_o) program_q[program_addr_i] <= program_data_i;
    if (last || !busy_o) begin
      instruction_q <= program_q[pc_d];
      pc_q <= pc_d;
      elapsed_q <= 1;
    end else begin
      elapsed_q <= elapsed_q + 1'b1;
    end
    first_q <= last || !busy_o;
    last_q  <= busy_o && elapsed_q == wait_cycles;
    if (last) counter_q <= counter_d;
    if (last && jump == CALL) return_q <= pc_q + 1'b1;
    if (!busy_o) reuse_q <= reuse_i && has_table_q;
    if (rst_i) {counter_q, return_q} <= 0;
  end

  always @(posedge clk_i) begin
    if (rst_i) begin
      busy_o <= 1'b0;
      done_o <= 1'b0;
      zero_o <= 1'b0;
      refused_o <= 1'b0;
      has_table_q <= 1'b0;
    end else begin
      busy_o <= busy_o ? !(last && ends) : start_i && ready_i;
      done_o <= (last && ends) || declines;
      if (last || declines) refused_o <= declines || jump == REFUSE;
      if (last) has_table_q <= jump == HALT;
      if (tested_i) zero_o <= is_zero_i;
    end
  end
endmodule
