// Checks that no resource is booked twice. What is still held as an instruction begins is a state, and
// a program passes through few of them, so each instruction is checked once in each state that it meets.
#pragma once
#include <vector>

#include "image.hpp"

class Bookings {
 public:
  using State = u32;
  static constexpr State kAllFree = 0;
  // In place of a state: this, plus the resource that is booked twice.
  static constexpr State kClash = 1u << 31;

  explicit Bookings(const Image& image)
      : image_(image), states_(1), newest_(image.header.instructionCount, Passage{kClash}) {}

  // The state as the instruction at `pc` ends.
  State after(State before, u32 pc, const Indexes& indexes) {
    const u32 key = image_.instructions[pc].sharesIndexed ? keyOf(indexes) : 0;
    const Passage& newest = newest_[pc];
    return newest.before == before && newest.key == key ? newest.after : lookFurther(before, key, pc, indexes);
  }

 private:
  // Counted from the start of the instruction to come, so it may have begun before.
  struct Held {
    u32 resource;
    i32 from, to;
    u32 sharedSlot;  // one more than the slot that others may read along, or zero
    bool operator==(const Held&) const = default;
  };

  struct Passage {
    State before;
    u32 key;
    State after;
    u32 older;  // one more than its place in `older_`, or zero
  };

  static u32 keyOf(const Indexes& indexes) {
    return indexes[Index::zero] | indexes[Index::bit] << 1 | indexes[Index::column] << 2;
  }

  [[gnu::noinline]] State lookFurther(State before, u32 key, u32 pc, const Indexes& indexes) {
    Passage& newest = newest_[pc];
    for (u32 older = newest.older; older; older = older_[older - 1].older) {
      const Passage& passage = older_[older - 1];
      if (passage.before == before && passage.key == key) return passage.after;
    }
    const bool known = newest.before != kClash;
    if (known) older_.push_back(newest);
    newest = {before, key, book(before, image_.instructions[pc], indexes), known ? u32(older_.size()) : 0};
    return newest.after;
  }

  State book(State before, const Instruction& instruction, const Indexes& indexes) {
    std::vector<Held> held = states_[before];
    for (const Issue& issue : image_.issuesOf(instruction)) {
      for (const Claim& claim : image_.claimsOf(issue)) {
        const u32 slot = claim.sharedOperand ? indexes.resolve(issue.sources[claim.sharedOperand - 1].address) + 1 : 0;
        const Held mine{claim.resource, i32(claim.window.from), i32(claim.window.to), slot};
        for (const Held& other : held) {
          if (other.resource != mine.resource || (slot && other.sharedSlot == slot && other.from == mine.from)) continue;
          if (other.from < mine.to && mine.from < other.to) return kClash + mine.resource;
        }
        held.push_back(mine);
      }
    }
    u32 kept = 0;
    for (Held each : held) {
      each.from -= instruction.cycles;
      each.to -= instruction.cycles;
      if (each.to > 0) held[kept++] = each;
    }
    held.resize(kept);
    for (State state = 0; state < states_.size(); state++) {
      if (states_[state] == held) return state;
    }
    states_.push_back(held);
    return states_.size() - 1;
  }

  const Image& image_;
  std::vector<std::vector<Held>> states_;
  std::vector<Passage> newest_;
  std::vector<Passage> older_;
};
