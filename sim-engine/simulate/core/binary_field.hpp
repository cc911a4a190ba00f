#pragma once
#include "field.hpp"

// GF(2^m) in polynomial basis, for any reduction polynomial. Sparse ones are fast.
template <u32 Limbs>
class BinaryField final : public FieldOfWidth<Limbs> {
 public:
  BinaryField(const u32* polynomial, u32 degree) : FieldOfWidth<Limbs>(limbsFor(degree)), degree_(degree) {
    for (u32 exponent = 0; exponent < degree; exponent++) {
      if (polynomial[exponent / 32] >> exponent % 32 & 1) terms_[termCount_++] = exponent;
    }
  }

  // With room for an element times a digit of four bits.
  static u32 limbsFor(u32 degree) { return (degree + 3 + 31) / 32; }

  void add(Element& out, const Element& a, const Element& b) const override {
    for (u32 v = 0; v < vectorsFor(kMaxLimbs); v++) out.setVector(v, a.vector(v) ^ b.vector(v));
  }

  void subtract(Element& out, const Element& a, const Element& b) const override { add(out, a, b); }

  // Puts a zero between every two bits.
  void square(Element& out, const Element& a) const override {
    const v128_t spread = wasm_u8x16_const(0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85);
    Wide wide;
    for (u32 v = 0; v < vectors(); v++) {
      const v128_t low = wasm_i8x16_swizzle(spread, a.vector(v) & wasm_u8x16_const_splat(15));
      const v128_t high = wasm_i8x16_swizzle(spread, wasm_u8x16_shr(a.vector(v), 4));
      wasm_v128_store(wide + 4 * v, wasm_i8x16_shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
      wasm_v128_store(wide + 4 * v + 2, wasm_i8x16_shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
    }
    reduce(out, wide);
  }

  // López and Dahab's comb with four-bit digits. Each multiple of a has zeros on both sides, so reading
  // it from some bytes before its start shifts it for nothing. The bytes' upper digits have a sum of
  // their own, which is shifted once.
  void multiply(Element& out, const Element& a, const Element& b) const override {
    tabulate(a);
    v128_t sums[2][2 * kVectorRoom];
    for (u32 v = 0; v < 2 * vectors(); v++) sums[0][v] = sums[1][v] = v128_t{};
    const u8* const digits = reinterpret_cast<const u8*>(b.limbs);
    for (u32 j = 0; j < vectors(); j++) {
      const u32 bytes = j + 1 < vectors() ? 16 : (degree_ + 7) / 8 - 16 * j;
#pragma nounroll
      for (u32 i = 0; i < bytes; i++) {
        const u32 byte = digits[16 * j + i];
        const u8* const lower = multiple(byte & 15) - i;
        const u8* const upper = multiple(byte >> 4) - i;
        for (u32 v = 0; v <= vectors(); v++) {
          sums[0][j + v] ^= wasm_v128_load(lower + 16 * v);
          sums[1][j + v] ^= wasm_v128_load(upper + 16 * v);
        }
      }
    }
    Wide wide;
    for (u32 v = 0; v < 2 * vectors(); v++) wasm_v128_store(wide + 2 * v, sums[0][v] ^ shifted(sums[1], v, 4));
    reduce(out, wide);
  }

 private:
  using FieldOfWidth<Limbs>::limbs;
  static constexpr u32 kVectorRoom = vectorsFor(FieldOfWidth<Limbs>::kRoom);
  // A vector of zeros lies before each multiple, and one after the last.
  static constexpr u32 kPitch = kVectorRoom < 4 ? 64 : 128;
  using Wide = u64[4 * kVectorRoom];

  u32 vectors() const { return vectorsFor(limbs()); }
  u32 words() const { return (limbs() + 1) / 2; }
  u8* multiple(u32 digit) const { return multiples_ + 16 + kPitch * digit; }

  // Vector v of a polynomial times x^bits.
  static v128_t shifted(const v128_t* vectors, u32 v, u32 bits) {
    const v128_t below = wasm_i64x2_shuffle(v ? vectors[v - 1] : v128_t{}, vectors[v], 1, 2);
    return wasm_i64x2_shl(vectors[v], bits) | wasm_u64x2_shr(below, 64 - bits);
  }

  [[gnu::always_inline]] void tabulate(const Element& a) const {
    v128_t once[kVectorRoom];
    for (u32 v = 0; v < vectors(); v++) {
      v128_t row[16] = {{}, once[v] = a.vector(v)};
      for (u32 bit = 1; bit < 4; bit++) {
        const v128_t power = shifted(once, v, bit);
        for (u32 n = 0; n < 1u << bit; n++) row[(1 << bit) + n] = row[n] ^ power;
      }
      for (u32 n = 1; n < 16; n++) wasm_v128_store(multiple(n) + 16 * v, row[n]);
    }
  }

  // Adds `count` words, times the polynomial's low terms, to `wide`.
  [[gnu::always_inline]] void fold(Wide& wide, const u64* excess, u32 count) const {
#pragma nounroll
    for (u32 term = 0; term < termCount_; term++) {
      u64* const at = wide + terms_[term] / 64;
      const u32 up = terms_[term] % 64;
      u64 carried = 0;
      for (u32 i = 0; i < count; i++) {
        at[i] ^= excess[i] << up | carried;
        carried = excess[i] >> 1 >> (63 - up);
      }
      at[count] ^= carried;
    }
  }

  // Takes `count` words from x^m upward out of `wide`. Returns whether any bit of them is set.
  [[gnu::always_inline]] bool takeExcess(Wide& wide, u64* excess, u32 count) const {
    u64* const from = wide + degree_ / 64;
    const u32 kept = degree_ % 64;
    u64 any = 0;
    for (u32 i = 0; i < count; i++) any |= excess[i] = from[i] >> kept | from[i + 1] << 1 << (63 - kept);
    from[0] &= (u64{1} << kept) - 1;
    for (u32 i = 1; i <= count; i++) from[i] = 0;
    return any;
  }

  // Replaces x^m by the polynomial's low terms, until nothing is left from x^m upward.
  [[gnu::noinline]] void reduce(Element& out, Wide& wide) const {
    u64 excess[2 * kVectorRoom];
    takeExcess(wide, excess, words());
    fold(wide, excess, words());
    // What is left is shorter than the highest low term. In the standard fields, one short fold ends it.
    const u32 highest = terms_[termCount_ - 1];
    if (highest >= 128 || 2 * highest > degree_) {
      while (takeExcess(wide, excess, words())) fold(wide, excess, words());
    } else if (highest < 64) {
      takeExcess(wide, excess, 1);
      fold(wide, excess, 1);
    } else {
      takeExcess(wide, excess, 2);
      fold(wide, excess, 2);
    }
    for (u32 v = 0; v < vectors(); v++) out.setVector(v, wasm_u64x2_make(wide[2 * v], wide[2 * v + 1]));
  }

  alignas(64) mutable u8 multiples_[16 * kPitch + 16]{};
  u32 degree_;
  u32 termCount_ = 0;
  u16 terms_[32 * kMaxLimbs];
};
