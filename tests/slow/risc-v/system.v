// A PicoRV32 with 64 kB of RAM, a console, a source of random words, and the core on APB.
module system;
  reg clk = 0;
  reg [3:0] age = 0;
  wire rst = !age[3];
  always #1 clk = !clk;
  always @(posedge clk) if (rst) age <= age + 1;

  wire valid, trap, pready, pslverr;
  wire [31:0] address, wdata, prdata;
  wire [3:0] strobes;
  reg answered = 0, penable = 0;
  reg [31:0] rdata;
  wire psel = valid && address[31:16] == 16'h43c0;

  picorv32 u_cpu (
      .clk(clk), .resetn(!rst), .trap(trap),
      .mem_valid(valid), .mem_addr(address), .mem_wdata(wdata), .mem_wstrb(strobes),
      .mem_ready(psel ? penable && pready : answered), .mem_rdata(psel ? prdata : rdata)
  );

  ladderscope_apb #(.PROGRAM_FILE("rtl/microcode.hex")) u_core (
      .clk_i(clk), .rst_i(rst), .psel_i(psel), .penable_i(penable), .pwrite_i(|strobes), .paddr_i(address[12:0]),
      .pwdata_i(wdata), .prdata_o(prdata), .pready_o(pready), .pslverr_o(pslverr)
  );

  reg [7:0] ram[0:65535];
  initial $readmemh("firmware.hex", ram);

  integer i, cycles = 0;
  always @(posedge clk) begin
    cycles <= cycles + 1;
    penable <= psel && !(penable && pready);
    answered <= valid && !psel && !answered;
    if (valid && !psel && !answered) begin
      if (address == 32'h1000_0000) $write("%c", wdata[7:0]);
      else if (address == 32'h1000_0004) rdata <= $urandom;
      else if (address == 32'h1000_0008) $finish(0);
      else for (i = 0; i < 4; i = i + 1) begin
        rdata[8*i+:8] <= ram[address[15:0]+i];
        if (strobes[i]) ram[address[15:0]+i] <= wdata[8*i+:8];
      end
    end
    if (trap || (penable && pready && pslverr) || cycles > 20_000_000) $fatal(1, "The CPU stopped at %h.", address);
  end
endmodule
