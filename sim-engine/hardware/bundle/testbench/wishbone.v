  reg wb_cyc = 0, wb_stb = 0, wb_we = 0;
  reg [10:0] wb_adr = 0;
  reg [31:0] wb_dat_w = 0;
  reg [3:0] wb_sel = 4'hf;
  wire [31:0] wb_dat_r;
  wire wb_ack, wb_err, irq;

  always @(posedge clk) if (wb_ack || wb_err) {wb_cyc, wb_stb} <= 0;

  task attempt(input writing, input [12:0] offset, input [31:0] wdata, output [31:0] rdata, output failed);
    begin
      @(negedge clk) {wb_cyc, wb_stb, wb_we, wb_adr, wb_dat_w} = {2'b11, writing, offset[12:2], wdata};
      @(negedge clk);
      while (!wb_ack && !wb_err) @(negedge clk);
      {rdata, failed} = {wb_dat_r, wb_err};
    end
  endtask
