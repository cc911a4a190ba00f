// The scalar shifter. Its bits stay where they are, in a ring, and its lowest position moves.
#pragma once
#include "image.hpp"

class Shifter {
 public:
  explicit Shifter(const Header& header)
      : header_(header), toothPitch_((header.shifterBits + header.teeth - 1) / header.teeth) {}

  void shiftIn(bool bit) { ring_[--lowest_ % kRing] = bit; }

  void load(const Element& slot) {
    for (u32 i = header_.slotBits; i-- > 0;) shiftIn(i >= header_.clamp && slot[i / 32] >> i % 32 & 1);
    if (header_.clamp) ring_[(lowest_ + header_.shifterBits - 1) % kRing] = true;
  }

  u32 bit() const { return at(header_.shifterBits - 1); }

  u32 column() const {
    u32 column = 0;
    for (u32 tooth = 0; tooth < header_.teeth; tooth++) column |= at((tooth + 1) * toothPitch_ - 1) << tooth;
    return column;
  }

 private:
  static constexpr u32 kRing = 1024;

  u32 at(u32 position) const { return ring_[(lowest_ + position) % kRing]; }

  const Header& header_;
  const u32 toothPitch_;
  u32 lowest_ = 0;
  bool ring_[kRing]{};
};
