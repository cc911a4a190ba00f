// A RAM with one port that reads and one that writes, which is block RAM on every family, and twice as
// wide on some. The schedule never reads a word while it is being written.
module ls_simple_ram #(
    parameter WIDTH     = 256,
    parameter ADDR_BITS = 6
) (
    input  wire                 clk_i,
    input  wire                 a_en_i,
    input  wire [ADDR_BITS-1:0] a_addr_i,
    output reg  [    WIDTH-1:0] a_rdata_o,  // valid in the cycle after a read
    input  wire                 b_en_i,
    input  wire [ADDR_BITS-1:0] b_addr_i,
    input  wire [    WIDTH-1:0] b_wdata_i
);
  (* no_rw_check, ram_style = "block" *) reg [WIDTH-1:0] words_q[0:(1<<ADDR_BITS)-1];

  always @(posedge clk_i) begin
    if (a_en_i) a_rdata_o <= words_q[a_addr_i];
    if (b_en_i) words_q[b_addr_i] <= b_wdata_i;
  end
endmodule
