// Holds the scalar and shows it from the top, a bit or a column of bits at a time. A load shifts one
// memory slot in at the low end, its top word first, so a long scalar takes several loads.
module ls_shifter #(
    parameter WORD       = 16,
    parameter WORDS      = 10,
    parameter BITS       = 161,
    parameter TEETH      = 1,
    parameter PITCH      = (BITS + TEETH - 1) / TEETH,  // tooth i is bit FIRST + i * PITCH
    parameter FIRST      = PITCH - 1,
    parameter SIGNED     = 0,  // the teeth are inverted while the top bit is 0, which recodes a window
    parameter CLAMP      = 0,  // if not zero, a load clears this many low bits and sets the top one
    parameter INDEX_BITS = WORDS > 1 ? $clog2(WORDS) : 1  // derived
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,
    input  wire                  shift_i,
    output wire                  bit_o,
    output wire [     TEETH-1:0] column_o,
    output reg                   mem_req_o,
    output wire [           2:0] mem_role_o,
    output reg  [INDEX_BITS-1:0] mem_word_o,
    input  wire [      WORD-1:0] mem_rdata_i  // the word asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0;
  localparam SPAN = FIRST + (TEETH - 1) * PITCH + 1, LENGTH = SPAN > BITS ? SPAN : BITS;
  localparam LAST = WORDS - 1;

  localparam [LENGTH-1:0] ONE = 1;
  localparam [LENGTH-1:0] CLEARED = (ONE << CLAMP) - ONE, SET = CLAMP > 0 ? ONE << (BITS - 1) : 0;

  reg [LENGTH-1:0] bits_q;
  reg landing_q;
  wire [WORD-1:0] unused_overflow;
  wire [LENGTH-1:0] loaded;
  assign {unused_overflow, loaded} = {bits_q, mem_rdata_i};

  assign mem_role_o = ROLE_A;
  assign bit_o = bits_q[BITS-1];

  genvar tooth;
  generate
    for (tooth = 0; tooth < TEETH; tooth = tooth + 1) begin : g_tooth
      assign column_o[tooth] = bits_q[FIRST+tooth*PITCH] ^ (SIGNED != 0 && !bit_o);
    end
  endgenerate

  always @(posedge clk_i) begin
    mem_req_o  <= !rst_i && (start_i || (mem_req_o && mem_word_o != 0));
    mem_word_o <= mem_req_o ? mem_word_o - 1'b1 : LAST[INDEX_BITS-1:0];
    landing_q  <= !rst_i && mem_req_o;
    if (rst_i) bits_q <= 0;
    else if (landing_q) bits_q <= mem_req_o ? loaded : (loaded & ~CLEARED) | SET;
    else if (shift_i) bits_q <= bits_q << 1;
  end
endmodule
