// Registers with any number of ports. A read is combinational and sees the old word; a write lands
// as the cycle ends. Each write port has a bank of its own, which suits distributed RAM, and a small
// table tells which bank wrote an address last. Ports that write one address at once write one word.
module ls_register_file #(
    parameter WIDTH     = 191,
    parameter ADDR_BITS = 5,
    parameter READS     = 2,
    parameter WRITES    = 2
) (
    input  wire                        clk_i,
    input  wire [ READS*ADDR_BITS-1:0] raddr_i,
    output wire [     READS*WIDTH-1:0] rdata_o,
    input  wire [          WRITES-1:0] we_i,
    input  wire [WRITES*ADDR_BITS-1:0] waddr_i,
    input  wire [    WRITES*WIDTH-1:0] wdata_i
);
  localparam BANK_BITS = WRITES > 1 ? $clog2(WRITES) : 1;

  reg [BANK_BITS-1:0] newest_q[0:(1<<ADDR_BITS)-1];
  wire [WIDTH-1:0] stored[0:READS-1][0:WRITES-1];

  integer port;
  always @(posedge clk_i) begin
    for (port = 0; port < WRITES; port = port + 1) begin
      if (we_i[port]) newest_q[waddr_i[port*ADDR_BITS+:ADDR_BITS]] <= port[BANK_BITS-1:0];
    end
  end

  genvar w, r;
  generate
    for (w = 0; w < WRITES; w = w + 1) begin : g_bank
      reg [WIDTH-1:0] words_q[0:(1<<ADDR_BITS)-1];
      always @(posedge clk_i) begin
        if (we_i[w]) words_q[waddr_i[w*ADDR_BITS+:ADDR_BITS]] <= wdata_i[w*WIDTH+:WIDTH];
      end
      for (r = 0; r < READS; r = r + 1) begin : g_port
        assign stored[r][w] = words_q[raddr_i[r*ADDR_BITS+:ADDR_BITS]];
      end
    end
    for (r = 0; r < READS; r = r + 1) begin : g_read
      assign rdata_o[r*WIDTH+:WIDTH] = stored[r][newest_q[raddr_i[r*ADDR_BITS+:ADDR_BITS]]];
    end
  endgenerate
endmodule
