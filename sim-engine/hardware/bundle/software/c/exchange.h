/* Part of ladderscope.c: Diffie-Hellman. */

/* <exchange> */
/* A peer outside the subgroup would learn the secret's lowest bits. */
static int is_in_subgroup(const ladderscope_point *peer) {
  static const uint32_t order[LADDERSCOPE_SCALAR_WORDS] = LADDERSCOPE_ORDER;
  ladderscope_point unused;
  return !LADDERSCOPE_HAS_SUBGROUP || !has_own_curve() || ladderscope_multiply(order, peer, &unused) == LADDERSCOPE_INFINITY;
}

/* </exchange> */
int ladderscope_exchange(const uint32_t secret[LADDERSCOPE_SCALAR_WORDS], const ladderscope_point *peer,
                         uint32_t shared[LADDERSCOPE_WORDS]) {
  ladderscope_point product = {{{0}}};
  /* <exchange> */
  int taken = is_in_subgroup(peer) && ladderscope_multiply(secret, peer, &product) == LADDERSCOPE_POINT;
  /* </exchange> */
  /* <ecdh> */
  int taken = agree(secret, peer, &product) == LADDERSCOPE_POINT;
  /* </ecdh> */
  taken &= !(LADDERSCOPE_ZERO_IS_INFINITY && is_zero(product.coordinate[0]));
  for (int i = 0; i < WORDS; i++) shared[i] = taken ? product.coordinate[0][i] : 0;
  for (int i = 0; i < LADDERSCOPE_COORDINATES; i++) clear(product.coordinate[i], WORDS);
  return taken ? 0 : -1;
}
