// The execute stage of three instructions that each do the work of a shift and of what most often
// follows it. All take one cycle, and share one shifter.
//
//   op_i   instruction            result
//   1      lsrixor    rd, rs, n   rd ^ (rs >> n)
//   2      lslixor    rd, rs, n   rd ^ (rs << n)
//   3      lsriandadd rd, rs, n   ((rs >> n) & r13) + r14, the address of a table's entry
module ls_shift_fusion (
    input  wire [ 1:0] op_i,      // bits 14 and 13 of the instruction
    input  wire [ 4:0] amount_i,  // bits 12 to 8
    input  wire [31:0] rd_i,
    input  wire [31:0] rs_i,
    input  wire [31:0] mask_i,    // r13
    input  wire [31:0] base_i,    // r14
    output wire [31:0] result_o   // for rd
);
  localparam [1:0] LSLIXOR = 2'd2, LSRIANDADD = 2'd3;

  function [31:0] mirrored(input [31:0] word);
    integer i;
    for (i = 0; i < 32; i = i + 1) mirrored[i] = word[31-i];
  endfunction

  // A shift to the left is a shift to the right between two mirrors, which cost only wires.
  wire        left = op_i == LSLIXOR;
  wire [31:0] moved = (left ? mirrored(rs_i) : rs_i) >> amount_i;
  wire [31:0] shifted = left ? mirrored(moved) : moved;

  assign result_o = op_i == LSRIANDADD ? (moved & mask_i) + base_i : rd_i ^ shifted;
endmodule
