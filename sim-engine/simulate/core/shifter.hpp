// The scalar shifter. Its bits stay where they are, in a ring, and its lowest position moves.
#pragma once
#include "image.hpp"

class Shifter {
 public:
  explicit Shifter(const Header& header) : header_(header) {}

  void shiftIn(bool bit) { ring_[--lowest_ % kRing] = bit; }

  void load(const Element& slot) {
    for (u32 i = header_.slotBits; i-- > 0;) shiftIn(i >= header_.clamp && slot[i / 32] >> i % 32 & 1);
    if (header_.clamp) ring_[(lowest_ + header_.shifterBits - 1) % kRing] = true;
  }

  u32 bit() const { return at(header_.shifterBits - 1); }

  u32 column() const {
    u32 column = 0;
    const u32 inverted = header_.recodes && !bit();
    for (u32 i = 0; i < header_.teeth; i++) column |= (at(header_.firstTooth + i * header_.toothPitch) ^ inverted) << i;
    return column;
  }

 private:
  static constexpr u32 kRing = 2048;

  u32 at(u32 position) const { return ring_[(lowest_ + position) % kRing]; }

  const Header& header_;
  u32 lowest_ = 0;
  bool ring_[kRing]{};
};
