// mulgf2 rd, rs: the carry-less product of two words, from an array of 32 x 32 ANDs and their XORs.
// The register file has one write port, so the high word waits a cycle.
//
//   cycle   0                          1
//           multiply; low word to rd   high word to rs
module ls_parallel_mulgf2 (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        start_i,     // high in the instruction's first cycle
    input  wire [31:0] rd_i,        // both read in that cycle
    input  wire [31:0] rs_i,
    output wire        write_rd_o,
    output wire        write_rs_o,  // also marks the last cycle
    output wire [31:0] result_o
);
  reg        second_q;
  reg [30:0] high_q;

  function [62:0] carryless(input [31:0] a, input [31:0] b);
    integer i;
    begin
      carryless = 0;
      for (i = 0; i < 32; i = i + 1) carryless = carryless ^ ({31'd0, a & {32{b[i]}}} << i);
    end
  endfunction

  wire [62:0] product = carryless(rd_i, rs_i);

  assign write_rd_o = start_i;
  assign write_rs_o = second_q;
  assign result_o   = second_q ? {1'b0, high_q} : product[31:0];

  always @(posedge clk_i) begin
    second_q <= start_i && !rst_i;
    if (start_i) high_q <= product[62:32];
  end
endmodule
