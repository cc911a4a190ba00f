/* Part of example.c. */
/* A randomised core needs a fresh factor for each run. Without an operating system, use your own generator. */
static inline int randomise(void) {
#ifdef LADDERSCOPE_RANDOMISED
  FILE *generator = fopen("/dev/urandom", "rb");
  uint32_t lambda[LADDERSCOPE_WORDS];
  int taken = 0;
  while (!taken && generator && fread(lambda, sizeof lambda, 1, generator) == 1) {
    lambda[LADDERSCOPE_WORDS - 1] >>= 32 * LADDERSCOPE_WORDS - LADDERSCOPE_FIELD_BITS;
    taken = ladderscope_randomise(lambda) == 0;
  }
  if (generator) fclose(generator);
  if (!taken) puts("/dev/urandom gives no random numbers.");
  return taken;
#else
  return 1;
#endif
}
