/* Runs each of the core's tasks once. The secrets are fixed so that the answers can be checked. Real
   ones come from a random source. */
#include <stdio.h>
#include <string.h>

#include "ladderscope.h"

static int report(const char *what, int right) {
  printf("%-44s %s\n", what, right ? "yes" : "NO");
  return right;
}

int main(void) {
  int right = ladderscope_init() == 0;
  if (!right) {
    puts("This is not the hardware that the driver was generated for.");
    return 1;
  }
  /* <multiply> */
  {
    static const uint32_t first[] = LADDERSCOPE_EXAMPLE_FIRST, second[] = LADDERSCOPE_EXAMPLE_SECOND;
    static const ladderscope_point base = LADDERSCOPE_BASE_POINT, expected = LADDERSCOPE_EXAMPLE_PRODUCT;
    ladderscope_point once, twice;
    right &= report("Two multiplications give the expected point",
                    ladderscope_multiply(second, &base, &once) == LADDERSCOPE_POINT &&
                        ladderscope_multiply(first, &once, &twice) == LADDERSCOPE_POINT &&
                        memcmp(&twice, &expected, sizeof twice) == 0);
  }
  /* </multiply> */
  /* <ecdh> */
  {
    static const uint32_t secret[] = LADDERSCOPE_EXAMPLE_SECRET, expected[] = LADDERSCOPE_EXAMPLE_SHARED;
    static const ladderscope_point peer = LADDERSCOPE_BASE_POINT;
    uint32_t shared[LADDERSCOPE_WORDS];
    right &= report("The exchange gives the expected secret",
                    ladderscope_exchange(secret, &peer, shared) == 0 && memcmp(shared, expected, sizeof shared) == 0);
  }
  /* </ecdh> */
  /* <ecdsa-sign> */
  {
    static const uint32_t key[] = LADDERSCOPE_EXAMPLE_KEY, nonce[] = LADDERSCOPE_EXAMPLE_NONCE;
    static const uint8_t digest[] = LADDERSCOPE_EXAMPLE_DIGEST;
    static const ladderscope_signature expected = LADDERSCOPE_EXAMPLE_SIGNATURE;
    ladderscope_signature signature;
    right &= report("The signature is the expected one",
                    ladderscope_sign_with_nonce(key, nonce, digest, sizeof digest, &signature) == 0 &&
                        memcmp(&signature, &expected, sizeof signature) == 0);
  }
  /* </ecdsa-sign> */
  /* <ecdsa-verify> */
  {
    static const ladderscope_point key = LADDERSCOPE_EXAMPLE_PUBLIC;
    static const uint8_t digest[] = LADDERSCOPE_EXAMPLE_DIGEST;
    ladderscope_signature signature = LADDERSCOPE_EXAMPLE_SIGNATURE;
    right &= report("A good signature is accepted", ladderscope_verify(&key, digest, sizeof digest, &signature));
    signature.s[0] ^= 1;
    right &= report("With one bit changed, it is rejected", !ladderscope_verify(&key, digest, sizeof digest, &signature));
  }
  /* </ecdsa-verify> */
  /* <ed25519-verify> */
  {
    static const uint8_t key[] = LADDERSCOPE_EXAMPLE_PUBLIC, hash[] = LADDERSCOPE_EXAMPLE_HASH;
    uint8_t signature[] = LADDERSCOPE_EXAMPLE_SIGNATURE;
    right &= report("A good signature is accepted", ladderscope_ed25519_verify(key, signature, hash));
    signature[32] ^= 1;
    right &= report("With one bit changed, it is rejected", !ladderscope_ed25519_verify(key, signature, hash));
  }
  /* </ed25519-verify> */
  puts(right ? "PASS" : "FAIL");
  return !right;
}
