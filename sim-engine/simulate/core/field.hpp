#pragma once
#include "element.hpp"

// A result goes to `out`, which is neither operand. Limbs above the field's own are left as they are.
class Field {
 public:
  virtual ~Field() = default;
  virtual void multiply(Element& out, const Element& a, const Element& b) const = 0;
  virtual void square(Element& out, const Element& a) const = 0;
  virtual void add(Element& out, const Element& a, const Element& b) const = 0;
  virtual void subtract(Element& out, const Element& a, const Element& b) const = 0;
  // False if the field has no halves.
  virtual bool half(Element&, const Element&) const { return false; }

  void squareRepeatedly(Element& out, const Element& a, u32 times) const {
    // The squares take turns between two places, so that the last lands in `out`.
    Element other;
    other.copyFrom(out);
    for (const Element* last = &a; times > 0; times--) {
      Element& power = times % 2 ? out : other;
      square(power, *last);
      last = &power;
    }
  }
};

// The usual widths each have code of their own, in which every loop has a fixed count.
constexpr u32 kAnyWidth = 0;

template <u32 Limbs>
class FieldOfWidth : public Field {
 protected:
  static constexpr u32 kRoom = Limbs == kAnyWidth ? kMaxLimbs : Limbs;

  explicit FieldOfWidth(u32 limbs) : limbs_(limbs) {}

  u32 limbs() const { return Limbs == kAnyWidth ? limbs_ : Limbs; }

 private:
  u32 limbs_;
};
