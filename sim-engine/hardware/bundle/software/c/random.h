/* Part of ladderscope.c: random numbers. */
#if defined(__unix__) || defined(__APPLE__)
#include <stdio.h>

static int system_generator(uint32_t *words, size_t count) {
  FILE *file = fopen("/dev/urandom", "rb");
  /* A buffer would keep a copy. */
  const int filled = file && setvbuf(file, NULL, _IONBF, 0) == 0 && fread(words, 4, count, file) == count;
  if (file) fclose(file);
  return filled ? 0 : -1;
}

static ladderscope_generator *generator = system_generator;
#else
static ladderscope_generator *generator;
#endif

void ladderscope_use_generator(ladderscope_generator *own) { generator = own; }

/* Uniform from 1 to `largest`. Half of all tries succeed, so a generator that fails them all is stuck. */
static int draw(uint32_t *number, const uint32_t *largest, int words) {
  for (int tries = 0; tries < 128 && generator && generator(number, (size_t)words) == 0; tries++) {
    uint32_t mask = 0, any = 0, borrow = 0;
    for (int i = words - 1; i >= 0; i--) {
      mask = mask ? UINT32_MAX : largest[i];
      for (int shift = 1; shift < 32; shift *= 2) mask |= mask >> shift;
      any |= number[i] &= mask;
    }
    for (int i = 0; i < words; i++) borrow = (uint32_t)(((uint64_t)largest[i] - number[i] - borrow) >> 63);
    if (any && !borrow) return 1;
  }
  clear(number, words);
  return 0;
}
