#pragma once
#include "prime_field.hpp"

// GF(2^n − c) for a small c, with plain products. Like the hardware, a product reads only n bits of
// each operand, and takes them whether or not they are below p.
template <u32 Limbs>
class PseudoMersenneField final : public PrimeField<Limbs> {
 public:
  static bool suits(const u32* modulus, u32 bits) {
    bool ones = limbsFor(bits) == Limbs && bits % 32 != 0 && modulus[Limbs - 1] == (1u << bits % 32) - 1;
    for (u32 i = 1; i + 1 < Limbs; i++) ones &= modulus[i] == ~0u;
    return ones && -modulus[0] < 32;
  }

  PseudoMersenneField(const u32* modulus, u32 bits)
      : PrimeField<Limbs>(modulus, limbsFor(bits)), topBits_(bits % 32), c_(-modulus[0]) {}

  static u32 limbsFor(u32 bits) { return (bits + 31) / 32; }

  void square(Element& out, const Element& a) const override { multiply(out, a, a); }

  [[gnu::noinline]] void multiply(Element& out, const Element& a, const Element& b) const override {
    const u32 top = limbs() - 1;
    const u32 topMask = (1u << topBits_) - 1;
    const auto limbOf = [&](const Element& x, u32 i) -> u64 { return i == top ? x[i] & topMask : x[i]; };
    u64 wide[2 * kRoom];
    for (u32 i = 0; i < limbs(); i++) {
      u64 carry = 0;
      for (u32 j = 0; j < limbs(); j++, carry >>= 32) {
        wide[i + j] = static_cast<u32>(carry += limbOf(a, j) * limbOf(b, i) + (i ? wide[i + j] : 0));
      }
      wide[i + limbs()] = carry;
    }
    // 2^n is c, so the part from bit n upward folds down. Twice leaves less than 2p.
    u64 low[kRoom], sum = 0;
    for (u32 i = 0; i < limbs(); i++) {
      const u32 high = (wide[top + i] | wide[top + i + 1] << 32) >> topBits_;
      sum = (sum >> 32) + u64{high} * c_ + (i == top ? wide[i] & topMask : wide[i]);
      low[i] = static_cast<u32>(sum);
    }
    low[top] &= topMask;
    sum = (sum >> topBits_) * c_;
    for (u32 i = 0; i < limbs(); i++, sum >>= 32) low[i] = static_cast<u32>(sum += low[i]);
    this->reduceOnce(out, low, 0);
  }

 private:
  using PrimeField<Limbs>::kRoom;
  using PrimeField<Limbs>::limbs;

  u32 topBits_;
  u32 c_;
};
