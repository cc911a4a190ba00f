/* The tasks of the hardware. Numbers are arrays of 32-bit words, lowest first.
   Nothing here is reentrant. */
/* <variable-time> */
/* The time that this core takes depends on the scalar, so it must not be given a secret one. */
/* </variable-time> */
#ifndef LADDERSCOPE_H
#define LADDERSCOPE_H

#include <stddef.h>
#include <stdint.h>

#include "parameters.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  uint32_t coordinate[LADDERSCOPE_COORDINATES][LADDERSCOPE_WORDS];
} ladderscope_point;

typedef enum {
  LADDERSCOPE_POINT,    /* the result is written */
  LADDERSCOPE_INFINITY, /* the result is the neutral element */
  LADDERSCOPE_REFUSED,  /* the scalar is too long, the point is not reduced or not on the curve, the
                           generator gives no numbers, or in genus 2 a divisor was outside the frequent case */
  LADDERSCOPE_MISMATCH  /* the hardware is another, or holds another program or curve: call ladderscope_init */
} ladderscope_outcome;

/* Call it first. It stops any run, and loads the program and the curve where they are not this driver's.
   Returns 0, or -1 if this is other hardware, or is locked with another program or curve. */
int ladderscope_init(void);

/* <multiply> */
/* Whatever the outcome, the hardware has been wiped when this returns. */
ladderscope_outcome ladderscope_multiply(const uint32_t scalar[LADDERSCOPE_SCALAR_WORDS],
                                         const ladderscope_point *point, ladderscope_point *result);

/* </multiply> */
/* <exchange ecdh> */
/* Diffie-Hellman: the x of secret * peer. Returns 0, or -1 if there is no such secret: the peer's point
   is off the curve or outside the subgroup, or the product is the neutral element, which X25519 gives as
   zero. Then shared is zero. */
int ladderscope_exchange(const uint32_t secret[LADDERSCOPE_SCALAR_WORDS], const ladderscope_point *peer,
                         uint32_t shared[LADDERSCOPE_WORDS]);

/* </exchange ecdh> */
/* <ecdsa-sign ecdsa-verify> */
typedef struct {
  uint32_t r[LADDERSCOPE_SCALAR_WORDS], s[LADDERSCOPE_SCALAR_WORDS];
} ladderscope_signature;

#define LADDERSCOPE_DER_BYTES (8 * LADDERSCOPE_SCALAR_WORDS + 9)

/* DER is the form that OpenSSL reads and writes. The first returns the length, and the second 0 or -1. */
size_t ladderscope_write_der(const ladderscope_signature *signature, uint8_t der[LADDERSCOPE_DER_BYTES]);
int ladderscope_read_der(const uint8_t *der, size_t length, ladderscope_signature *signature);

/* </ecdsa-sign ecdsa-verify> */
/* <ecdsa-sign> */
/* ECDSA, on a digest of any length, with a nonce from the generator. Returns 0, or -1 if the key is not
   from 1 to n - 1, the generator fails, or the hardware is another. The core is wiped either way. */
int ladderscope_sign(const uint32_t key[LADDERSCOPE_SCALAR_WORDS], const uint8_t *digest, size_t length,
                     ladderscope_signature *signature);

/* The same with your nonce, such as RFC 6979's. One that is used twice, or can be guessed in part, gives
   the key away. It also returns -1 if the nonce is not from 1 to n - 1, or gives r = 0 or s = 0. */
int ladderscope_sign_with_nonce(const uint32_t key[LADDERSCOPE_SCALAR_WORDS], const uint32_t nonce[LADDERSCOPE_SCALAR_WORDS],
                                const uint8_t *digest, size_t length, ladderscope_signature *signature);

/* </ecdsa-sign> */
/* <ecdsa-verify> */
/* Returns 1 if the signature is valid. In every other case, a fault included, it returns 0. */
int ladderscope_verify(const ladderscope_point *key, const uint8_t *digest, size_t length,
                       const ladderscope_signature *signature);

/* </ecdsa-verify> */
/* <ed25519-verify> */
/* The hash is SHA-512 of the signature's first 32 bytes, the key and the message, in that order.
   Returns 1 if the signature is valid. In every other case, a fault included, it returns 0. */
int ladderscope_ed25519_verify(const uint8_t key[32], const uint8_t signature[64], const uint8_t hash[64]);

/* </ed25519-verify> */
/* Stops every run, and clears the scalar and all that was made from it. */
void ladderscope_wipe(void);

/* <random> */
/* The driver draws the random numbers that a run needs. On a Unix they come from /dev/urandom. Anywhere else
   such a run is refused until you name a cryptographic generator, which fills the words and returns 0. */
typedef int ladderscope_generator(uint32_t *words, size_t count);
void ladderscope_use_generator(ladderscope_generator *generator);

/* </random> */
/* <exchange ecdh ecdsa-sign> */
/* A private key from its bytes: the highest first, but for X25519 as in RFC 7748. Returns 0, or -1 if it is too long. */
int ladderscope_read_scalar(const uint8_t *bytes, size_t length, uint32_t scalar[LADDERSCOPE_SCALAR_WORDS]);

/* </exchange ecdh ecdsa-sign> */
/* <exchange ecdh ecdsa-verify> */
/* A public key from what "openssl pkey -pubout -outform DER" writes, or from the bare point: 04, x and y, or
   X25519's 32 bytes. Returns 0, or -1 if it is compressed, damaged, or names another curve. */
int ladderscope_read_point(const uint8_t *bytes, size_t length, ladderscope_point *point);

/* </exchange ecdh ecdsa-verify> */
/* <multiply> */
#ifdef LADDERSCOPE_CONTROL
/* The two halves of ladderscope_multiply. At most LADDERSCOPE_JOBS may be started and not yet
   finished; they finish in the order in which they were started. The last to finish wipes. */
void ladderscope_start(const uint32_t scalar[LADDERSCOPE_SCALAR_WORDS], const ladderscope_point *point);
ladderscope_outcome ladderscope_finish(ladderscope_point *result);
#endif

/* </multiply> */
#ifdef LADDERSCOPE_INSTRUCTION
/* Replaces the core's program with the one that this driver was generated with, even if it has that
   one. Call it between runs. Returns 0, or -1 if the core is locked or its datapath is another. */
int ladderscope_upload(void);
#endif

#ifdef LADDERSCOPE_CURVE_RULES
/* Switches to y^2 = x^3 + ax + b modulo the prime p, with a and b below p. Call it between runs.
   Returns 0, or -1 if p is even or wider than LADDERSCOPE_FIELD_BITS, a or b is not below it, the
   hardware is another, or the core is locked with another curve. The driver does not learn the curve's
   order, so if it has a cofactor, seeing that a point is in the subgroup is up to you. */
int ladderscope_load_curve(const uint32_t p[LADDERSCOPE_WORDS], const uint32_t a[LADDERSCOPE_WORDS],
                           const uint32_t b[LADDERSCOPE_WORDS]);
#endif

/* What the driver needs of its platform: platform.c has these for registers that are mapped into
   memory, and platform-serial.c for a serial port. */
uint32_t ladderscope_read(uint32_t offset);
void ladderscope_write(uint32_t offset, uint32_t value);
void ladderscope_pause(uint32_t cycles); /* at least so many of the hardware's cycles */
void ladderscope_await_interrupt(void);  /* may return early: the driver then reads the status again */

#ifdef __cplusplus
}
#endif

#endif
