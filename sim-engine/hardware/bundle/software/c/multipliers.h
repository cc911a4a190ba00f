/* Values live here. Products go to the peripheral, and everything else is done in software. */
static uint32_t slots[LADDERSCOPE_SLOTS][WORDS];

static void clear_slots(void) {
  for (int slot = 0; slot < LADDERSCOPE_SLOTS; slot++) clear(slots[slot], WORDS);
}

static void put(int slot, const uint32_t *value) {
  for (int i = 0; i < WORDS; i++) slots[slot][i] = value[i];
}

static void get(int slot, uint32_t *value) {
  for (int i = 0; i < WORDS; i++) value[i] = slots[slot][i];
}

static void copy(int result, int a) { put(result, slots[a]); }

static void add(int result, int a, int b) {
  for (int i = 0; i < WORDS; i++) slots[result][i] = slots[a][i] ^ slots[b][i];
}

static int test(int a) { return is_zero(slots[a]); }

/* The last word goes to the window at `last`, where it may start a multiplier. */
static void send(uint32_t base, int slot, uint32_t last) {
  for (int i = 0; i < WORDS; i++) {
    ladderscope_write((i == WORDS - 1 ? last : base) + 4 * i, slots[slot][i]);
  }
}

static void fetch(uint32_t base, int slot, uint32_t busy) {
  await(busy, LADDERSCOPE_PRODUCT_CYCLES);
  for (int i = 0; i < WORDS; i++) slots[slot][i] = ladderscope_read(base + 4 * i);
}

static void mul(int result, int a, int b) {
  send(LADDERSCOPE_A, a, LADDERSCOPE_A);
  send(LADDERSCOPE_B, b, LADDERSCOPE_B_START);
  fetch(LADDERSCOPE_PRODUCT, result, LADDERSCOPE_STATUS_BUSY);
}

#if LADDERSCOPE_MULTIPLIERS > 1
/* a * b and c * d. If b is c, it is sent once. */
static void mul_pair(int first, int a, int b, int second, int c, int d) {
  send(LADDERSCOPE_A, a, LADDERSCOPE_A);
  send(LADDERSCOPE_B, b, LADDERSCOPE_B_START);
  if (c != b) send(LADDERSCOPE_B, c, LADDERSCOPE_B);
  send(LADDERSCOPE_A, d, LADDERSCOPE_A_START);
  fetch(LADDERSCOPE_PRODUCT, first, LADDERSCOPE_STATUS_BUSY);
  fetch(LADDERSCOPE_SECOND_PRODUCT, second, LADDERSCOPE_STATUS_SECOND_BUSY);
}
#endif
