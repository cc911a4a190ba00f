/* Values live in the peripheral's RAM, and each operation is a command. */
static void clear_slots(void) {}

static uint32_t word_of(int slot, int word) {
  return LADDERSCOPE_RAM + LADDERSCOPE_SLOT_BYTES * slot + 4 * word;
}

static void put(int slot, const uint32_t *value) {
  for (int i = 0; i < WORDS; i++) ladderscope_write(word_of(slot, i), value[i]);
}

static void get(int slot, uint32_t *value) {
  for (int i = 0; i < WORDS; i++) value[i] = ladderscope_read(word_of(slot, i));
}

static void command(uint32_t address, uint32_t code, int result, int a, int b, uint32_t cycles) {
  ladderscope_write(address, code << 24 | result << 16 | b << 8 | a);
  if (cycles > 0) await(LADDERSCOPE_STATUS_BUSY, cycles);
}

static void mul(int result, int a, int b) {
  command(LADDERSCOPE_COMMAND, LADDERSCOPE_MUL, result, a, b, LADDERSCOPE_MUL_CYCLES);
}

static void sqr(int result, int a) {
  command(LADDERSCOPE_COMMAND, LADDERSCOPE_SQR, result, a, 0, LADDERSCOPE_SQR_CYCLES);
}

static void add(int result, int a, int b) {
  command(LADDERSCOPE_COMMAND, LADDERSCOPE_ADD, result, a, b, LADDERSCOPE_ADD_CYCLES);
}

static void copy(int result, int a) {
  command(LADDERSCOPE_COMMAND, LADDERSCOPE_COPY, result, a, 0, LADDERSCOPE_COPY_CYCLES);
}

static int test(int a) {
  command(LADDERSCOPE_COMMAND, LADDERSCOPE_TEST, 0, a, 0, LADDERSCOPE_TEST_CYCLES);
  return (ladderscope_read(LADDERSCOPE_STATUS) & LADDERSCOPE_STATUS_ZERO) != 0;
}

#if LADDERSCOPE_MULTIPLIERS > 1
/* a * b and c * d. If b is c, it is read once. */
static void mul_pair(int first, int a, int b, int second, int c, int d) {
  const int shared = b == c;
  command(LADDERSCOPE_PARTNER, LADDERSCOPE_MUL, second, c, d, 0);
  command(shared ? LADDERSCOPE_SHARED_PAIR : LADDERSCOPE_PAIR, LADDERSCOPE_MUL, first, a, b,
          LADDERSCOPE_MUL_CYCLES + (shared ? LADDERSCOPE_SHARED_DELAY : LADDERSCOPE_PAIR_DELAY));
}
#endif
