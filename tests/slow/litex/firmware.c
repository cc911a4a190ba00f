/* Drives the bundle's unchanged driver from the SoC's processor, with the keys in keys.h. */
#include "keys.h"
#include "ladderscope.h"

#define CSR(address) (*(volatile uint32_t *)(address))
#define TEXT(value) #value
#define STRING(value) TEXT(value)

/* The compiler may call these, and there is no C library. */
void *memset(void *to, int value, size_t length) {
  for (volatile char *at = to; length--;) *at++ = value;
  return to;
}

void *memcpy(void *to, const void *from, size_t length) {
  for (size_t i = 0; i < length; i++) ((volatile char *)to)[i] = ((const char *)from)[i];
  return to;
}

static void put(char letter) {
  while (CSR(UART_FULL)) {}
  CSR(UART) = letter;
}

static void show(const char *label, const uint32_t *words, int count) {
  while (*label) put(*label++);
  put(' ');
  for (int i = 8 * count - 1; i >= 0; i--) put("0123456789abcdef"[words[i / 8] >> 4 * (i % 8) & 15]);
  put('\n');
}

static void show_word(const char *label, uint32_t word) { show(label, &word, 1); }

/* The VexRiscv's own registers for the interrupts that are let through, and for those that wait. */
static uint32_t interrupt(void) {
  uint32_t pending;
  __asm__ volatile("csrw 0xbc0, %1; csrr %0, 0xfc0" : "=r"(pending) : "r"(1u << INTERRUPT));
  return pending >> INTERRUPT & 1;
}

/* Fit for a test alone. */
static int count_up(uint32_t *words, size_t count) {
  static uint32_t state;
  while (count--) *words++ = state += 0x9e3779b9;
  return 0;
}

void run(void) {
  extern char data_start[], data_end[], data_image[];
  memcpy(data_start, data_image, data_end - data_start);

  uint32_t secret[LADDERSCOPE_SCALAR_WORDS], shared[LADDERSCOPE_WORDS];
  ladderscope_point peer;
  ladderscope_use_generator(count_up);
  show_word("SETUP", ladderscope_init() || ladderscope_read_scalar(SECRET, sizeof SECRET, secret) ||
                         ladderscope_read_point(PEER, sizeof PEER, &peer));
  show_word("EXCHANGE", ladderscope_exchange(secret, &peer, shared));
  show("SHARED", shared, LADDERSCOPE_WORDS);

  /* A refused write must not hang the processor. A start without a scalar ends at once, with DONE. */
  ladderscope_write(LADDERSCOPE_ID, 0);
  CSR(EVENT_ENABLE) = 1;
  ladderscope_write(LADDERSCOPE_INTERRUPT, LADDERSCOPE_INTERRUPT_ENABLE);
  show_word("BEFORE", interrupt());
  ladderscope_write(LADDERSCOPE_CONTROL, LADDERSCOPE_CONTROL_START);
  ladderscope_pause(16);
  show_word("DONE", interrupt());
  ladderscope_write(LADDERSCOPE_CONTROL, LADDERSCOPE_CONTROL_ACKNOWLEDGE);
  ladderscope_pause(16);
  show_word("ACKNOWLEDGED", interrupt());
  ladderscope_pause(200);
  CSR(ENDING) = 1;
}

__asm__(".section .text.start; li sp, " STRING(STACK) "; call run; 1: j 1b; .text");
