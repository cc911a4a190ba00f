// A Wishbone B4 classic slave in front of an APB completer, one transfer at a time. A write of less
// than the whole word is not passed on, and gets ERR. If the master gives up its request, the transfer
// that has begun still ends, but gets no answer.
module ls_wishbone_bridge #(
    parameter ADDR_BITS = 13
) (
    input  wire                 clk_i,
    input  wire                 rst_i,
    input  wire                 cyc_i,
    input  wire                 stb_i,
    input  wire                 we_i,
    input  wire [ADDR_BITS-3:0] adr_i,      // of a word
    input  wire [         31:0] dat_i,
    input  wire [          3:0] sel_i,
    output reg  [         31:0] dat_o,
    output wire                 ack_o,
    output wire                 err_o,
    output reg                  psel_o,
    output reg                  penable_o,
    output reg                  pwrite_o,
    output reg  [ADDR_BITS-1:0] paddr_o,
    output reg  [         31:0] pwdata_o,
    input  wire [         31:0] prdata_i,
    input  wire                 pready_i,
    input  wire                 pslverr_i
);
  reg awaited_q, answer_q, error_q;

  wire asked = cyc_i && stb_i;
  wire take = asked && !psel_o && !answer_q;
  wire partial = take && we_i && !(&sel_i);
  wire completes = penable_o && pready_i;

  assign ack_o = asked && answer_q && !error_q;
  assign err_o = asked && answer_q && error_q;

  always @(posedge clk_i) begin
    if (take) {pwrite_o, paddr_o} <= {we_i, adr_i, 2'd0};
    if (take && we_i) pwdata_o <= dat_i;
    if (completes) dat_o <= prdata_i;
    error_q <= partial || pslverr_i;

    awaited_q <= take || (awaited_q && asked);
    psel_o <= (take && !partial) || (psel_o && !completes);
    penable_o <= psel_o && !completes;
    answer_q <= partial || (completes && awaited_q && asked);
    if (rst_i) {awaited_q, psel_o, penable_o, answer_q} <= 0;
    if (rst_i) {pwdata_o, dat_o} <= 0;  // either may be a word of a secret
  end
endmodule
