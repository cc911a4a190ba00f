// The core's own ports. Its memories, its program and its units may give anything at any time, so
// every word inside may be a secret, and a run may end in any cycle.
module proof (
    clk, reset, start, reuse, en, we, addr, wdata, program_we, program_addr, program_data, reached
);
  `include "parameters.vh"
  input clk, reset, start, reuse, en, we, program_we;
  input [ADDR_BITS-1:0] addr;
  input [WORD-1:0] wdata;
  input [PC_BITS-1:0] program_addr;
  input [INSTRUCTION_BITS-1:0] program_data;
  output reached;

  reg begun_q;
  wire rst = reset || !begun_q;
  wire busy, done, refused;
  wire [WORD-1:0] rdata;
  ladderscope_core #(.PROGRAM_FILE("")) u_core (
      .clk_i(clk), .rst_i(rst), .start_i(start), .reuse_i(reuse), .busy_o(busy), .done_o(done),
      .infinity_o(), .refused_o(refused), .host_en_i(en), .host_we_i(we), .host_addr_i(addr),
      .host_wdata_i(wdata), .host_rdata_o(rdata), .program_we_i(program_we),
      .program_addr_i(program_addr), .program_data_i(program_data)
  );

  wire [ADDR_BITS-1:0] slot = addr >> OFFSET_BITS;
  wire spoils = rst || (!busy && (start || program_we || (en && we && !INPUT_SLOTS[slot])));
  reg ran_q, stands_q, may_show_q;
  wire stands = stands_q || (ran_q && done && !refused);

  always @(posedge clk) begin
    begun_q <= 1;
    ran_q <= busy && !rst;
    stands_q <= stands && !spoils;
    may_show_q <= stands && !busy && en && !we && RESULT_SLOTS[slot];
  end

  always @* only_a_finished_result_is_read: assert (may_show_q || rdata == 0);

  assign reached = rdata != 0;
endmodule
