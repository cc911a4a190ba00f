#pragma once
#include "montgomery_field.hpp"

// GF(p) for any p, with plain products: a second Montgomery product, with R², takes the factor off
// the first. Like the hardware, it reads only as many bits of each operand as p has.
class PlainField final : public PrimeField<kAnyWidth> {
 public:
  PlainField(const u32* modulus, u32 bits)
      : PrimeField(modulus, (bits + 31) / 32), scaled_(modulus, 32 * limbs()), topMask_(~0u >> (32 * limbs() - bits)) {
    radixSquared_[0] = 1;
    for (u32 i = 0; i < 64 * limbs(); i++) {
      const Element half = radixSquared_;
      add(radixSquared_, half, half);
    }
  }

  void square(Element& out, const Element& a) const override { multiply(out, a, a); }

  void multiply(Element& out, const Element& a, const Element& b) const override {
    Element left = a, right = b, product{};
    left[limbs() - 1] &= topMask_;
    right[limbs() - 1] &= topMask_;
    scaled_.multiply(product, left, right);
    scaled_.multiply(out, product, radixSquared_);
  }

 private:
  MontgomeryField<kAnyWidth> scaled_;
  u32 topMask_;
  Element radixSquared_{};
};
