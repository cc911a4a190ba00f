#pragma once
#include "binary_field.hpp"
#include "image.hpp"
#include "montgomery_field.hpp"
#include "pseudo_mersenne_field.hpp"

template <template <u32> class Kind, u32... Usual>
Field* newFieldOf(const u32* modulus, u32 bits) {
  const u32 limbs = Kind<kAnyWidth>::limbsFor(bits);
  Field* field = nullptr;
  ((limbs == Usual && (field = new Kind<Usual>(modulus, bits))) || ...);
  return field ? field : new Kind<kAnyWidth>(modulus, bits);
}

inline Field* newField(const Header& header) {
  const u32* const modulus = header.modulus;
  if (header.binary) return newFieldOf<BinaryField, 3, 6, 7, 8, 9>(modulus, header.fieldBits);
  if (header.montgomeryBits) return newFieldOf<MontgomeryField, 5, 6, 7, 8>(modulus, header.montgomeryBits);
  return newFieldOf<PseudoMersenneField, 8>(modulus, header.fieldBits);
}
