// A true dual-port RAM with registered reads. One always block for each port is the form that
// synthesis tools map to block RAM. The schedule never reads a word while it is being written.
module ls_ram #(
    parameter WIDTH     = 16,
    parameter ADDR_BITS = 10
) (
    input  wire                 clk_i,
    input  wire                 a_en_i,     // port A is used in this cycle
    input  wire                 a_we_i,     // and it writes
    input  wire [ADDR_BITS-1:0] a_addr_i,
    input  wire [    WIDTH-1:0] a_wdata_i,
    output reg  [    WIDTH-1:0] a_rdata_o,  // valid in the cycle after a read
    input  wire                 b_en_i,     // the same for port B
    input  wire                 b_we_i,
    input  wire [ADDR_BITS-1:0] b_addr_i,
    input  wire [    WIDTH-1:0] b_wdata_i,
    output reg  [    WIDTH-1:0] b_rdata_o
);
  (* no_rw_check, ram_style = "block" *) reg [WIDTH-1:0] words_q[0:(1<<ADDR_BITS)-1];

  always @(posedge clk_i) begin
    if (a_en_i) begin
      if (a_we_i) words_q[a_addr_i] <= a_wdata_i;
      else a_rdata_o <= words_q[a_addr_i];
    end
  end

  always @(posedge clk_i) begin
    if (b_en_i) begin
      if (b_we_i) words_q[b_addr_i] <= b_wdata_i;
      else b_rdata_o <= words_q[b_addr_i];
    end
  end
endmodule
