// mulgf2 rd, rs: the carry-less product of two words, a bit of rd in each cycle. It has no
// arithmetic of its own, and borrows the XOR of the processor's ALU.
//
//   cycle   0 .. 31                       32               33
//           add rs if the bit is set,     low word to rd   high word to rs
//           and shift the sum right
module ls_serial_mulgf2 (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        start_i,     // high in the instruction's first cycle
    input  wire [31:0] rd_i,        // read in the first cycle
    input  wire [31:0] rs_i,        // must stand until cycle 31
    output wire [31:0] alu_a_o,
    output wire [31:0] alu_b_o,
    input  wire [31:0] alu_xor_i,   // alu_a_o ^ alu_b_o, in the same cycle
    output wire        write_rd_o,
    output wire        write_rs_o,  // also marks the last cycle
    output wire [31:0] result_o
);
  localparam [1:0] IDLE = 2'd0, STEP = 2'd1, WRITE_LOW = 2'd2, WRITE_HIGH = 2'd3;

  reg [ 1:0] state_q;
  reg [ 4:0] bit_q;
  reg [30:0] high_q;
  reg [31:0] low_q;  // the product enters from the top as the bits of rd leave at the bottom

  wire [31:0] low = start_i ? rd_i : low_q;

  assign alu_a_o    = start_i ? 32'd0 : {1'b0, high_q};
  assign alu_b_o    = low[0] ? rs_i : 32'd0;
  assign write_rd_o = state_q == WRITE_LOW;
  assign write_rs_o = state_q == WRITE_HIGH;
  assign result_o   = write_rs_o ? {1'b0, high_q} : low_q;

  always @(posedge clk_i) begin
    if (start_i || state_q == STEP) begin
      {high_q, low_q} <= {alu_xor_i, low[31:1]};
      bit_q <= start_i ? 5'd1 : bit_q + 5'd1;
    end
    case (state_q)
      IDLE:      if (start_i) state_q <= STEP;
      STEP:      if (bit_q == 5'd31) state_q <= WRITE_LOW;
      WRITE_LOW: state_q <= WRITE_HIGH;
      default:   state_q <= IDLE;
    endcase
    if (rst_i) state_q <= IDLE;
  end
endmodule
