// A true dual-port RAM with two halves. Port A writes the lower and port B the upper, so a unit can
// store two candidates for one slot at once, before it knows which is right. A flag for each slot
// remembers that, and steers every read.
module ls_twin_ram #(
    parameter WIDTH       = 34,
    parameter ADDR_BITS   = 9,
    parameter SLOT_BITS   = 6,
    parameter TWO_WRITERS = 0   // two units may write different slots at once
) (
    input  wire                 clk_i,
    input  wire                 b_is_right_i,  // while both ports write; the last word decides
    input  wire                 a_en_i,
    input  wire                 a_we_i,
    input  wire [ADDR_BITS-1:0] a_addr_i,
    input  wire [    WIDTH-1:0] a_wdata_i,
    output wire [    WIDTH-1:0] a_rdata_o,
    input  wire                 b_en_i,
    input  wire                 b_we_i,
    input  wire [ADDR_BITS-1:0] b_addr_i,
    input  wire [    WIDTH-1:0] b_wdata_i,
    output wire [    WIDTH-1:0] b_rdata_o
);
  reg upper_q[0:(1<<SLOT_BITS)-1];

  wire [SLOT_BITS-1:0] a_slot = a_addr_i[ADDR_BITS-1-:SLOT_BITS];
  wire [SLOT_BITS-1:0] b_slot = b_addr_i[ADDR_BITS-1-:SLOT_BITS];

  // With one write a cycle, the flags fit distributed RAM.
  always @(posedge clk_i) begin
    if (a_we_i || b_we_i) upper_q[a_we_i ? a_slot : b_slot] <= b_we_i && (!a_we_i || b_is_right_i);
    if (TWO_WRITERS != 0 && a_we_i && b_we_i && a_slot != b_slot) begin
      upper_q[a_slot] <= 1'b0;
      upper_q[b_slot] <= 1'b1;
    end
  end

  ls_ram #(
      .WIDTH(WIDTH), .ADDR_BITS(ADDR_BITS + 1)
  ) u_ram (
      .clk_i    (clk_i),
      .a_en_i   (a_en_i),
      .a_we_i   (a_we_i),
      .a_addr_i ({!a_we_i && upper_q[a_slot], a_addr_i}),
      .a_wdata_i(a_wdata_i),
      .a_rdata_o(a_rdata_o),
      .b_en_i   (b_en_i),
      .b_we_i   (b_we_i),
      .b_addr_i ({b_we_i || upper_q[b_slot], b_addr_i}),
      .b_wdata_i(b_wdata_i),
      .b_rdata_o(b_rdata_o)
  );
endmodule
