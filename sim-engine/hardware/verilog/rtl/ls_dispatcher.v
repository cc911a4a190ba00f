// Takes jobs and gives them to the cores in turn. The cores are equally fast, so they finish in the
// same turn, and it is enough to count how many are taken.
module ls_dispatcher #(
    parameter CORES     = 11,
    parameter WIDTH     = 512,
    parameter CORE_BITS = $clog2(CORES + 1)  // derived
) (
    input  wire                 clk_i,
    input  wire                 rst_i,
    input  wire                 job_valid_i,
    output wire                 job_ready_o,
    input  wire [    WIDTH-1:0] job_i,
    input  wire                 hold_i,      // take no job
    input  wire                 free_i,      // the last job has reached its core
    output wire                 send_o,
    output reg  [    WIDTH-1:0] job_o,
    output reg  [CORE_BITS-1:0] core_o,
    input  wire                 released_i   // a core's result has been taken
);
  localparam LAST = CORES - 1;

  reg [CORE_BITS-1:0] taken_q;

  assign job_ready_o = !rst_i && !hold_i && free_i && taken_q != CORES[CORE_BITS-1:0];
  assign send_o = job_valid_i && job_ready_o;

  always @(posedge clk_i) begin
    // A job holds a scalar, so it is kept no longer than it is needed.
    if (send_o) job_o <= job_i;
    else if (free_i) job_o <= 0;
    if (rst_i) core_o <= LAST[CORE_BITS-1:0];
    else if (send_o) core_o <= core_o == LAST[CORE_BITS-1:0] ? 0 : core_o + 1'b1;
    if (rst_i) taken_q <= 0;
    else if (send_o != released_i) taken_q <= send_o ? taken_q + 1'b1 : taken_q - 1'b1;
  end
endmodule
