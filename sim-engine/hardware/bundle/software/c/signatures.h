/* Part of ladderscope.c: signatures. The core does all but the hashing. */
enum { NUMBER_WORDS = LADDERSCOPE_SCALAR_WORDS };

/* <ecdsa-verify ed25519-verify> */
/* A randomised core asks for a factor before every run, though a verification has nothing to hide. */
static int begin_verifying(uint32_t task) {
  if (!begin(task)) return 0;
#ifdef LADDERSCOPE_RANDOMISED
  static const uint32_t one[WORDS] = {1};
  ladderscope_randomise(one);
#endif
  return 1;
}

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
  put(LADDERSCOPE_DIGEST, number, NUMBER_WORDS, 0);
}

static uint8_t byte_of(const uint32_t *number, int i) { return i < 4 * NUMBER_WORDS ? number[i / 4] >> 8 * (i % 4) & 0xff : 0; }

size_t ladderscope_write_der(const ladderscope_signature *signature, uint8_t der[LADDERSCOPE_DER_BYTES]) {
  const uint32_t *const numbers[2] = {signature->r, signature->s};
  int lengths[2], total = 4;
  for (int n = 0; n < 2; n++) {
    int length = 4 * NUMBER_WORDS + 1;
    while (length > 1 && byte_of(numbers[n], length - 1) == 0 && byte_of(numbers[n], length - 2) < 0x80) length--;
    total += lengths[n] = length;
  }
  size_t at = 0;
  der[at++] = 0x30;
  if (total >= 0x80) der[at++] = 0x81;
  der[at++] = (uint8_t)total;
  for (int n = 0; n < 2; n++) {
    der[at++] = 0x02;
    der[at++] = (uint8_t)lengths[n];
    for (int i = lengths[n] - 1; i >= 0; i--) der[at++] = byte_of(numbers[n], i);
  }
  return at;
}

/* It reads loosely, and then sees that writing gives the same bytes: DER has only one way. */
int ladderscope_read_der(const uint8_t *der, size_t length, ladderscope_signature *signature) {
  uint32_t *const numbers[2] = {signature->r, signature->s};
  uint8_t again[LADDERSCOPE_DER_BYTES];
  size_t at = length > 1 && der[1] == 0x81 ? 3 : 2;
  for (int n = 0; n < 2; n++) {
    if (at + 2 > length || der[at + 1] > length - at - 2) return -1;
    const int count = der[at + 1];
    at += 2 + (size_t)count;
    for (int i = 0; i < NUMBER_WORDS; i++) numbers[n][i] = 0;
    for (int i = 0; i < count && i < 4 * NUMBER_WORDS; i++) numbers[n][i / 4] |= (uint32_t)der[at - 1 - i] << 8 * (i % 4);
  }
  if (ladderscope_write_der(signature, again) != length) return -1;
  for (size_t i = 0; i < length; i++) {
    if (again[i] != der[i]) return -1;
  }
  return 0;
}

/* </ecdsa-sign ecdsa-verify> */
/* <ecdsa-sign> */
int ladderscope_sign(const uint32_t key[LADDERSCOPE_SCALAR_WORDS], const uint32_t nonce[LADDERSCOPE_SCALAR_WORDS],
                     const uint8_t *digest, size_t length, ladderscope_signature *signature) {
  uint32_t *const results[2] = {signature->r, signature->s};
  for (int i = 0; i < NUMBER_WORDS; i++) signature->r[i] = signature->s[i] = 0;
  if (begin(LADDERSCOPE_TASK_ECDSA_SIGN)) {
    put(LADDERSCOPE_SCALAR, key, NUMBER_WORDS, 0);
    put(LADDERSCOPE_NONCE, nonce, NUMBER_WORDS, 0);
    put_digest(digest, length);
    go();
  }
  return collect(results, 2, NUMBER_WORDS) == LADDERSCOPE_POINT ? 0 : -1;
}

/* </ecdsa-sign> */
/* <ecdsa-verify> */
int ladderscope_verify(const ladderscope_point *key, const uint8_t *digest, size_t length,
                       const ladderscope_signature *signature) {
  if (begin_verifying(LADDERSCOPE_TASK_ECDSA_VERIFY)) {
    put_point(key);
    put_digest(digest, length);
    put(LADDERSCOPE_SIG_R, signature->r, NUMBER_WORDS, 0);
    put(LADDERSCOPE_SIG_S, signature->s, NUMBER_WORDS, 0);
    go();
  }
  return verdict();
}

/* </ecdsa-verify> */
/* <ed25519-verify> */
static void put_string(uint32_t window, const uint8_t *bytes) {
  uint32_t number[8] = {0};
  for (int i = 0; i < 32; i++) number[i / 4] |= (uint32_t)bytes[i] << 8 * (i % 4);
  put(window, number, 8, 0);
}

int ladderscope_ed25519_verify(const uint8_t key[32], const uint8_t signature[64], const uint8_t hash[64]) {
  if (begin_verifying(LADDERSCOPE_TASK_ED25519_VERIFY)) {
    put_string(LADDERSCOPE_PUBLIC, key);
    put_string(LADDERSCOPE_SIG_R, signature);
    put_string(LADDERSCOPE_SIG_S, signature + 32);
    put_string(LADDERSCOPE_HASH_LOW, hash);
    put_string(LADDERSCOPE_HASH_HIGH, hash + 32);
    go();
  }
  return verdict();
}
/* </ed25519-verify> */
