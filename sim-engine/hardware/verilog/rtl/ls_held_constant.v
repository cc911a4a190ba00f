// Keeps a copy of the low BITS bits of one memory slot, taken as the host writes it.
module ls_held_constant #(
    parameter WORD      = 32,
    parameter ADDR_BITS = 9,
    parameter FIRST     = 0,   // the address of the slot's lowest word
    parameter BITS      = 160
) (
    input  wire                 clk_i,
    input  wire                 we_i,
    input  wire [ADDR_BITS-1:0] addr_i,
    input  wire [     WORD-1:0] wdata_i,
    output wire [     BITS-1:0] value_o
);
  localparam WORDS = (BITS + WORD - 1) / WORD;

  reg  [WORDS*WORD-1:0] words_q;
  wire                  unused_above = ^words_q;
  assign value_o = words_q[BITS-1:0];

  genvar i;
  generate
    for (i = 0; i < WORDS; i = i + 1) begin : g_word
      localparam ADDRESS = FIRST + i;
      always @(posedge clk_i) begin
        if (we_i && addr_i == ADDRESS[ADDR_BITS-1:0]) words_q[i*WORD+:WORD] <= wdata_i;
      end
    end
  endgenerate
endmodule
