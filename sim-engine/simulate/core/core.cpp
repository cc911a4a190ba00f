// The core's interface to JavaScript; core.ts is the other half.
#include <array>

#include "divider.hpp"
#include "executor.hpp"
#include "fields.hpp"
#include "risc.hpp"

#define EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace {

// An image, and what is worked out once for all its runs.
struct Loaded {
  explicit Loaded(const u32* words) : image(words), bookings(image), memories(image) {
    for (u32 i = 0; i < image.header.arithmeticCount; i++) fields.push_back(newField(image.arithmetics[i]));
    for (const Issue& issue : std::span(image.issues, image.header.issueCount)) {
      wired |= issue.chainCell || (issue.latency <= 1 && issue.writtenMemories);
      for (const Source& source : issue.sources) wired |= source.firstCell >= memories.stored;
    }
  }
  ~Loaded() {
    for (const Field* field : fields) delete field;
  }

  const Image image;
  std::vector<const Field*> fields;
  Bookings bookings;
  Memories memories;
  bool wired = false;
};

std::vector<u32> imageWords;
Loaded* loaded;
Trace trace;
Outcome outcome;
Divider::Ports dividerPorts;
risc::Cpu cpu;

struct Bytes {
  const void* data;
  u32 size;
};

template <class T>
Bytes bytesOf(const T* column, u32 length) {
  return {column, static_cast<u32>(length * sizeof(T))};
}

template <bool Traced>
Outcome execute(bool reuse, u32 stepLimit) {
  auto& [image, fields, bookings, memories, wired] = *loaded;
  if (wired) return Executor<Traced, true>(image, fields.data(), bookings, memories, trace).run(reuse, stepLimit);
  return Executor<Traced, false>(image, fields.data(), bookings, memories, trace).run(reuse, stepLimit);
}

}  // namespace

// Returns room for an image. `load` follows once it is there.
EXPORT("room") u32* room(u32 words) {
  delete loaded;
  loaded = nullptr;
  imageWords.resize(words);
  return imageWords.data();
}

// Returns the first cell's limbs, from which the others follow at the pitch of an `Element`.
EXPORT("load") Element* load() {
  loaded = new Loaded(imageWords.data());
  return loaded->memories.homes.data();
}

// Empties the memories.
EXPORT("empty") void empty() { loaded->memories.empty(); }

// Says that the host has written a cell.
EXPORT("fill") void fill(u32 index) { loaded->memories.cells[index].readable = 0; }

EXPORT("filled") bool filled(u32 index) { return loaded->memories.cells[index].readable != kNever; }

EXPORT("run") const Outcome* run(bool reuse, bool traced, u32 stepLimit) {
  trace.steps = trace.rows = 0;
  trace.limbs = (loaded->image.header.slotBits + 31) / 32;
  outcome = traced ? execute<true>(reuse, stepLimit) : execute<false>(reuse, stepLimit);
  return &outcome;
}

// Returns the address and size of each column of the last trace, in the order of their declaration.
EXPORT("columns") const Bytes* columns() {
  const u32 steps = trace.steps, rows = trace.rows;
  static std::array<Bytes, 12> all;
  all = {bytesOf(trace.stepStart, steps),   bytesOf(trace.stepFirstOperation, steps),
         bytesOf(trace.stepAddress, steps), bytesOf(trace.stepCounter, steps),
         bytesOf(trace.stepFlags, steps),   bytesOf(trace.step, rows),
         bytesOf(trace.sourceA, rows),      bytesOf(trace.sourceB, rows),
         bytesOf(trace.slotA, rows),        bytesOf(trace.slotB, rows),
         bytesOf(trace.slotResult, rows),   bytesOf(trace.values, rows * trace.limbs)};
  return all.data();
}

EXPORT("divider") Divider::Ports* divider() { return &dividerPorts; }

EXPORT("divide") void divide(u32 bits) { dividerPorts.quotient.copyFrom(Divider(dividerPorts, bits).run()); }

// Resets the instruction-level simulator, whose other half is risc/cpu.ts. Returns where its parts are.
EXPORT("riscPrepare") void* const* riscPrepare(u32 instructions, u32 dataWords) {
  cpu.state = {};
  cpu.code.resize(instructions);
  cpu.data.resize(dataWords);
  cpu.profile.assign(instructions, {});
  static std::array<void*, 5> parts;
  parts = {&cpu.model, &cpu.state, cpu.code.data(), cpu.data.data(), cpu.profile.data()};
  return parts.data();
}

// Returns the address and size of the log.
EXPORT("riscRun") const Bytes* riscRun(u32 until, u32 logBelow) {
  cpu.run(until, logBelow);
  static Bytes log;
  log = bytesOf(cpu.log.data(), cpu.log.size());
  return &log;
}
