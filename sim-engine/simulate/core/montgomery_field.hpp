#pragma once
#include "prime_field.hpp"

// GF(p) with Montgomery products: multiply(a, b) is a·b / 2^radixBits.
template <u32 Limbs>
class MontgomeryField final : public PrimeField<Limbs> {
 public:
  MontgomeryField(const u32* modulus, u32 radixBits)
      : PrimeField<Limbs>(modulus, limbsFor(radixBits)), padding_(32 * limbs() - radixBits) {
    // Newton's iteration doubles the correct bits of 1/p mod 2^32 each time.
    u32 inverse = modulus[0];
    for (int i = 0; i < 4; i++) inverse *= 2 - modulus[0] * inverse;
    negatedInverse_ = -inverse;
  }

  static u32 limbsFor(u32 radixBits) { return (radixBits + 31) / 32; }

  void square(Element& out, const Element& a) const override { multiply(out, a, a); }

  // The machine's radix need not be a whole number of limbs. Shifting b up by the difference makes
  // a division by 2^(32·limbs) come out the same.
  [[gnu::noinline]] void multiply(Element& out, const Element& a, const Element& b) const override {
    u64 t[PrimeField<Limbs>::kRoom];
    for (u32 j = 0; j < limbs(); j++) t[j] = 0;
    u64 top = 0, below = 0;
#pragma nounroll
    for (u32 i = 0; i < limbs(); i++) {
      const u64 digit = static_cast<u32>((u64{b[i]} << 32 | below) >> (32 - padding_));
      below = b[i];
      u64 product = a[0] * digit + t[0];
      const u64 m = static_cast<u32>(product) * negatedInverse_;
      u64 reduced = m * p_[0] + static_cast<u32>(product);
      for (u32 j = 1; j < limbs(); j++) {
        product = a[j] * digit + t[j] + (product >> 32);
        reduced = m * p_[j] + static_cast<u32>(product) + (reduced >> 32);
        t[j - 1] = static_cast<u32>(reduced);
      }
      const u64 last = top + (product >> 32) + (reduced >> 32);
      t[limbs() - 1] = static_cast<u32>(last);
      top = last >> 32;
    }
    this->reduceOnce(out, t, top);
  }

 private:
  using PrimeField<Limbs>::limbs;
  using PrimeField<Limbs>::p_;

  u32 padding_;
  u32 negatedInverse_;
};
