#pragma once
#include "field.hpp"

// The sums of GF(p). Whether a correction is needed is a coin's toss, so it is masked in, without a branch.
template <u32 Limbs>
class PrimeField : public FieldOfWidth<Limbs> {
 public:
  void add(Element& out, const Element& a, const Element& b) const override {
    u64 sum[kRoom], carry = 0;
    for (u32 i = 0; i < limbs(); i++, carry >>= 32) sum[i] = static_cast<u32>(carry += u64{a[i]} + b[i]);
    reduceOnce(out, sum, carry);
  }

  void subtract(Element& out, const Element& a, const Element& b) const override {
    u64 difference[kRoom];
    std::int64_t borrow = 0;
    for (u32 i = 0; i < limbs(); i++, borrow >>= 32) difference[i] = static_cast<u32>(borrow += u64{a[i]} - b[i]);
    u64 carry = 0;
    for (u32 i = 0; i < limbs(); i++, carry >>= 32) out[i] = carry += difference[i] + (p_[i] & borrow);
  }

  bool half(Element& out, const Element& a) const override {
    const u64 odd = -u64{a[0] & 1};
    u64 even[kRoom + 1], carry = 0;
    for (u32 i = 0; i < limbs(); i++, carry >>= 32) even[i] = static_cast<u32>(carry += a[i] + (p_[i] & odd));
    even[limbs()] = carry;
    for (u32 i = 0; i < limbs(); i++) out[i] = even[i] >> 1 | even[i + 1] << 31;
    return true;
  }

 protected:
  using FieldOfWidth<Limbs>::kRoom;
  using FieldOfWidth<Limbs>::limbs;

  PrimeField(const u32* modulus, u32 width) : FieldOfWidth<Limbs>(width) {
    for (u32 i = 0; i < kRoom; i++) p_[i] = modulus[i];
  }

  // From below 2p, with `carry` above the top limb, to below p.
  [[gnu::always_inline]] void reduceOnce(Element& out, const u64* value, u64 carry) const {
    u64 less[kRoom];
    std::int64_t borrow = 0;
    for (u32 i = 0; i < limbs(); i++, borrow >>= 32) less[i] = borrow += value[i] - p_[i];
    const u64 keep = static_cast<std::int64_t>(borrow + carry) >> 63;
    for (u32 i = 0; i < limbs(); i++) out[i] = less[i] ^ ((less[i] ^ value[i]) & keep);
  }

  // A limb in each, here and in the arrays above, since WebAssembly's widest product is 64 bits.
  u64 p_[kRoom];
};
