/* Part of ladderscope.c: the constants, the program, and other curves. */
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* The label of the constants that this driver expects: its own, or those of the curve that it loaded. */
static uint32_t constant_label = LADDERSCOPE_OWN_CONSTANT_LABEL;

static int locked(void) { return (ladderscope_read(LADDERSCOPE_STATUS) & LADDERSCOPE_STATUS_LOCKED) != 0; }
static int has_program(void) { return ladderscope_read(LADDERSCOPE_PROGRAM_LABEL) == LADDERSCOPE_PROGRAM_LABEL_VALUE; }
static int has_constants(void) { return ladderscope_read(LADDERSCOPE_CONSTANT_LABEL) == constant_label; }
static inline int has_own_curve(void) { return constant_label == LADDERSCOPE_OWN_CONSTANT_LABEL; }
static int is_loaded(void) { return has_program() && has_constants(); }

static void put_constant(uint32_t slot, const uint32_t *number, int words, int from) {
  ladderscope_write(LADDERSCOPE_INDEX, slot);
  put(LADDERSCOPE_CONSTANT, number, words, from);
}

int ladderscope_upload(void) {
  static const uint32_t program[][LADDERSCOPE_INSTRUCTION_WORDS] = {
#include "program.h"
  };
  if (!is_our_hardware() || locked()) return -1;
  const int had_constants = has_constants();
  stop(LADDERSCOPE_CONTROL_WIPE);
  for (unsigned address = 0; address < COUNT(program); address++) {
    ladderscope_write(LADDERSCOPE_INDEX, address);
    for (int i = 0; i < LADDERSCOPE_INSTRUCTION_WORDS; i++) {
      ladderscope_write(LADDERSCOPE_INSTRUCTION + 4 * i, program[address][i]);
    }
  }
  ladderscope_write(LADDERSCOPE_PROGRAM_LABEL, LADDERSCOPE_PROGRAM_LABEL_VALUE);
  if (had_constants) ladderscope_write(LADDERSCOPE_CONSTANT_LABEL, constant_label);
  return 0;
}

/* Loads what the core lacks of this driver's program and constants. */
static int load(void) {
  static const struct {
    uint32_t slot, value[LADDERSCOPE_SLOT_WORDS];
  } constants[] = LADDERSCOPE_CONSTANTS;
  constant_label = LADDERSCOPE_OWN_CONSTANT_LABEL;
#ifdef LADDERSCOPE_RANDOMISED
  static const uint32_t own_largest[WORDS] = LADDERSCOPE_LARGEST_ELEMENT;
  for (int i = 0; i < WORDS; i++) largest[i] = own_largest[i];
#endif
  if (!has_program() && ladderscope_upload() != 0) return -1;
  if (has_constants()) return 0;
  if (locked()) return -1;
  for (unsigned i = 0; i < COUNT(constants); i++) {
    put_constant(constants[i].slot, constants[i].value, LADDERSCOPE_SLOT_WORDS, 0);
  }
  ladderscope_write(LADDERSCOPE_CONSTANT_LABEL, constant_label);
  return 0;
}

#ifdef LADDERSCOPE_CURVE_RULES
/* FNV-1a over the words of p, a and b, as in device.py. It is odd, since 0 is no label. */
static uint32_t label_of(const uint32_t *p, const uint32_t *a, const uint32_t *b) {
  uint32_t label = 0x811c9dc5;
  for (int i = 0; i < 3 * WORDS; i++) {
    const uint32_t word = (i < WORDS ? p : i < 2 * WORDS ? a : b)[i % WORDS];
    for (int shift = 0; shift < 32; shift += 8) label = (label ^ (word >> shift & 0xff)) * 0x01000193;
  }
  return label | 1;
}

/* result = x * 2^count mod p */
static void doubled(uint32_t *result, const uint32_t *x, int count, const uint32_t *p) {
  for (int i = 0; i < WORDS; i++) result[i] = x[i];
  while (count-- > 0) {
    uint32_t reduced[WORDS];
    const uint32_t carry = result[WORDS - 1] >> 31;
    for (int i = WORDS - 1; i >= 0; i--) result[i] = result[i] << 1 | (i > 0 ? result[i - 1] >> 31 : 0);
    if (subtract(reduced, result, p) > carry) continue;
    for (int i = 0; i < WORDS; i++) result[i] = reduced[i];
  }
}

int ladderscope_load_curve(const uint32_t p[LADDERSCOPE_WORDS], const uint32_t a[LADDERSCOPE_WORDS],
                           const uint32_t b[LADDERSCOPE_WORDS]) {
  enum rule { PRIME, INVERSE, EXPONENT, ONE, A, B };
  static const struct {
    uint32_t slot;
    enum rule rule;
    int bits;
  } rules[] = LADDERSCOPE_CURVE_RULES;
  static const uint32_t one[WORDS] = {1}, two[WORDS] = {2};
  uint32_t value[WORDS];
  if (p[0] % 2 == 0 || !fits(p, LADDERSCOPE_FIELD_BITS) || !subtract(value, a, p) || !subtract(value, b, p)) return -1;
  if (!is_our_hardware() || (!has_program() && ladderscope_upload() != 0)) return -1;
  const uint32_t label = label_of(p, a, b);
  const int has_curve = ladderscope_read(LADDERSCOPE_CONSTANT_LABEL) == label;
  if (!has_curve && locked()) return -1;
  constant_label = label;
#ifdef LADDERSCOPE_RANDOMISED
  subtract(largest, p, one);
#endif
  if (has_curve) return 0;
  stop(LADDERSCOPE_CONTROL_WIPE);
  for (unsigned i = 0; i < COUNT(rules); i++) {
    const enum rule rule = rules[i].rule;
    const int bits = rules[i].bits;
    clear(value, WORDS);
    if (rule == PRIME) {
      doubled(value, p, 0, p);
    } else if (rule == INVERSE) { /* -1/p mod 2^bits. Each of Newton's steps doubles the right bits. */
      uint32_t inverse = 1;
      for (int step = 0; step < 5; step++) inverse *= 2 - p[0] * inverse;
      value[0] = (0 - inverse) & UINT32_MAX >> (32 - bits);
    } else if (rule == EXPONENT) { /* p - 2, from a bit up */
      subtract(value, p, two);
    } else {
      doubled(value, rule == ONE ? one : rule == A ? a : b, bits, p);
    }
    put_constant(rules[i].slot, value, WORDS, rule == EXPONENT ? bits : 0);
  }
  ladderscope_write(LADDERSCOPE_CONSTANT_LABEL, label);
  return 0;
}
#endif
