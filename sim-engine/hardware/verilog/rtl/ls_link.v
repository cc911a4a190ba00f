// Connects a unit straight to memory. The unit asks for a word by its role; the link remembers the
// instruction's slots and forms the address. A read uses one route, and a write uses all of them.
module ls_link #(
    parameter WORD         = 16,
    parameter SLOT_BITS    = 6,
    parameter OFFSET_BITS  = 4,  // zero if a slot is one word
    parameter ROUTES       = 1,
    parameter AT_ONCE      = 0,  // an operand is asked for in the very cycle of start_i
    parameter DELAY        = 0,  // hold the slots back this long, while the unit starts other work
    parameter INTERVAL     = 0,  // if given, starts are at least this far apart, and counters do that
    parameter MODULUS_SLOT = 0,
    parameter INVERSE_SLOT = 0,
    parameter PARTIAL_SLOT = 0,
    // Derived; leave these alone.
    parameter INDEX_BITS   = OFFSET_BITS > 0 ? OFFSET_BITS : 1,
    parameter ROUTE_BITS   = ROUTES > 1 ? $clog2(ROUTES) : 1
) (
    input  wire                             clk_i,
    input  wire                             rst_i,
    // From the instruction, in the cycle of start_i.
    input  wire                             start_i,
    input  wire [            SLOT_BITS-1:0] slot_a_i,
    input  wire [            SLOT_BITS-1:0] slot_b_i,
    input  wire [            SLOT_BITS-1:0] slot_result_i,
    input  wire [           ROUTE_BITS-1:0] route_a_i,
    input  wire [           ROUTE_BITS-1:0] route_b_i,
    // The unit's side.
    input  wire                             req_i,
    input  wire                             we_i,
    input  wire [                      2:0] role_i,
    input  wire [           INDEX_BITS-1:0] word_i,
    output wire [                 WORD-1:0] rdata_o,  // in the cycle after the request
    // The memories' side.
    output wire [               ROUTES-1:0] en_o,
    output wire [SLOT_BITS+OFFSET_BITS-1:0] addr_o,
    input  wire [          ROUTES*WORD-1:0] rdata_i
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_MODULUS = 3'd3, ROLE_INVERSE = 3'd4,
      ROLE_PARTIAL = 3'd5;
  localparam [ROUTES-1:0] FIRST_ROUTE = 1;

  localparam ORDER_BITS = 3 * SLOT_BITS + 2 * ROUTE_BITS;

  wire [ORDER_BITS-1:0] given = {slot_a_i, slot_b_i, slot_result_i, route_a_i, route_b_i};
  wire [ORDER_BITS-1:0] due;
  wire take;
  reg [ORDER_BITS-1:0] order_q;
  reg [ROUTE_BITS-1:0] route_q;

  genvar i;
  generate
    if (INTERVAL > 0) begin : g_counted
      localparam TIMERS = (DELAY + INTERVAL - 1) / INTERVAL;
      wire [ORDER_BITS:0] orders[0:TIMERS];
      assign orders[0] = {start_i, given};
      assign {take, due} = orders[TIMERS];
      for (i = 0; i < TIMERS; i = i + 1) begin : g_timer
        ls_timer #(
            .WIDTH(ORDER_BITS), .CYCLES(i == 0 ? DELAY - (TIMERS - 1) * INTERVAL : INTERVAL)
        ) u_timer (
            .clk_i  (clk_i),
            .rst_i  (rst_i),
            .valid_i(orders[i][ORDER_BITS]),
            .data_i (orders[i][ORDER_BITS-1:0]),
            .valid_o(orders[i+1][ORDER_BITS]),
            .data_o (orders[i+1][ORDER_BITS-1:0])
        );
      end
    end else if (DELAY > 0) begin : g_delayed
      ls_delay #(
          .WIDTH(ORDER_BITS), .CYCLES(DELAY)
      ) u_delay (
          .clk_i  (clk_i),
          .rst_i  (rst_i),
          .valid_i(start_i),
          .data_i (given),
          .valid_o(take),
          .data_o (due)
      );
    end else begin : g_prompt
      wire unused_reset = rst_i;
      assign {take, due} = {start_i, given};
    end
  endgenerate

  wire [SLOT_BITS-1:0] slot_a, slot_b, slot_result;
  wire [ROUTE_BITS-1:0] route_a, route_b;
  assign {slot_a, slot_b, slot_result, route_a, route_b} = AT_ONCE != 0 && take ? due : order_q;

  reg [SLOT_BITS-1:0] slot;
  always @* begin
    case (role_i)
      ROLE_A:       slot = slot_a;
      ROLE_B:       slot = slot_b;
      ROLE_MODULUS: slot = MODULUS_SLOT[SLOT_BITS-1:0];
      ROLE_INVERSE: slot = INVERSE_SLOT[SLOT_BITS-1:0];
      ROLE_PARTIAL: slot = PARTIAL_SLOT[SLOT_BITS-1:0];
      default:      slot = slot_result;
    endcase
  end

  wire [ROUTE_BITS-1:0] route =
      ROUTES == 1 ? 0 : role_i == ROLE_A ? route_a : role_i == ROLE_B ? route_b : 0;

  always @(posedge clk_i) begin
    route_q <= route;
    if (take) order_q <= due;
  end

  assign en_o = !req_i ? 0 : we_i ? {ROUTES{1'b1}} : FIRST_ROUTE << route;
  assign rdata_o = rdata_i[route_q*WORD+:WORD];

  generate
    if (OFFSET_BITS > 0) begin : g_words
      assign addr_o = {slot, word_i};
    end else begin : g_one_word
      wire unused_word = word_i;
      assign addr_o = slot;
    end
  endgenerate
endmodule
