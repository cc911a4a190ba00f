// The columns that trace/trace.ts describes, filled as the run goes. Their room is kept for the next run.
#pragma once
#include <cstdlib>

#include "element.hpp"

struct Trace {
  // One row for each instruction executed.
  u32 *stepStart, *stepFirstOperation;
  u16 *stepAddress, *stepCounter, *stepFlags;
  // One row for each operation.
  u32* step;
  i32 *sourceA, *sourceB;
  u16 *slotA, *slotB, *slotResult;
  u32* values;

  u32 steps, rows, limbs;
  u32 stepRoom, rowRoom, valueRoom;

  void reserve(u32 stepCount, u32 rowCount) {
    if (stepCount > stepRoom) grow(stepRoom = 2 * stepCount, stepStart, stepFirstOperation, stepAddress, stepCounter, stepFlags);
    if (rowCount > rowRoom) grow(rowRoom = 2 * rowCount, step, sourceA, sourceB, slotA, slotB, slotResult);
  }

  // Stores the values of `count` rows from `row` on. Each is copied in whole vectors, and the next covers the excess.
  void storeValues(u32 row, const Element* elements, u32 count) {
    const u32 needed = (row + count) * limbs + 4;
    if (needed > valueRoom) grow(valueRoom = 2 * needed, values);
    const u32 pitch = limbs, vectors = vectorsFor(limbs);
    u32* to = values + row * pitch;
    for (const Element* element = elements; element < elements + count; element++, to += pitch) {
#pragma nounroll
      for (u32 v = 0; v < vectors; v++) wasm_v128_store(to + 4 * v, element->vector(v));
    }
  }

 private:
  template <class... T>
  [[gnu::noinline]] static void grow(u32 room, T*&... columns) {
    if (!(... && (columns = static_cast<T*>(std::realloc(columns, room * sizeof(T)))))) std::abort();
  }
};
