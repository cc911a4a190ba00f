// Squarers one after another, without a clock. op_i picks the tap after which the result is taken.
module ls_square_cascade #(
    parameter                M         = 191,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd9, 16'd0},
    parameter                TAPS      = 4,                                // at least 2
    parameter [ 16*TAPS-1:0] DEPTHS    = {16'd10, 16'd5, 16'd2, 16'd1}     // deepest first
) (
    input  wire [$clog2(TAPS)-1:0] op_i,
    input  wire [           M-1:0] a_i,
    output wire [           M-1:0] result_o
);
  localparam LENGTH = {16'd0, DEPTHS[16*TAPS-1-:16]};

  wire [M-1:0] taps[0:TAPS-1];
  assign result_o = taps[op_i];

  genvar i;
  generate
    for (i = 0; i <= LENGTH; i = i + 1) begin : g_stage
      wire [M-1:0] power;
      if (i == 0) begin : g_input
        assign power = a_i;
      end else begin : g_square
        ls_square #(
            .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS)
        ) u_square (
            .a_i     (g_stage[i-1].power),
            .result_o(power)
        );
      end
    end
    for (i = 0; i < TAPS; i = i + 1) begin : g_tap
      localparam DEPTH = {16'd0, DEPTHS[16*i+:16]};
      assign taps[i] = g_stage[DEPTH].power;
    end
  endgenerate
endmodule
