/* Part of ladderscope.c: signatures. The core does all but the hashing. */
enum { NUMBER_WORDS = LADDERSCOPE_SCALAR_WORDS };

/* <ecdsa-verify ed25519-verify> */
static int verdict(void) {
  uint32_t valid = 0, *const results = &valid;
  return collect(&results, 1, 1) == LADDERSCOPE_POINT && valid == 1;
}

/* </ecdsa-verify ed25519-verify> */
/* <ecdsa-sign ecdsa-verify> */
/* FIPS 186 takes a digest's leftmost bits, as many as the order has. */
static void put_digest(const uint8_t *digest, size_t length) {
  uint32_t number[NUMBER_WORDS] = {0};
  const int bits = length > LADDERSCOPE_ORDER_BITS / 8 ? LADDERSCOPE_ORDER_BITS : 8 * (int)length;
  for (int i = 0; i < bits; i++) {
    const int to = bits - 1 - i;
    number[to / 32] |= (uint32_t)(digest[i / 8] >> (7 - i % 8) & 1) << to % 32;
  }
  give(LADDERSCOPE_DIGEST, number, LADDERSCOPE_ORDER_BITS);
}

/* </ecdsa-sign ecdsa-verify> */
/* <ecdsa-sign> */
int ladderscope_sign_with_nonce(const uint32_t key[LADDERSCOPE_SCALAR_WORDS], const uint32_t nonce[LADDERSCOPE_SCALAR_WORDS],
                                const uint8_t *digest, size_t length, ladderscope_signature *signature) {
  uint32_t *const results[2] = {signature->r, signature->s};
  begin(LADDERSCOPE_TASK_ECDSA_SIGN, 1);
  give(LADDERSCOPE_SCALAR, key, LADDERSCOPE_SCALAR_BITS);
  give(LADDERSCOPE_NONCE, nonce, LADDERSCOPE_SCALAR_BITS);
  put_digest(digest, length);
  go();
  for (int i = 0; i < 2; i++) clear(results[i], NUMBER_WORDS);
  return collect(results, 2, NUMBER_WORDS) == LADDERSCOPE_POINT ? 0 : -1;
}

int ladderscope_sign(const uint32_t key[LADDERSCOPE_SCALAR_WORDS], const uint8_t *digest, size_t length,
                     ladderscope_signature *signature) {
  uint32_t most[NUMBER_WORDS] = LADDERSCOPE_ORDER, nonce[NUMBER_WORDS];
  int outcome = -1;
  most[0]--; /* the order is odd */
  clear(signature->r, NUMBER_WORDS);
  clear(signature->s, NUMBER_WORDS);
  /* Only on a toy curve is a nonce ever likely to give r = 0 or s = 0. */
  for (int tries = LADDERSCOPE_ORDER_BITS < 64 ? 20 : 1; outcome != 0 && tries > 0 && draw(nonce, most, NUMBER_WORDS); tries--) {
    outcome = ladderscope_sign_with_nonce(key, nonce, digest, length, signature);
  }
  clear(nonce, NUMBER_WORDS);
  return outcome;
}

/* </ecdsa-sign> */
/* <ecdsa-verify> */
int ladderscope_verify(const ladderscope_point *key, const uint8_t *digest, size_t length,
                       const ladderscope_signature *signature) {
  begin(LADDERSCOPE_TASK_ECDSA_VERIFY, 0);
  put_point(key);
  put_digest(digest, length);
  give(LADDERSCOPE_SIG_R, signature->r, LADDERSCOPE_SCALAR_BITS);
  give(LADDERSCOPE_SIG_S, signature->s, LADDERSCOPE_SCALAR_BITS);
  go();
  return verdict();
}

/* </ecdsa-verify> */
/* <ed25519-verify> */
static void put_string(uint32_t window, const uint8_t *bytes) {
  uint32_t number[8] = {0};
  for (int i = 0; i < 32; i++) number[i / 4] |= (uint32_t)bytes[i] << 8 * (i % 4);
  give(window, number, 256);
}

int ladderscope_ed25519_verify(const uint8_t key[32], const uint8_t signature[64], const uint8_t hash[64]) {
  begin(LADDERSCOPE_TASK_ED25519_VERIFY, 0);
  put_string(LADDERSCOPE_PUBLIC, key);
  put_string(LADDERSCOPE_SIG_R, signature);
  put_string(LADDERSCOPE_SIG_S, signature + 32);
  put_string(LADDERSCOPE_HASH_LOW, hash);
  put_string(LADDERSCOPE_HASH_HIGH, hash + 32);
  go();
  return verdict();
}
/* </ed25519-verify> */
