/* A user's program: each task on files, as OpenSSL writes and reads them. */
#include <stdio.h>
#include <string.h>

#include "ladderscope.h"

static uint8_t file[3][400];
static size_t length[3];

int main(int count, char **words) {
  for (int i = 0; i + 2 < count; i++) {
    FILE *stream = fopen(words[i + 2], "rb");
    length[i] = fread(file[i], 1, sizeof file[i], stream);
    fclose(stream);
  }
  if (ladderscope_init()) return puts("another core"), 1;
#ifdef LADDERSCOPE_TASK_ECDSA_VERIFY
  if (!strcmp(words[1], "verify")) {
    ladderscope_point key;
    ladderscope_signature signature;
    if (ladderscope_read_point(file[0], length[0], &key)) return puts("no key"), 0;
    if (ladderscope_read_der(file[2], length[2], &signature)) return puts("no signature"), 0;
    puts(ladderscope_verify(&key, file[1], length[1], &signature) ? "valid" : "invalid");
  }
#endif
#ifdef LADDERSCOPE_TASK_ECDSA_SIGN
  if (!strcmp(words[1], "sign")) {
    uint32_t key[LADDERSCOPE_SCALAR_WORDS];
    uint8_t der[LADDERSCOPE_DER_BYTES];
    ladderscope_signature signature;
    if (ladderscope_read_scalar(file[0], length[0], key) || ladderscope_sign(key, file[1], length[1], &signature)) return 1;
    fwrite(der, 1, ladderscope_write_der(&signature, der), stdout);
  }
#endif
#ifdef LADDERSCOPE_TASK_ECDH
  if (!strcmp(words[1], "ecdh")) {
    enum { BYTES = (LADDERSCOPE_FIELD_BITS + 7) / 8 };
    uint32_t key[LADDERSCOPE_SCALAR_WORDS], shared[LADDERSCOPE_WORDS];
    ladderscope_point peer;
    if (ladderscope_read_scalar(file[0], length[0], key) || ladderscope_read_point(file[1], length[1], &peer)) return 1;
    if (ladderscope_exchange(key, &peer, shared)) return puts("no secret"), 0;
    for (int i = 0; i < BYTES; i++) {
      const int at = LADDERSCOPE_LOWEST_BYTE_FIRST ? i : BYTES - 1 - i;
      putchar(shared[at / 4] >> 8 * (at % 4) & 0xff);
    }
  }
#endif
#ifdef LADDERSCOPE_TASK_ED25519_VERIFY
  if (!strcmp(words[1], "ed25519")) puts(ladderscope_ed25519_verify(file[0], file[1], file[2]) ? "valid" : "invalid");
#endif
  return 0;
}
