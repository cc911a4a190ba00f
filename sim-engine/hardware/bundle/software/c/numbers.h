/* Part of ladderscope.c: what it asks of numbers. None of this branches on a value. */
enum { WORDS = LADDERSCOPE_WORDS };

/* Whether a number has no more than `bits` bits, in as many words as those take. */
static inline int fits(const uint32_t *number, int bits) {
  return bits % 32 == 0 || number[bits / 32] >> bits % 32 == 0;
}

static inline int is_zero(const uint32_t *x) {
  uint32_t any = 0;
  for (int i = 0; i < WORDS; i++) any |= x[i];
  return any == 0;
}

/* difference = x - y; returns the borrow. */
static inline uint32_t subtract(uint32_t *difference, const uint32_t *x, const uint32_t *y) {
  uint32_t borrow = 0;
  for (int i = 0; i < WORDS; i++) {
    const uint64_t word = (uint64_t)x[i] - y[i] - borrow;
    difference[i] = (uint32_t)word;
    borrow = (uint32_t)(word >> 63);
  }
  return borrow;
}

/* No compiler may leave these stores out. */
static inline void clear(volatile uint32_t *number, int words) {
  for (int i = 0; i < words; i++) number[i] = 0;
}
