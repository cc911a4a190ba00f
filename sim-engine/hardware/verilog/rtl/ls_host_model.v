// For simulation only: a processor, as its bus sees it. It keeps its own memory and the scalar, does
// software operations at once when their time is up, and makes each APB transfer in its cycle.
//
// An operation is a run of steps in SCRIPT. Two can be under way, but never act in the same cycle.
module ls_host_model #(
    parameter                WORD         = 32,
    parameter                WORDS        = 6,
    parameter                SLOT_BITS    = 5,
    parameter                OFFSET_BITS  = 3,
    parameter                BITS         = 166,  // the shifter's, and its taps as in ls_shifter
    parameter                TEETH        = 1,
    parameter                PITCH        = (BITS + TEETH - 1) / TEETH,
    parameter                FIRST        = PITCH - 1,
    parameter                SIGNED       = 0,
    parameter                REMOTE       = 0,   // the slots live in the peripheral, and WORDS is 1
    parameter                STEPS        = 1,
    parameter [64*STEPS-1:0] SCRIPT       = 0    // first step first
) (
    input  wire                             clk_i,
    input  wire                             rst_i,
    input  wire [                      1:0] start_i,
    input  wire [                     31:0] first_i,   // each thread's first step, 16 bits each
    input  wire [                     47:0] slots_i,   // each thread's {result, b, a}, 8 bits each
    input  wire                             shift_i,
    output wire                             bit_o,
    output wire [                TEETH-1:0] column_o,
    output wire                             tested_o,
    output wire                             is_zero_o,
    input  wire                             host_en_i,
    input  wire                             host_we_i,
    input  wire [SLOT_BITS+OFFSET_BITS-1:0] host_addr_i,
    input  wire [                 WORD-1:0] host_wdata_i,
    output wire [                 WORD-1:0] host_rdata_o,
    output wire                             psel_o,
    output reg                              penable_o,
    output wire                             pwrite_o,
    output wire [                     12:0] paddr_o,
    output wire [                     31:0] pwdata_o,
    input  wire [                     31:0] prdata_i
);
  /* verilator lint_off WIDTH */
  localparam SEND_A = 0, SEND_B = 1, COMMAND = 2, FETCH = 3, STATUS = 4, FLAG = 5, PUT = 6, GET = 7;
  localparam ADD = 8, COPY = 9, TEST = 10, LOAD = 11;
  localparam SLOT = WORD * WORDS, BUS_WORDS = (SLOT + 31) / 32;
  localparam RAM = 'h1000, SLOT_BYTES = 'h40, ZERO_BIT = 2;

  reg [63:0] script[0:STEPS-1];
  integer i;
  initial for (i = 0; i < STEPS; i = i + 1) script[i] = SCRIPT[64*(STEPS-1-i)+:64];

  // A step is {cycle, address, detail, action, is the last}, in 16, 16, 8, 8 and 16 bits.
  wire [1:0] due;
  wire [63:0] steps[0:1];
  wire [23:0] slots[0:1];

  genvar t;
  generate
    for (t = 0; t < 2; t = t + 1) begin : g_thread
      reg running_q;
      reg [15:0] next_q, elapsed_q;
      reg [23:0] slots_q;
      wire [15:0] next = start_i[t] ? first_i[16*t+:16] : next_q;
      wire [15:0] elapsed = start_i[t] ? 0 : elapsed_q;
      wire running = start_i[t] || running_q;

      assign steps[t] = script[next];
      assign slots[t] = start_i[t] ? slots_i[24*t+:24] : slots_q;
      assign due[t] = running && steps[t][63:48] == elapsed;

      always @(posedge clk_i) begin
        running_q <= !rst_i && running && !(due[t] && steps[t][0]);
        if (running) {next_q, elapsed_q, slots_q} <= {next + due[t], elapsed + 1'b1, slots[t]};
      end
    end
  endgenerate

  reg [32*BUS_WORDS-1:0] memory_q[0:(1<<SLOT_BITS)-1];
  reg [32*BUS_WORDS-1:0] exchanged_q;
  reg [BITS+TEETH-1:0] scalar_q;

  // While the program is not running, a remote slot is put or got a word at a time.
  reg [4:0] left_q;
  reg putting_q;
  reg [7:0] remote_q;
  wire exchanging = left_q != 0 && !penable_o;

  wire [63:0] step = steps[due[1]];
  wire [7:0] a, b, result;
  assign {result, b, a} = slots[due[1]];
  wire [7:0] action = exchanging ? (putting_q ? PUT : GET) : step[23:16];
  wire [7:0] detail = exchanging ? BUS_WORDS - left_q : step[31:24];
  wire acting = due != 0 || exchanging;
  wire setup = acting && action < ADD;

  wire [32*BUS_WORDS-1:0] first = memory_q[a], second = memory_q[b];
  wire [32*BUS_WORDS-1:0] source = exchanging ? exchanged_q : action == SEND_A ? first : second;
  wire [45:0] request = {
    action <= COMMAND || action == PUT,
    exchanging ? RAM[12:0] + SLOT_BYTES[12:0] * remote_q + 13'd4 * detail : step[44:32],
    action == COMMAND ? {detail, result, b, a} : source[32*detail+:32]
  };
  reg [45:0] request_q;
  reg [7:0] action_q, detail_q, result_q;

  assign psel_o = setup || penable_o;
  assign {pwrite_o, paddr_o, pwdata_o} = setup ? request : request_q;
  assign bit_o = scalar_q[BITS-1];
  genvar tooth;
  generate
    for (tooth = 0; tooth < TEETH; tooth = tooth + 1) begin : g_tooth
      assign column_o[tooth] = scalar_q[FIRST+tooth*PITCH] ^ (SIGNED != 0 && !bit_o);
    end
  endgenerate
  assign tested_o = (acting && action == TEST) || (penable_o && action_q == FLAG);
  assign is_zero_o = penable_o ? prdata_i[ZERO_BIT] : first == 0;
  assign host_rdata_o = exchanged_q;

  wire [7:0] host_slot = host_addr_i >> OFFSET_BITS;
  wire [7:0] host_word = host_addr_i % (1 << OFFSET_BITS);

  always @(posedge clk_i) begin
    penable_o <= !rst_i && setup;
    if (setup) {request_q, action_q, detail_q, result_q} <= {request, action, detail, result};
    if (penable_o && action_q == FETCH) memory_q[result_q][32*detail_q+:32] <= prdata_i;
    if (penable_o && action_q == GET) exchanged_q[32*detail_q+:32] <= prdata_i;
    if (acting && action == ADD) memory_q[result] <= first ^ second;
    if (acting && action == COPY) memory_q[result] <= first;
    if (acting && action == LOAD) scalar_q <= {scalar_q, first[SLOT-1:0]};
    else if (shift_i) scalar_q <= scalar_q << 1;

    if (host_en_i) begin
      if (host_we_i) memory_q[host_slot][WORD*host_word+:WORD] <= host_wdata_i;
      exchanged_q <= host_we_i ? host_wdata_i : memory_q[host_slot][WORD*host_word+:WORD];
      {putting_q, remote_q} <= {host_we_i, host_slot};
    end
    left_q <= rst_i ? 0 : host_en_i && REMOTE ? BUS_WORDS : left_q - exchanging;
  end
  /* verilator lint_on WIDTH */
endmodule
