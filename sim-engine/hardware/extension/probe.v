// The top of a unit's model. pins.ts is the other half.
module probe (
    input  wire         clk_i,
    input  wire [223:0] drive_i,
    output wire [351:0] frame_o
);
  // Inputs pass through a register, so the model has no path to settle when they change.
  reg [223:0] drive_q;
  always @(posedge clk_i) drive_q <= drive_i;

  wire write_rd, write_rs, done;
  wire [31:0] result;

  execute_stage u_stage (
      .clk_i        (clk_i),
      .rst_i        (drive_q[0]),
      .start_i      (drive_q[32]),
      .instruction_i(drive_q[64+:16]),
      .rd_i         (drive_q[96+:32]),
      .rs_i         (drive_q[128+:32]),
      .mask_i       (drive_q[160+:32]),
      .base_i       (drive_q[192+:32]),
      .write_rd_o   (write_rd),
      .write_rs_o   (write_rs),
      .done_o       (done),
      .result_o     (result)
  );

  assign frame_o = {drive_q, result, 31'd0, done, 31'd0, write_rs, 31'd0, write_rd};
endmodule
