// One or two digit-serial multipliers behind two operand registers, on APB with no wait states.
// A multiplier copies both registers as it starts, so the next operands can be written at once.
//
// Writing B's last word at STARTS above its address starts the first multiplier, and A's the second.
// Only the address bits that tell the registers apart are decoded.
// irq_o rises with a product, and falls when the status is read.
// A reset, or a write to WIPE, clears every register that holds an operand or a product.
module ls_apb_multipliers #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0},
    parameter                D         = 16,
    parameter                COUNT     = 1,
    parameter [12:0] A = 13'h0, B = 13'h80, STARTS = 13'h100,
    parameter [12:0] PRODUCT = 13'h200, SECOND_PRODUCT = 13'h280, STATUS = 13'h300,
    parameter [12:0] WIPE = 13'h304, SIGNATURE = 13'h4,
    parameter [31:0] SIGNATURE_VALUE = 0
) (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        psel_i,
    input  wire        penable_i,
    input  wire        pwrite_i,
    input  wire [12:0] paddr_i,
    input  wire [31:0] pwdata_i,
    output wire [31:0] prdata_o,
    output reg         irq_o
);
  localparam WORDS = (M + 31) / 32;

  wire [4:0] word = paddr_i[6:2];
  wire second = (paddr_i & (A ^ B)) == B, second_product = (paddr_i & SECOND_PRODUCT) == SECOND_PRODUCT;
  wire starts = (paddr_i & STARTS) == STARTS, results = (paddr_i & PRODUCT) == PRODUCT;
  wire at_status = (paddr_i & STATUS) == STATUS;
  wire writing = psel_i && penable_i && pwrite_i && !results;
  wire reading_status = psel_i && penable_i && !pwrite_i && at_status;
  wire wipe = rst_i || (psel_i && penable_i && pwrite_i && paddr_i == WIPE);

  reg wiped_q;  // the arrays now load the zeros
  reg [32*WORDS-1:0] a_q, b_q;
  wire unused_above = ^{a_q, b_q};
  wire [1:0] busy, storing;
  wire [31:0] product_word[0:1];

  assign prdata_o = at_status ? {30'd0, busy}
      : paddr_i == SIGNATURE ? SIGNATURE_VALUE : product_word[second_product];

  always @(posedge clk_i) wiped_q <= wipe;
  always @(posedge clk_i) irq_o <= !wipe && (storing != 0 || (irq_o && !reading_status));

  genvar i;
  generate
    for (i = 0; i < WORDS; i = i + 1) begin : g_word
      always @(posedge clk_i) begin
        if (writing && word == i && !second) a_q[32*i+:32] <= pwdata_i;
        if (writing && word == i && second) b_q[32*i+:32] <= pwdata_i;
        if (wipe) {a_q[32*i+:32], b_q[32*i+:32]} <= 0;
      end
    end

    for (i = 0; i < 2; i = i + 1) begin : g_multiplier
      if (i < COUNT) begin : g_present
        reg loading_q, stepping_q, storing_q;
        reg [M-1:0] product_q;
        wire [M-1:0] product;
        wire last;
        wire [1023:0] words = {{(1024 - M) {1'b0}}, product_q};

        ls_digit_array #(
            .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .D(D)
        ) u_array (
            .clk_i    (clk_i),
            .load_a_i (loading_q || wiped_q),
            .load_b_i (loading_q || wiped_q),
            .step_i   (stepping_q),
            .a_i      (a_q[M-1:0]),
            .b_i      (b_q[M-1:0]),
            .last_o   (last),
            .product_o(product)
        );

        assign busy[i] = loading_q || stepping_q || storing_q;
        assign storing[i] = storing_q;
        assign product_word[i] = words[32*word+:32];

        always @(posedge clk_i) begin
          loading_q <= writing && starts && second == (i == 0);
          stepping_q <= loading_q || (stepping_q && !last);
          storing_q <= stepping_q && last;
          if (storing_q) product_q <= product;
          if (wipe) {loading_q, stepping_q, storing_q, product_q} <= 0;
        end
      end else begin : g_absent
        assign {busy[i], storing[i], product_word[i]} = 0;
      end
    end
  endgenerate
endmodule
