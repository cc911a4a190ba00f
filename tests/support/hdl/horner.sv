// A product in GF(2^K), highest bit first. It reads its operands all the while.
module horner #(parameter int K = 5, parameter logic [K-1:0] POLY = 5'b00101) (
    input logic clk_i, input logic rst_i, input logic in_valid_i, output logic in_ready_o,
    input logic [K-1:0] u_i, input logic [K-1:0] v_i,
    output logic [K-1:0] w_o, output logic out_valid_o, input logic out_ready_i
);
  logic [15:0] left;
  assign in_ready_o = left == 0 && !out_valid_o;

  always_ff @(posedge clk_i) begin
    if (out_ready_i) out_valid_o <= 1'b0;
    if (in_valid_i && in_ready_o) {left, w_o} <= {16'(K), {K{1'b0}}};
    else if (left != 0) begin
      w_o <= (w_o << 1) ^ (w_o[K-1] ? POLY : '0) ^ (v_i[left-1] ? u_i : '0);
      left <= left - 1;
      out_valid_o <= left == 1;
    end
    if (rst_i) {left, out_valid_o} <= '0;
  end
endmodule
