// a^2 in GF(2^M), on the full-width bus.
//
//   cycle   0      1       2        3
//           start  read a  store a  write
module ls_squarer #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0}
) (
    input  wire         clk_i,
    input  wire         rst_i,
    input  wire         start_i,
    output wire         mem_req_o,
    output wire         mem_we_o,
    output wire [  2:0] mem_role_o,
    output wire         mem_word_o,
    output wire [M-1:0] mem_wdata_o,
    input  wire [M-1:0] mem_rdata_i   // the element asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_RESULT = 3'd2;

  reg [3:1] cycle_q;  // one-hot
  reg [M-1:0] a_q;

  ls_square #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS)
  ) u_square (
      .a_i     (a_q),
      .result_o(mem_wdata_o)
  );

  assign mem_we_o   = cycle_q[3];
  assign mem_req_o  = cycle_q[1] || cycle_q[3];
  assign mem_role_o = cycle_q[1] ? ROLE_A : ROLE_RESULT;
  assign mem_word_o = 1'b0;

  always @(posedge clk_i) begin
    cycle_q <= rst_i ? 3'b000 : {cycle_q[2:1], start_i};
    if (cycle_q[2]) a_q <= mem_rdata_i;
  end
endmodule
