// Takes commands for a datapath, and lets the host into its RAM, on APB.
//
// A write to COMMAND starts it. A pair's second command goes to PARTNER, and then its first to PAIR,
// or with a shared operand to SHARED_PAIR. The slots lie SLOT_BYTES apart from RAM on, lowest word
// first. Only the address bits that tell these apart are decoded.
//
// A slot is stored when its last word is written. irq_o rises when a command is done, and falls when
// the status is read. A write to WIPE asks for a wipe, and transfers wait while that goes on.
module ls_apb_commands #(
    parameter M            = 167,
    parameter SLOT_BITS    = 5,
    parameter PAIR_DELAY   = 4,  // cycles from a pair's first product to its second
    parameter SHARED_DELAY = 2,
    parameter [12:0] COMMAND = 13'h0, PARTNER = 13'h4, PAIR = 13'h8, SHARED_PAIR = 13'hc,
    parameter [12:0] STATUS = 13'h300, RAM = 13'h1000, SLOT_BYTES = 13'h40,
    parameter [12:0] WIPE = 13'h304, SIGNATURE = 13'h4,
    parameter [31:0] SIGNATURE_VALUE = 0
) (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        psel_i,
    input  wire        penable_i,
    input  wire        pwrite_i,
    input  wire [12:0] paddr_i,
    input  wire [31:0] pwdata_i,
    output wire [31:0] prdata_o,
    output reg         irq_o,
    output wire        wipe_o,
    output reg         start_o,           // run command_o
    output reg  [31:0] command_o,
    output wire        second_start_o,    // run second_command_o
    output reg  [31:0] second_command_o,
    input  wire        written_i,         // a unit writes its result
    input  wire        tested_i,          // a test ends
    input  wire        is_zero_i,         // with this answer
    output wire        ram_en_o,
    output wire [SLOT_BITS-1:0] ram_addr_o,
    output wire [M-1:0] ram_wdata_o,
    input  wire [M-1:0] ram_rdata_i
);
  localparam LAST = (M - 1) / 32;
  localparam DELAY_BITS = $clog2((PAIR_DELAY > SHARED_DELAY ? PAIR_DELAY : SHARED_DELAY) + 2);

  wire in_ram = (paddr_i & RAM) == RAM, at_status = (paddr_i & STATUS) == STATUS;
  wire [3:0] word = paddr_i[5:2];
  wire writing = psel_i && penable_i && pwrite_i;
  wire commanding = writing && !in_ram && !at_status;
  wire pair = word[1:0] == PAIR[3:2], shared_pair = word[1:0] == SHARED_PAIR[3:2];
  wire pairing = pair || shared_pair;
  wire starting = commanding && (word[1:0] == COMMAND[3:2] || pairing);
  wire reading_status = psel_i && penable_i && !pwrite_i && !in_ram;
  wire unused_address = ^paddr_i;

  reg [DELAY_BITS-1:0] delay_q;
  reg [1:0] pending_q;
  reg zero_q;
  wire finishing = written_i || tested_i;

  assign wipe_o = writing && paddr_i == WIPE;
  assign second_start_o = delay_q == 1;

  always @(posedge clk_i) begin
    start_o <= starting;
    if (starting) command_o <= pwdata_i;
    else if (commanding && word[1:0] == PARTNER[3:2]) second_command_o <= pwdata_i;

    if (starting && pairing) begin
      delay_q <= 1'b1 + (pair ? PAIR_DELAY[DELAY_BITS-1:0] : SHARED_DELAY[DELAY_BITS-1:0]);
    end else if (delay_q != 0) begin
      delay_q <= delay_q - 1'b1;
    end

    if (starting) pending_q <= pairing ? 2'd2 : 2'd1;
    else if (finishing) pending_q <= pending_q - 1'b1;
    zero_q <= tested_i ? is_zero_i : zero_q && !starting;
    irq_o <= (finishing && pending_q == 1) || (irq_o && !reading_status);
    if (rst_i) {start_o, command_o, second_command_o, delay_q, pending_q, zero_q, irq_o} <= 0;
  end

  // A read begins in APB's setup cycle, so its data is there in the access cycle.
  wire [32*LAST+31:0] gathered;
  wire [511:0] words = {{(512 - M) {1'b0}}, ram_rdata_i};
  wire unused_above = ^gathered;

  assign ram_en_o = psel_i && in_ram && (pwrite_i ? penable_i && word == LAST[3:0] : !penable_i);
  assign ram_addr_o = paddr_i[$clog2(SLOT_BYTES)+:SLOT_BITS];
  assign ram_wdata_o = gathered[M-1:0];
  assign gathered[32*LAST+:32] = pwdata_i;
  assign prdata_o = in_ram ? words[32*word+:32]
      : paddr_i == SIGNATURE ? SIGNATURE_VALUE : {29'd0, zero_q, 1'b0, pending_q != 0};

  genvar i;
  generate
    for (i = 0; i < LAST; i = i + 1) begin : g_word
      reg [31:0] word_q;
      assign gathered[32*i+:32] = word_q;
      always @(posedge clk_i) begin
        if (rst_i) word_q <= 0;
        else if (writing && in_ram && word == i) word_q <= pwdata_i;
      end
    end
  endgenerate
endmodule
