// A RAM with one port and a registered read, which is block RAM on every family, iCE40 included.
module ls_single_port_ram #(
    parameter WIDTH     = 16,
    parameter ADDR_BITS = 10
) (
    input  wire                 clk_i,
    input  wire                 en_i,     // the port is used in this cycle
    input  wire                 we_i,     // and it writes
    input  wire [ADDR_BITS-1:0] addr_i,
    input  wire [    WIDTH-1:0] wdata_i,
    output reg  [    WIDTH-1:0] rdata_o   // valid in the cycle after a read
);
  (* no_rw_check, ram_style = "block" *) reg [WIDTH-1:0] words_q[0:(1<<ADDR_BITS)-1];

  always @(posedge clk_i) begin
    if (en_i) begin
      if (we_i) words_q[addr_i] <= wdata_i;
      else rdata_o <= words_q[addr_i];
    end
  end
endmodule
