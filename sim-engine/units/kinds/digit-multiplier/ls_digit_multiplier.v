// a * b in GF(2^M), D bits of b in each cycle, on the full-width bus.
//
//   cycle   0      1       2        3       4        5 .. 4 + n    5 + n
//           start  read a  store a  read b  store b  n digits      write      n = ceil(M / D)
module ls_digit_multiplier #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0},
    parameter                D         = 16
) (
    input  wire         clk_i,
    input  wire         rst_i,
    input  wire         start_i,
    input  wire [  1:0] op_i,         // cycles to hold the product back before the write
    output wire         mem_req_o,
    output wire         mem_we_o,
    output wire [  2:0] mem_role_o,
    output wire         mem_word_o,
    output wire [M-1:0] mem_wdata_o,
    input  wire [M-1:0] mem_rdata_i   // the element asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2;
  localparam [2:0] IDLE = 3'd0, READ_A = 3'd1, STORE_A = 3'd2, READ_B = 3'd3, STORE_B = 3'd4,
      MULTIPLY = 3'd5, HOLD = 3'd6, WRITE = 3'd7;

  reg [2:0] state_q;
  reg [1:0] hold_q;
  wire last;

  ls_digit_array #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .D(D)
  ) u_array (
      .clk_i    (clk_i),
      .load_a_i (state_q == STORE_A),
      .load_b_i (state_q == STORE_B),
      .step_i   (state_q == MULTIPLY),
      .a_i      (mem_rdata_i),
      .b_i      (mem_rdata_i),
      .last_o   (last),
      .product_o(mem_wdata_o)
  );

  assign mem_we_o   = state_q == WRITE;
  assign mem_req_o  = state_q == READ_A || state_q == READ_B || mem_we_o;
  assign mem_role_o = state_q == READ_A ? ROLE_A : state_q == READ_B ? ROLE_B : ROLE_RESULT;
  assign mem_word_o = 1'b0;

  always @(posedge clk_i) begin
    state_q <= state_q + 1'b1;
    case (state_q)
      IDLE: begin
        hold_q <= op_i;
        if (!start_i) state_q <= IDLE;
      end
      MULTIPLY: state_q <= !last ? MULTIPLY : hold_q != 0 ? HOLD : WRITE;
      HOLD: begin
        hold_q <= hold_q - 1'b1;
        if (hold_q != 1) state_q <= HOLD;
      end
      default:  ;
    endcase
    if (rst_i) state_q <= IDLE;
  end
endmodule
