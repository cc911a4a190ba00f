/* The program is in program.h, and the field operations that it calls in operations.h. */
#include "ladderscope.h"
#include "numbers.h"

/* Waits until the status bits in `busy` are clear, which takes at most `cycles`. */
static void await(uint32_t busy, uint32_t cycles) {
  if (LADDERSCOPE_WAIT == LADDERSCOPE_NOPS) {
    ladderscope_pause(cycles);
    return;
  }
  /* The last read may have found this result too, and taken its interrupt with it. */
  while (ladderscope_read(LADDERSCOPE_STATUS) & busy) {
    if (LADDERSCOPE_WAIT == LADDERSCOPE_INTERRUPT) ladderscope_await_interrupt();
  }
}

#include "operations.h"

/* <random> */
#include "random.h"

static const uint32_t largest[WORDS] = LADDERSCOPE_LARGEST_ELEMENT;
static uint32_t lambda[WORDS];

/* </random> */
static int is_our_hardware(void) { return ladderscope_read(LADDERSCOPE_SIGNATURE) == LADDERSCOPE_SIGNATURE_VALUE; }

void ladderscope_wipe(void) {
  clear_slots();
#ifdef LADDERSCOPE_RANDOMISED
  clear(lambda, WORDS);
#endif
  if (!is_our_hardware()) return;
  ladderscope_write(LADDERSCOPE_WIPE, 1);
  ladderscope_pause(LADDERSCOPE_WIPE_CYCLES);
}

/* The peripheral keeps no program and no constants. */
int ladderscope_init(void) {
  ladderscope_wipe();
  return is_our_hardware() ? 0 : -1;
}

/* The program sees only the bits of the field. It checks the rest itself. */
static int can_run(const uint32_t *scalar, const ladderscope_point *point) {
  int can = fits(scalar, LADDERSCOPE_SCALAR_BITS);
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) can &= fits(point->coordinate[i], LADDERSCOPE_FIELD_BITS);
#ifdef LADDERSCOPE_RANDOMISED
  can &= draw(lambda, largest, WORDS);
#endif
  return can;
}

/* Zeros follow the last bit. */
static inline int bit_at(const uint32_t *digits, int position) {
  return position < 0 ? 0 : digits[position / 32] >> position % 32 & 1;
}

/* A window's other bits, inverted if its first is 0. */
static inline int column_at(const uint32_t *digits, int position) {
  int column = 0;
  for (int i = 1; i <= LADDERSCOPE_TEETH; i++) column = column << 1 | (bit_at(digits, position - i) ^ bit_at(digits, position) ^ 1);
  return column;
}

static ladderscope_outcome run(const uint32_t *scalar, const ladderscope_point *point, ladderscope_point *result) {
  const uint32_t *digits = scalar;
  int position = 0, counter = 0, zero = 0;
#define BIT bit_at(digits, position)
#define COLUMN column_at(digits, position)
#include "program.h"
}

/* <ecdh> */
static ladderscope_outcome agree(const uint32_t *scalar, const ladderscope_point *point, ladderscope_point *result) {
/* </ecdh> */
/* <multiply> */
ladderscope_outcome ladderscope_multiply(const uint32_t scalar[LADDERSCOPE_SCALAR_WORDS],
                                         const ladderscope_point *point, ladderscope_point *result) {
/* </multiply> */
  ladderscope_outcome outcome = !is_our_hardware()     ? LADDERSCOPE_MISMATCH
                                : can_run(scalar, point) ? run(scalar, point, result)
                                                         : LADDERSCOPE_REFUSED;
#ifdef LADDERSCOPE_STATUS_REFUSED
  if (outcome != LADDERSCOPE_MISMATCH && (ladderscope_read(LADDERSCOPE_STATUS) & LADDERSCOPE_STATUS_REFUSED)) {
    outcome = LADDERSCOPE_REFUSED;
  }
#endif
  ladderscope_wipe();
  return outcome;
}
/* <exchange ecdh> */

static inline int has_own_curve(void) { return 1; }
#include "exchange.h"
#include "encodings.h"
/* </exchange ecdh> */
