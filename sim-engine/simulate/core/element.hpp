#pragma once
#include <wasm_simd128.h>

#include <cstdint>

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;

// 576 bits: room for the largest standard field, GF(2^571).
constexpr u32 kMaxLimbs = 18;

constexpr u32 vectorsFor(u32 limbs) { return (limbs + 3) / 4; }

// Little-endian 32-bit limbs, padded to whole vectors. Those above a slot's width are always zero.
struct alignas(16) Element {
  u32 limbs[4 * vectorsFor(kMaxLimbs)];

  u32& operator[](u32 i) { return limbs[i]; }
  const u32& operator[](u32 i) const { return limbs[i]; }
  v128_t vector(u32 v) const { return wasm_v128_load(limbs + 4 * v); }
  void setVector(u32 v, v128_t value) { wasm_v128_store(limbs + 4 * v, value); }

  // A plain assignment would be `memory.copy`, which engines answer with a call to their runtime.
  void copyFrom(const Element& other) {
    for (u32 v = 0; v < vectorsFor(kMaxLimbs); v++) setVector(v, other.vector(v));
  }

  bool isZero() const {
    v128_t any = vector(0);
    for (u32 v = 1; v < vectorsFor(kMaxLimbs); v++) any |= vector(v);
    return !wasm_v128_any_true(any);
  }
};
