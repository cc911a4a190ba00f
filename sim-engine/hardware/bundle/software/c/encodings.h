/* Part of ladderscope.c: keys and signatures as strings of bytes. */

/* Returns -1 if the number does not fit. No branch depends on its bytes. */
static int read_number(const uint8_t *bytes, size_t length, uint32_t *number, size_t words) {
  uint8_t beyond = 0;
  clear(number, (int)words);
  for (size_t i = 0; i < length; i++) {
    const uint8_t byte = bytes[LADDERSCOPE_LOWEST_BYTE_FIRST ? i : length - 1 - i];
    if (i < 4 * words) number[i / 4] |= (uint32_t)byte << 8 * (i % 4);
    else beyond |= byte;
  }
  return beyond ? -1 : 0;
}

/* <exchange ecdh ecdsa-sign> */
int ladderscope_read_scalar(const uint8_t *bytes, size_t length, uint32_t scalar[LADDERSCOPE_SCALAR_WORDS]) {
  return read_number(bytes, length, scalar, LADDERSCOPE_SCALAR_WORDS);
}

/* </exchange ecdh ecdsa-sign> */
/* <exchange ecdh ecdsa-verify> */
int ladderscope_read_point(const uint8_t *bytes, size_t length, ladderscope_point *point) {
  /* SEC 1's 04 comes before two coordinates, and nothing before one. */
  enum { BYTES = (LADDERSCOPE_FIELD_BITS + 7) / 8, MARK = LADDERSCOPE_COORDINATES - 1 };
  const size_t own = MARK + BYTES * LADDERSCOPE_COORDINATES;
#ifdef LADDERSCOPE_KEY_PREFIX
  static const uint8_t prefix[] = LADDERSCOPE_KEY_PREFIX;
  if (length == sizeof prefix + own) {
    for (size_t i = 0; i < sizeof prefix; i++, length--) {
      if (*bytes++ != prefix[i]) return -1;
    }
  }
#endif
  if (length != own || (MARK && bytes[0] != 4)) return -1;
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) read_number(bytes + MARK + BYTES * i, BYTES, point->coordinate[i], WORDS);
  return 0;
}

/* </exchange ecdh ecdsa-verify> */
/* <ecdsa-sign ecdsa-verify> */
static uint8_t byte_of(const uint32_t *number, int i) { return i < 4 * NUMBER_WORDS ? number[i / 4] >> 8 * (i % 4) & 0xff : 0; }

size_t ladderscope_write_der(const ladderscope_signature *signature, uint8_t der[LADDERSCOPE_DER_BYTES]) {
  const uint32_t *const numbers[2] = {signature->r, signature->s};
  int lengths[2], total = 4;
  for (int n = 0; n < 2; n++) {
    int length = 4 * NUMBER_WORDS + 1;
    while (length > 1 && byte_of(numbers[n], length - 1) == 0 && byte_of(numbers[n], length - 2) < 0x80) length--;
    total += lengths[n] = length;
  }
  size_t at = 0;
  der[at++] = 0x30;
  if (total >= 0x80) der[at++] = 0x81;
  der[at++] = (uint8_t)total;
  for (int n = 0; n < 2; n++) {
    der[at++] = 0x02;
    der[at++] = (uint8_t)lengths[n];
    for (int i = lengths[n] - 1; i >= 0; i--) der[at++] = byte_of(numbers[n], i);
  }
  return at;
}

/* It reads loosely, and then sees that writing gives the same bytes: DER has only one way. */
int ladderscope_read_der(const uint8_t *der, size_t length, ladderscope_signature *signature) {
  uint32_t *const numbers[2] = {signature->r, signature->s};
  uint8_t again[LADDERSCOPE_DER_BYTES];
  size_t at = length > 1 && der[1] == 0x81 ? 3 : 2;
  for (int n = 0; n < 2; n++) {
    if (at + 2 > length || der[at + 1] > length - at - 2) return -1;
    const size_t count = der[at + 1];
    read_number(der + at + 2, count, numbers[n], NUMBER_WORDS);
    at += 2 + count;
  }
  if (ladderscope_write_der(signature, again) != length) return -1;
  for (size_t i = 0; i < length; i++) {
    if (again[i] != der[i]) return -1;
  }
  return 0;
}
/* </ecdsa-sign ecdsa-verify> */
