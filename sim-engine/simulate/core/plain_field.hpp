#pragma once
#include "montgomery_field.hpp"

// GF(p) for any p, with products a·b / 2^shift for any shift: a second Montgomery product, with a
// constant, puts the factor of the first right. Like the hardware, it reads only as many bits of each
// operand as p has.
class PlainField final : public PrimeField<kAnyWidth> {
 public:
  PlainField(const u32* modulus, u32 bits, u32 shift)
      : PrimeField(modulus, (bits + 31) / 32), scaled_(modulus, 32 * limbs()), topMask_(~0u >> (32 * limbs() - bits)) {
    correction_[0] = 1;
    for (u32 i = 0; i < 64 * limbs() + shift; i++) {
      const Element last = correction_;
      if (i < shift) half(correction_, last);
      else add(correction_, last, last);
    }
  }

  void square(Element& out, const Element& a) const override { multiply(out, a, a); }

  void multiply(Element& out, const Element& a, const Element& b) const override {
    Element left = a, right = b, product{};
    left[limbs() - 1] &= topMask_;
    right[limbs() - 1] &= topMask_;
    scaled_.multiply(product, left, right);
    scaled_.multiply(out, product, correction_);
  }

 private:
  MontgomeryField<kAnyWidth> scaled_;
  u32 topMask_;
  Element correction_{};  // R² / 2^shift
};
