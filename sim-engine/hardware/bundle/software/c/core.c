/* Drives a core, or a multi-core, through its registers. */
#include "ladderscope.h"
#include "numbers.h"
/* <random> */
#include "random.h"
/* </random> */

enum { WINDOW = LADDERSCOPE_WINDOW_BYTES };

/* The jobs that the hardware holds, and why the last one did not get there, if it did not. */
static int jobs;
static ladderscope_outcome declined = LADDERSCOPE_POINT;

#ifdef LADDERSCOPE_RANDOMISED
/* The largest element of the field. */
static uint32_t largest[WORDS] = LADDERSCOPE_LARGEST_ELEMENT;
#endif

/* Fills a window with the bits of a number from bit `from` up. Those outside its words are zero. */
static void put(uint32_t window, const uint32_t *number, int words, int from) {
  for (int i = 0; i < LADDERSCOPE_SLOT_WORDS; i++) {
    uint32_t word = 0;
    for (int n = 0, bit = from + 32 * i; n < 32; n++, bit++) {
      if (bit >= 0 && bit < 32 * words) word |= (number[bit / 32] >> bit % 32 & 1) << n;
    }
    ladderscope_write(window + 4 * i, word);
  }
}

static int is_our_hardware(void) {
  return ladderscope_read(LADDERSCOPE_SIGNATURE) == LADDERSCOPE_SIGNATURE_VALUE &&
         ladderscope_read(LADDERSCOPE_ID) == LADDERSCOPE_ID_VALUE;
}

static void await_idle(void) {
  while (ladderscope_read(LADDERSCOPE_STATUS) & LADDERSCOPE_STATUS_BUSY) continue;
}

static void stop(uint32_t command) {
  jobs = 0;
  ladderscope_write(LADDERSCOPE_CONTROL, command);
  await_idle();
}

#ifdef LADDERSCOPE_INSTRUCTION
#include "loading.h"
#else
/* A multi-core has its program and its curve built in. */
static int is_loaded(void) { return 1; }
static int load(void) { return 0; }
static inline int has_own_curve(void) { return 1; }
#endif

int ladderscope_init(void) {
  if (!is_our_hardware()) return -1;
  stop(LADDERSCOPE_CONTROL_ABORT);
  ladderscope_write(LADDERSCOPE_INTERRUPT, LADDERSCOPE_INTERRUPT_ENABLE);
  return load();
}

void ladderscope_wipe(void) {
  if (is_our_hardware()) stop(LADDERSCOPE_CONTROL_WIPE);
}

/* Writes an input, unless it has more than `bits` bits. The core would refuse every task until that was rewritten. */
static void give(uint32_t window, const uint32_t *number, int bits) {
  if (declined == LADDERSCOPE_POINT && !fits(number, bits)) declined = LADDERSCOPE_REFUSED;
  if (declined == LADDERSCOPE_POINT) put(window, number, (bits + 31) / 32, 0);
}

#if defined(LADDERSCOPE_LAMBDA) || defined(LADDERSCOPE_BLIND)
/* The core asks for one before every run, though a verification has nothing to hide. */
static void give_random(uint32_t window, const uint32_t *most, int has_secret) {
  uint32_t number[WORDS] = {1};
  if (has_secret && !draw(number, most, WORDS)) declined = LADDERSCOPE_REFUSED;
  give(window, number, LADDERSCOPE_FIELD_BITS);
  clear(number, WORDS);
}
#endif

/* Sees whether the hardware can take a job, and tells it which task that is. */
static void begin(uint32_t task, int has_secret) {
  declined = is_our_hardware() && is_loaded() ? LADDERSCOPE_POINT : LADDERSCOPE_MISMATCH;
  if (declined != LADDERSCOPE_POINT) return;
  await_idle();
#ifdef LADDERSCOPE_TASK
  put(LADDERSCOPE_TASK, &task, 1, 0);
#endif
#ifdef LADDERSCOPE_RANDOMISED
  give_random(LADDERSCOPE_LAMBDA, largest, has_secret);
#endif
#ifdef LADDERSCOPE_BLIND
  give_random(LADDERSCOPE_BLIND, (const uint32_t[WORDS])LADDERSCOPE_LARGEST_BLIND, has_secret);
#endif
  (void)task, (void)has_secret;
}

static void go(void) {
  if (declined != LADDERSCOPE_POINT) return;
  ladderscope_write(LADDERSCOPE_CONTROL, LADDERSCOPE_CONTROL_START);
  jobs++;
}

/* Waits for the oldest job, and reads `count` numbers of `words` words each. The last job wipes. */
static ladderscope_outcome collect(uint32_t *const *results, int count, int words) {
  ladderscope_outcome outcome = declined;
  declined = LADDERSCOPE_POINT;
  if (outcome != LADDERSCOPE_POINT) {
    ladderscope_wipe();
    return outcome;
  }
  uint32_t status;
  while (!((status = ladderscope_read(LADDERSCOPE_STATUS)) & LADDERSCOPE_STATUS_DONE)) {
    ladderscope_await_interrupt();
  }
#ifdef LADDERSCOPE_STATUS_INFINITY
  if (status & LADDERSCOPE_STATUS_INFINITY) outcome = LADDERSCOPE_INFINITY;
  if (status & LADDERSCOPE_STATUS_REFUSED) outcome = LADDERSCOPE_REFUSED;
#endif
  for (int i = 0; outcome == LADDERSCOPE_POINT && i < count; i++) {
    for (int n = 0; n < words; n++) results[i][n] = ladderscope_read(LADDERSCOPE_FIRST_RESULT + WINDOW * i + 4 * n);
  }
  if (--jobs > 0) ladderscope_write(LADDERSCOPE_CONTROL, LADDERSCOPE_CONTROL_ACKNOWLEDGE);
  else stop(LADDERSCOPE_CONTROL_WIPE);
  return outcome;
}

/* <multiply ecdh ecdsa-verify> */
static void put_point(const ladderscope_point *point) {
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) {
    give(LADDERSCOPE_FIRST_POINT + WINDOW * i, point->coordinate[i], LADDERSCOPE_COORDINATE_BITS);
  }
}

/* </multiply ecdh ecdsa-verify> */
/* <multiply ecdh> */
static void start(uint32_t task, const uint32_t *scalar, const ladderscope_point *point) {
  begin(task, 1);
  if (declined == LADDERSCOPE_POINT && !fits(scalar, LADDERSCOPE_SCALAR_BITS)) declined = LADDERSCOPE_REFUSED;
  for (int i = 0; declined == LADDERSCOPE_POINT && i < LADDERSCOPE_SCALAR_SLOTS; i++) {
    put(LADDERSCOPE_SCALAR + WINDOW * i, scalar, LADDERSCOPE_SCALAR_WORDS, LADDERSCOPE_SLOT_BITS * i);
  }
  put_point(point);
  go();
}

/* </multiply ecdh> */
/* <multiply> */
void ladderscope_start(const uint32_t scalar[LADDERSCOPE_SCALAR_WORDS], const ladderscope_point *point) {
  start(LADDERSCOPE_TASK_MULTIPLY, scalar, point);
}

ladderscope_outcome ladderscope_finish(ladderscope_point *result) {
  uint32_t *coordinates[LADDERSCOPE_COORDINATES];
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) coordinates[i] = result->coordinate[i];
  return collect(coordinates, LADDERSCOPE_COORDINATES, WORDS);
}

ladderscope_outcome ladderscope_multiply(const uint32_t scalar[LADDERSCOPE_SCALAR_WORDS],
                                         const ladderscope_point *point, ladderscope_point *result) {
  ladderscope_start(scalar, point);
  return ladderscope_finish(result);
}

/* </multiply> */
/* <ecdh> */
static ladderscope_outcome agree(const uint32_t *secret, const ladderscope_point *peer, ladderscope_point *product) {
  uint32_t *const x = product->coordinate[0];
  start(LADDERSCOPE_TASK_ECDH, secret, peer);
  return collect(&x, 1, WORDS);
}

/* </ecdh> */
/* <exchange ecdh> */
#include "exchange.h"
/* </exchange ecdh> */
/* <ecdsa-sign ecdsa-verify ed25519-verify> */
#include "signatures.h"
/* </ecdsa-sign ecdsa-verify ed25519-verify> */
/* <exchange ecdh ecdsa-sign ecdsa-verify> */
#include "encodings.h"
/* </exchange ecdh ecdsa-sign ecdsa-verify> */
