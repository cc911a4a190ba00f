// The machine's memories. A result is computed once, into a short log, and the cells that it is
// written to point there. When the log is full, `settle` moves what is still held to the cells' homes.
#pragma once
#include <vector>

#include "image.hpp"

constexpr u32 kNever = ~0u;

struct Cell {
  const Element* value;
  i32 writer;     // a row of the trace, or −1 − the cell's number if the run began with this value
  u32 readable;   // from this cycle on; never, if nothing was written
  u32 writable;   // from this cycle on
};

class Memories {
 public:
  // Few enough to stay in a processor's first cache.
  static constexpr u32 kLogLength = 192;

  explicit Memories(const Image& image)
      : stored(image.header.memories * image.header.slots),
        cells(stored + image.header.units),
        homes(cells.size()),
        log(kLogLength + image.header.units) {
    for (const Arithmetic& each : std::span(image.arithmetics, image.header.arithmeticCount)) {
      narrowResults_ |= (each.bits + 31) / 32 < (image.header.slotBits + 31) / 32;
    }
  }

  void empty() {
    for (u32 i = 0; i < cells.size(); i++) {
      if (cells[i].readable != kNever) homes[i].copyFrom(zero_);
      cells[i].readable = kNever;
    }
  }

  void beginRun() {
    for (u32 i = 0; i < cells.size(); i++) {
      const bool filled = i < stored && cells[i].readable != kNever;
      cells[i] = {&homes[i], -1 - static_cast<i32>(i), filled ? 0 : kNever, 0};
    }
  }

  // Frees the first `used` entries of the log, and zeroes them for results that are narrower.
  void settle(u32 used) {
    Element* home = homes.data();
    for (Cell& cell : cells) {
      if (cell.value != home) {
        home->copyFrom(*cell.value);
        cell.value = home;
      }
      home++;
    }
    if (narrowResults_) __builtin_memset(log.data(), 0, used * sizeof(Element));
  }

  const u32 stored;  // how many of the cells are in memories
  std::vector<Cell> cells;
  std::vector<Element> homes;
  std::vector<Element> log;

 private:
  const Element zero_{};
  bool narrowResults_ = false;  // a field has fewer limbs than a slot
};
