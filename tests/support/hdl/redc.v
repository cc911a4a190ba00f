// Montgomery's product, radix 2, for any odd modulus.
module redc #(parameter WIDTH = 12) (
    input clock, input rst_n, input go,
    input [WIDTH-1:0] x, input [WIDTH-1:0] y, input [WIDTH-1:0] n,
    output reg [WIDTH-1:0] product, output reg finished
);
  reg [WIDTH-1:0] bits, other;
  reg [WIDTH+1:0] acc;
  reg [15:0] rounds;
  wire [WIDTH+1:0] added = acc + (bits[0] ? other : 0);
  wire [WIDTH+1:0] even = added[0] ? added + n : added;

  always @(posedge clock or negedge rst_n)
    if (!rst_n) begin
      rounds <= 0;
      finished <= 0;
    end else begin
      finished <= rounds == 1;
      if (go) rounds <= WIDTH + 1;
      else if (rounds != 0) rounds <= rounds - 1;
    end

  always @(posedge clock) begin
    if (rounds == 1) product <= acc >= n ? acc - n : acc;
    {bits, acc} <= {bits >> 1, even >> 1};
    if (go) {bits, other, acc} <= {x, y, {WIDTH + 2{1'b0}}};
  end
endmodule
