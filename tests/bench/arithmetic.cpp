// A run's field arithmetic alone: the core's own routines on the run's own operands, with no sequencer,
// memories or checks around them. simulator.js is the other half.
#include <vector>

#include "fields.hpp"

#define EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace {

// The operands and the result are places in `elements`.
struct Operation {
  Opcode opcode;
  u32 field, squarings, result, a, b;
};

// Modulo p, and modulo the order.
Arithmetic arithmetics[2];
const Field* fields[2];
std::vector<Operation> operations;
std::vector<Element> elements;

}  // namespace

EXPORT("room") void* const* room(u32 operationCount, u32 elementCount) {
  operations.assign(operationCount, {});
  elements.assign(elementCount, {});
  static void* parts[3];
  parts[0] = arithmetics;
  parts[1] = operations.data();
  parts[2] = elements.data();
  return parts;
}

EXPORT("load") void load() {
  for (u32 i = 0; i < 2; i++) {
    delete fields[i];
    fields[i] = newField(arithmetics[i]);
  }
}

EXPORT("run") void run() {
  Element* const at = elements.data();
  for (const auto& [opcode, field, squarings, result, a, b] : operations) {
    const Field& in = *fields[field];
    if (opcode == Opcode::mul) in.multiply(at[result], at[a], at[b]);
    else if (opcode == Opcode::add) in.add(at[result], at[a], at[b]);
    else if (opcode == Opcode::sub) in.subtract(at[result], at[a], at[b]);
    else if (opcode == Opcode::half) in.half(at[result], at[a]);
    else if (squarings == 1) in.square(at[result], at[a]);
    else in.squareRepeatedly(at[result], at[a], squarings);
  }
}
