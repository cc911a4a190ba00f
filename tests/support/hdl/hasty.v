// A product in GF(2^N) that ends with the last set bit of b.
module hasty #(parameter N = 7) (
    input clk, input reset, input start,
    input [N-1:0] a, input [N-1:0] b, input [N:0] f,
    output reg [N-1:0] c, output reg busy
);
  reg [N:0] multiple;
  reg [N-1:0] unused_bits;
  wire [N:0] doubled = multiple << 1;

  always @(posedge clk)
    if (reset) busy <= 0;
    else if (start) {busy, c, multiple, unused_bits} <= {1'b1, {N{1'b0}}, 1'b0, a, b};
    else if (busy) begin
      c <= c ^ (unused_bits[0] ? multiple[N-1:0] : 0);
      multiple <= doubled[N] ? doubled ^ f : doubled;
      unused_bits <= unused_bits >> 1;
      busy <= unused_bits > 1;
    end
endmodule
