// Makes the requests for a module that wants its operands on wires. It fetches them one after the
// other, holds them, starts the module, and writes its result in the cycle in which that stands.
//
//   cycle   0      1       2        3       4        5        4 + CYCLES
//           start  read a  store a  read b  store b  start_o  write
//
// With one operand, everything after cycle 2 comes two cycles sooner.
module ls_latched_link #(
    parameter M        = 167,
    parameter OPERANDS = 2,
    parameter CYCLES   = 3,
    parameter OP_BITS  = 1
) (
    input  wire               clk_i,
    input  wire               rst_i,
    input  wire               start_i,
    input  wire [OP_BITS-1:0] op_i,
    // The module's side.
    output wire               start_o,
    output reg  [OP_BITS-1:0] op_o,
    output reg  [      M-1:0] a_o,
    output reg  [      M-1:0] b_o,         // the last operand
    input  wire [      M-1:0] result_i,
    // The memory's side.
    output wire               mem_req_o,
    output wire               mem_we_o,
    output wire [        2:0] mem_role_o,
    output wire               mem_word_o,
    output wire [      M-1:0] mem_wdata_o,
    input  wire [      M-1:0] mem_rdata_i  // the element asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2;
  localparam LOADED = 2 * OPERANDS, WRITE = LOADED + CYCLES;

  reg [WRITE:1] cycle_q;  // one-hot

  assign start_o     = cycle_q[LOADED+1];
  assign mem_we_o    = cycle_q[WRITE];
  assign mem_req_o   = cycle_q[1] || cycle_q[LOADED-1] || mem_we_o;
  assign mem_role_o  = cycle_q[1] ? ROLE_A : mem_we_o ? ROLE_RESULT : ROLE_B;
  assign mem_word_o  = 1'b0;
  assign mem_wdata_o = result_i;

  always @(posedge clk_i) begin
    cycle_q <= rst_i ? 0 : {cycle_q[WRITE-1:1], start_i};
    if (start_i) op_o <= op_i;
    if (cycle_q[2]) a_o <= mem_rdata_i;
    if (cycle_q[LOADED]) b_o <= mem_rdata_i;
  end
endmodule
