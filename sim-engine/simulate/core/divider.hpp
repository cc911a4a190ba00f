// x / z mod p by the binary Euclidean algorithm, with the registers and the steps of ls_divider.v:
// always 2n steps for n bits, and 0 if z is 0. Throughout, u·z = a·x and v·z = b·x.
#pragma once
#include <utility>

#include "element.hpp"

class Divider {
 public:
  // The host writes the first three, and reads the last.
  struct Ports {
    Element x, z, p, quotient;
  };

  // Two bits above the field's hold u's carry and its sign.
  Divider(const Ports& ports, u32 bits)
      : steps_(2 * bits), limbs_((bits + 2 + 31) / 32), p_(ports.p), a_(ports.z), b_(ports.p), u_(ports.x) {}

  const Element& run() {
    for (u32 step = 0; step < steps_; step++) {
      if (isOdd(a_)) {
        order();
        subtract(a_, b_);
        subtract(u_, v_);
      }
      halve();
    }
    return v_;
  }

 private:
  static bool isOdd(const Element& value) { return value[0] & 1; }

  void order() {
    u32 top = limbs_ - 1;
    while (top > 0 && a_[top] == b_[top]) top--;
    if (a_[top] >= b_[top]) return;
    for (u32 i = 0; i < limbs_; i++) {
      std::swap(a_[i], b_[i]);
      std::swap(u_[i], v_[i]);
    }
  }

  // Adding p makes an odd u even. A negative u needs p or 2p.
  void halve() {
    const bool negative = u_[limbs_ - 1] >> 31;
    const u64 multiple = isOdd(u_) ? 1 : negative ? 2 : 0;
    u64 carry = 0;
    for (u32 i = 0; i < limbs_; i++, carry >>= 32) u_[i] = carry += u_[i] + multiple * p_[i];
    shiftDown(a_);
    shiftDown(u_);
  }

  void subtract(Element& from, const Element& amount) const {
    std::int64_t borrow = 0;
    for (u32 i = 0; i < limbs_; i++, borrow >>= 32) from[i] = borrow += u64{from[i]} - amount[i];
  }

  void shiftDown(Element& value) const {
    for (u32 i = 0; i < limbs_; i++) value[i] = value[i] >> 1 | value[i + 1] << 31;
  }

  const u32 steps_, limbs_;
  const Element p_;
  Element a_, b_, u_, v_{};
};
