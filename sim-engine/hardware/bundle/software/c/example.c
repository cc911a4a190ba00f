/* <exchange> */
/* A Diffie-Hellman exchange, with both sides on the same hardware. The secrets are fixed so that the
   answer can be checked. Real ones come from a random source. */
/* </exchange> */
/* <variable-time> */
/* Multiplies by two public scalars in turn, and checks the product. The time that this core takes
   depends on the scalar, so it must not be given a secret one. */
/* </variable-time> */
#include <stdio.h>
#include <string.h>

#include "ladderscope.h"

static const ladderscope_point base = LADDERSCOPE_BASE_POINT, expected = LADDERSCOPE_EXAMPLE_PRODUCT;
static const uint32_t first[LADDERSCOPE_SCALAR_WORDS] = LADDERSCOPE_EXAMPLE_FIRST;
static const uint32_t second[LADDERSCOPE_SCALAR_WORDS] = LADDERSCOPE_EXAMPLE_SECOND;

static void print(char separator, const uint32_t *number) {
  putchar(separator);
  for (int n = LADDERSCOPE_WORDS - 1; n >= 0; n--) printf("%08lx", (unsigned long)number[n]);
}

static int multiply(const char *name, const uint32_t *scalar, const ladderscope_point *point, ladderscope_point *result) {
  if (ladderscope_multiply(scalar, point, result) != LADDERSCOPE_POINT) return 0;
  printf("%-20s", name);
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) print(i > 0 ? ',' : ' ', result->coordinate[i]);
  putchar('\n');
  return 1;
}

/* <exchange> */
static int agrees(const char *name, const uint32_t *secret, const ladderscope_point *peer) {
  uint32_t shared[LADDERSCOPE_WORDS];
  if (ladderscope_exchange(secret, peer, shared) != 0) return 0;
  printf("%-20s", name);
  print(' ', shared);
  putchar('\n');
  return memcmp(shared, expected.coordinate[0], sizeof shared) == 0;
}

/* </exchange> */
int main(void) {
  if (ladderscope_init() != 0) {
    puts("This is not the hardware that the driver was generated for.");
    return 1;
  }
  /* <exchange> */
  ladderscope_point alice, bob;
  const int right = multiply("Alice sends", first, &base, &alice) && multiply("Bob sends", second, &base, &bob) &&
                    agrees("Alice arrives at", first, &bob) && agrees("Bob arrives at", second, &alice);
  puts(right ? "PASS: both have the expected secret" : "FAIL");
  /* </exchange> */
  /* <variable-time> */
  ladderscope_point once, twice;
  const int right = multiply("b G", second, &base, &once) && multiply("a b G", first, &once, &twice) &&
                    memcmp(&twice, &expected, sizeof expected) == 0;
  puts(right ? "PASS: the product is the expected one" : "FAIL");
  /* </variable-time> */
  return !right;
}
