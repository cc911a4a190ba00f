#pragma once
#include "binary_field.hpp"
#include "image.hpp"
#include "montgomery_field.hpp"
#include "plain_field.hpp"
#include "pseudo_mersenne_field.hpp"

template <template <u32> class Kind, u32... Usual>
Field* newFieldOf(const u32* modulus, u32 bits) {
  const u32 limbs = Kind<kAnyWidth>::limbsFor(bits);
  Field* field = nullptr;
  ((limbs == Usual && (field = new Kind<Usual>(modulus, bits))) || ...);
  return field ? field : new Kind<kAnyWidth>(modulus, bits);
}

inline Field* newField(const Arithmetic& arithmetic) {
  const auto& [binary, bits, montgomeryBits, cuts, modulus] = arithmetic;
  if (binary) return newFieldOf<BinaryField, 3, 6, 7, 8, 9>(modulus, bits);
  // X25519's input is not reduced, and only the two fields at the end cut it to size.
  const bool special = PseudoMersenneField<8>::suits(modulus, bits);
  const bool fills = montgomeryBits >= bits && (montgomeryBits + 31) / 32 == (bits + 31) / 32;
  if (fills && !cuts) return newFieldOf<MontgomeryField, 5, 6, 7, 8>(modulus, montgomeryBits);
  if (special && !montgomeryBits) return new PseudoMersenneField<8>(modulus, bits);
  return new PlainField(modulus, bits, montgomeryBits);
}
