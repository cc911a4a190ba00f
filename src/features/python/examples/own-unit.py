# Test a multiplier in Verilog, and ask
# what a quicker one would gain.
import ladderscope as ls

VERILOG = """
module serial #(parameter N = 8) (
    input clk, rst, start, input [N-1:0] a, b, p,
    output reg [N-1:0] result, output reg done);
  reg [9:0] left;
  wire [N+1:0] twice = 2 * result;
  wire [N+1:0] sum = (twice >= p ? twice - p : twice) + (b[left-1] ? a : 0);
  always @(posedge clk) begin
    done <= left == 1;
    if (rst) left <= 0;
    else if (start) begin result <= 0; left <= N; end
    else if (left != 0) begin result <= sum >= p ? sum - p : sum; left <= left - 1; end
  end
endmodule
"""

mine = await ls.unit(VERILOG, "secp160r1")
print(mine)
print(ls.run(ls.configure("laue-huss", "secp160r1", units={"multiplier": mine})))

what_if = ls.configure("laue-huss", units={"multiplier": {"latency": mine.latency}})
table = ls.sweep(what_if, latency=[10, 20, 40, 80, 160])
ls.plot(table, "latency", "cycles")
