/* Verifies OpenSSL's signature and signs for it, with no operating system and no C library. */
#include "ladderscope.h"
#include "given.h"

#define DEVICE ((volatile uint32_t *)0x10000000)
enum { CONSOLE, RANDOM, POWER_OFF };

__asm__(".section .text.start\n.globl _start\n_start: li sp, 0x10000\nj main\n.text");

/* A compiler may call these even in a freestanding program. */
void *memset(void *to, int byte, size_t count) {
  while (count--) ((volatile uint8_t *)to)[count] = (uint8_t)byte;
  return to;
}

void *memcpy(void *to, const void *from, size_t count) {
  while (count--) ((volatile uint8_t *)to)[count] = ((const uint8_t *)from)[count];
  return to;
}

static void say(const char *text) {
  while (*text) DEVICE[CONSOLE] = (uint8_t)*text++;
  DEVICE[CONSOLE] = '\n';
}

static int generator(uint32_t *words, size_t count) {
  while (count--) words[count] = DEVICE[RANDOM];
  return 0;
}

int main(void) {
  ladderscope_point public;
  ladderscope_signature signature;
  uint32_t key[LADDERSCOPE_SCALAR_WORDS];
  uint8_t der[LADDERSCOPE_DER_BYTES];
  if (ladderscope_init() || ladderscope_read_point(public_der, sizeof public_der, &public) ||
      ladderscope_read_der(signature_der, sizeof signature_der, &signature) || ladderscope_read_scalar(key_bytes, sizeof key_bytes, key)) {
    say("no start");
  }
  say(ladderscope_verify(&public, digest, sizeof digest, &signature) ? "valid" : "invalid");
  digest[5] ^= 8;
  say(ladderscope_verify(&public, digest, sizeof digest, &signature) ? "valid" : "invalid");
  digest[5] ^= 8;

  say(ladderscope_sign(key, digest, sizeof digest, &signature) ? "no signature" : "signed");
  ladderscope_use_generator(generator);
  say(ladderscope_sign(key, digest, sizeof digest, &signature) ? "no signature" : "signed");
  const size_t length = ladderscope_write_der(&signature, der);
  for (size_t i = 0; i < 2 * length; i++) DEVICE[CONSOLE] = (uint8_t) "0123456789abcdef"[der[i / 2] >> (i % 2 ? 0 : 4) & 15];
  say("");
  DEVICE[POWER_OFF] = 1;
  for (;;) continue;
}
