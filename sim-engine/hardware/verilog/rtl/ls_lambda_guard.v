// Whether the host has written a random factor since the last run, and one that is not zero in the field.
module ls_lambda_guard #(
    parameter                  WORD      = 16,
    parameter                  WORDS     = 10,
    parameter                  ADDR_BITS = 10,
    parameter                  FIRST     = 0,    // the address of its lowest word
    parameter                  BITS      = 160,  // the units read no more of it
    parameter [WORD*WORDS-1:0] MODULUS   = 0     // a prime that is built in, which is zero too
) (
    input  wire                 clk_i,
    input  wire                 spend_i,
    input  wire                 we_i,
    input  wire [ADDR_BITS-1:0] addr_i,
    input  wire [     WORD-1:0] wdata_i,
    output wire                 fresh_o
);
  localparam [WORD*WORDS-1:0] READ = ~({WORD * WORDS{1'b1}} << BITS);

  reg [WORDS-1:0] nonzero_q, differs_q;
  assign fresh_o = |nonzero_q && |differs_q;

  genvar i;
  generate
    for (i = 0; i < WORDS; i = i + 1) begin : g_word
      localparam ADDRESS = FIRST + i;
      wire [WORD-1:0] word = wdata_i & READ[i*WORD+:WORD];
      always @(posedge clk_i) begin
        if (spend_i) {nonzero_q[i], differs_q[i]} <= 2'b00;
        else if (we_i && addr_i == ADDRESS[ADDR_BITS-1:0]) begin
          {nonzero_q[i], differs_q[i]} <= {word != 0, word != MODULUS[i*WORD+:WORD]};
        end
      end
    end
  endgenerate
endmodule
