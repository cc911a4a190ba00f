// a * b in GF(2^M), without a clock: Karatsuba's product, and a reduction.
module ls_parallel_multiplier #(
    parameter                M         = 191,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd9, 16'd0}
) (
    input  wire [M-1:0] a_i,
    input  wire [M-1:0] b_i,
    output wire [M-1:0] result_o
);
  wire [2*M-1:0] product;

  ls_karatsuba #(
      .N(M)
  ) u_product (
      .a_i      (a_i),
      .b_i      (b_i),
      .product_o(product)
  );

  ls_reduce #(
      .M(M), .TERMS(TERMS), .EXPONENTS(EXPONENTS), .WIDTH(2 * M)
  ) u_reduce (
      .wide_i   (product),
      .reduced_o(result_o)
  );
endmodule
