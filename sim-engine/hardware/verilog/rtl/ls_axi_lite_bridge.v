// An AXI4-Lite subordinate in front of an APB completer, one transfer at a time. Every AXI output
// comes from a register. A write waits for both its address and its data; reads and writes take
// turns when both wait. A write of less than the whole word is not passed on, and gets SLVERR.
module ls_axi_lite_bridge #(
    parameter ADDR_BITS = 13
) (
    input  wire                 clk_i,
    input  wire                 rst_i,
    input  wire [ADDR_BITS-1:0] awaddr_i,
    input  wire                 awvalid_i,
    output wire                 awready_o,
    input  wire [         31:0] wdata_i,
    input  wire [          3:0] wstrb_i,
    input  wire                 wvalid_i,
    output wire                 wready_o,
    output wire [          1:0] bresp_o,
    output reg                  bvalid_o,
    input  wire                 bready_i,
    input  wire [ADDR_BITS-1:0] araddr_i,
    input  wire                 arvalid_i,
    output reg                  arready_o,
    output reg  [         31:0] rdata_o,
    output wire [          1:0] rresp_o,
    output reg                  rvalid_o,
    input  wire                 rready_i,
    output reg                  psel_o,
    output reg                  penable_o,
    output reg                  pwrite_o,
    output reg  [ADDR_BITS-1:0] paddr_o,
    output reg  [         31:0] pwdata_o,
    input  wire [         31:0] prdata_i,
    input  wire                 pready_i,
    input  wire                 pslverr_i
);
  localparam [1:0] OKAY = 2'b00, SLVERR = 2'b10;

  reg accept_write_q, error_q;

  wire idle = !(psel_o || accept_write_q || bvalid_o || rvalid_o);
  wire take_write = idle && awvalid_i && wvalid_i && !(arvalid_i && pwrite_o);
  wire take_read = idle && arvalid_i && !take_write;
  wire partial = accept_write_q && !psel_o;
  wire completes = penable_o && pready_i;

  assign {awready_o, wready_o} = {2{accept_write_q}};
  assign {bresp_o, rresp_o} = {2{error_q ? SLVERR : OKAY}};

  always @(posedge clk_i) begin
    if (take_write || take_read) begin
      pwrite_o <= take_write;
      paddr_o  <= take_write ? awaddr_i : araddr_i;
    end
    if (take_write) pwdata_o <= wdata_i;
    if (completes) rdata_o <= prdata_i;
    if (completes || partial) error_q <= partial || pslverr_i;

    accept_write_q <= take_write;
    arready_o <= take_read;
    psel_o <= take_read || (take_write && &wstrb_i) || (psel_o && !completes);
    penable_o <= psel_o && !completes;
    bvalid_o <= partial || (completes && pwrite_o) || (bvalid_o && !bready_i);
    rvalid_o <= (completes && !pwrite_o) || (rvalid_o && !rready_i);
    if (rst_i) {accept_write_q, arready_o, psel_o, penable_o, pwrite_o, bvalid_o, rvalid_o} <= 0;
    if (rst_i) {pwdata_o, rdata_o} <= 0;  // either may be a word of a secret
  end
endmodule
