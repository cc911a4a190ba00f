// x / z mod P by the binary Euclidean algorithm, and 0 if z is 0. It always makes 2 * BITS steps of
// three cycles each, and then idles until CYCLES have passed. Throughout, u z = a x and v z = b x.
module ls_divider #(
    parameter            BITS   = 255,
    parameter [BITS-1:0] P      = 0,
    parameter            CYCLES = 1667  // more than 6 * BITS + 1
) (
    input  wire            clk_i,
    input  wire            rst_i,
    input  wire            start_i,        // only while ready_o
    output wire            ready_o,
    input  wire [BITS-1:0] x_i,
    input  wire [BITS-1:0] z_i,
    output reg             result_valid_o,  // from CYCLES after start_i until it is taken
    input  wire            result_ready_i,
    output wire [BITS-1:0] result_o
);
  localparam COUNT_BITS = $clog2(CYCLES);
  localparam WORKING = 6 * BITS, LAST = CYCLES - 2;

  reg busy_q;
  reg [COUNT_BITS-1:0] count_q;
  reg [2:0] phase_q;  // one-hot: order, subtract, halve
  reg [BITS-1:0] a_q, b_q, v_q;
  reg [BITS+1:0] u_q;  // negative only between a subtraction and its halving

  assign ready_o = !busy_q && (!result_valid_o || result_ready_i);
  assign result_o = v_q;

  wire ending = busy_q && count_q == LAST[COUNT_BITS-1:0];
  wire [BITS:0] difference = {1'b0, a_q} - {1'b0, b_q};
  // Adding P makes an odd u even. A negative u needs P or 2P.
  wire [BITS+1:0] addend =
      phase_q[1] ? ~{2'b00, v_q} : u_q[0] ? {2'b00, P} : u_q[BITS+1] ? {1'b0, P, 1'b0} : 0;
  wire [BITS+1:0] sum = u_q + addend + {{(BITS + 1) {1'b0}}, phase_q[1]};

  always @(posedge clk_i) begin
    if (rst_i || (ready_o && !start_i)) begin
      {a_q, b_q, u_q, v_q} <= 0;  // a result that has been taken is a secret
    end else if (start_i) begin
      {a_q, b_q, u_q, v_q} <= {z_i, P, 2'b00, x_i, {BITS{1'b0}}};
    end else if (phase_q[0] && a_q[0] && difference[BITS]) begin
      {a_q, b_q, u_q, v_q} <= {b_q, a_q, 2'b00, v_q, u_q[BITS-1:0]};
    end else if (phase_q[1] && a_q[0]) begin
      {a_q, u_q} <= {difference[BITS-1:0], sum};
    end else if (phase_q[2]) begin
      {a_q, u_q} <= {a_q >> 1, sum >> 1};
    end

    count_q <= busy_q ? count_q + 1'b1 : 0;
    phase_q <= {phase_q[1:0], start_i || (phase_q[2] && count_q != WORKING[COUNT_BITS-1:0] - 1'b1)};
    busy_q <= start_i || (busy_q && !ending);
    result_valid_o <= ending || (result_valid_o && !result_ready_i);
    if (rst_i) {busy_q, phase_q, result_valid_o} <= 0;
  end
endmodule
