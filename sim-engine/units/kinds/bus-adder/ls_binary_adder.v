// Addition in GF(2^M), copying, and the test for zero, on the full-width bus.
//
//   cycle   0      1       2        3       4      5
//   add     start  read a  store a  read b  add b  write
//   copy    start  read a  store a  write
//   test    start  read a  answer
module ls_binary_adder #(
    parameter M = 167
) (
    input  wire         clk_i,
    input  wire         rst_i,
    input  wire         start_i,
    input  wire [  1:0] op_i,
    output wire         tested_o,     // a test ends in this cycle
    output wire         is_zero_o,    // with this answer
    output wire         mem_req_o,
    output wire         mem_we_o,
    output wire [  2:0] mem_role_o,
    output wire         mem_word_o,
    output reg  [M-1:0] mem_wdata_o,
    input  wire [M-1:0] mem_rdata_i   // the element asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2;
  localparam [1:0] ADD = 2'd0, COPY = 2'd1, TEST = 2'd2;

  reg [1:0] op_q;
  reg read_a_q, store_a_q, read_b_q, add_b_q, write_q;

  assign mem_we_o   = write_q;
  assign mem_req_o  = read_a_q || read_b_q || write_q;
  assign mem_role_o = read_a_q ? ROLE_A : read_b_q ? ROLE_B : ROLE_RESULT;
  assign mem_word_o = 1'b0;
  assign tested_o   = store_a_q && op_q == TEST;
  assign is_zero_o  = mem_rdata_i == 0;

  always @(posedge clk_i) begin
    if (start_i) op_q <= op_i;
    read_a_q  <= start_i;
    store_a_q <= read_a_q;
    read_b_q  <= store_a_q && op_q == ADD;
    add_b_q   <= read_b_q;
    write_q   <= add_b_q || (store_a_q && op_q == COPY);
    if (rst_i) {read_a_q, store_a_q, read_b_q, add_b_q, write_q} <= 0;

    if (read_a_q) mem_wdata_o <= 0;
    else if (store_a_q || add_b_q) mem_wdata_o <= mem_wdata_o ^ mem_rdata_i;
  end
endmodule
