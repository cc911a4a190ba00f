// Two ECP5 cells that Yosys's library leaves empty, in the one mode in which Yosys uses each for us.
// The test joins their single pins into buses.

// No register is switched on, and both factors are unsigned.
module multiplier_model (input [17:0] A, B, output [35:0] P);
  assign P = A * B;
endmodule

// 512 words of 36 bits. Port A writes, with its four lowest address bits as enables; port B reads.
module ram_model #(parameter [64*320-1:0] INITVAL = 0) (
    input CLKA, CEA, WEA, CLKB, CEB, RSTB,
    input [13:0] ADA, ADB,
    input [17:0] DIA, DIB,
    output reg [17:0] DOA = 0, DOB = 0
);
  wire [35:0] written = {DIB, DIA};
  reg [35:0] words[0:511];
  reg [64*320-1:0] contents = INITVAL;
  integer i;
  initial for (i = 0; i < 512; i = i + 1) words[i] = {contents[40*i+20+:18], contents[40*i+:18]};

  always @(posedge CLKA)
    for (i = 0; i < 4; i = i + 1) if (CEA && WEA && ADA[i]) words[ADA[13:5]][9*i+:9] <= written[9*i+:9];
  always @(posedge CLKB) if (RSTB || CEB) {DOB, DOA} <= RSTB ? 0 : words[ADB[13:5]];
endmodule
