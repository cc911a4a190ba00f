// Runs an image on real values, from issue to issue. It knows nothing of formulas: a schedule that
// reads too early, overwrites too soon or books a resource twice stops with a hazard.
#pragma once
#include "bookings.hpp"
#include "field.hpp"
#include "memories.hpp"
#include "shifter.hpp"
#include "trace.hpp"

enum class Fault : u32 {
  none,
  resourceBusy,
  operandMissing,
  operandEarly,
  overwriteEarly,
  flagEarly,
  shifterEarly,
  haltEarly,
  endless,
  badInstruction,
  chainIdle,
};

// Far above any real run, and below where the 32-bit cycle count would wrap.
constexpr u32 kCycleLimit = 1u << 31;

struct Outcome {
  Fault fault;
  u32 detail;  // the resource or slot at fault
  u32 address;
  u32 cycles;
  u32 zero;
  u32 refused;
  u32 phaseCycles[kPhases];
};

// `Wired` is for an image that has a result within one cycle. Any other runs a tenth faster without it.
template <bool Traced, bool Wired>
class Executor {
 public:
  Executor(const Image& image, const Field* const* fields, Bookings& bookings, Memories& memories, Trace& trace)
      : image_(image),
        fields_(fields),
        bookings_(bookings),
        memories_(memories),
        trace_(trace),
        cells_(memories.cells.data()),
        slots_(image.header.slots),
        shifter_(image.header),
        edgeWrites_(image.header.units) {}

  [[gnu::noinline]] Outcome run(bool reuse, u32 stepLimit) {
    memories_.beginRun();
    next_ = memories_.log.data();
    const Element* const logEnd = next_ + Memories::kLogLength;
    Bookings::State booked = Bookings::kAllFree;
    stepLimit_ = stepLimit;
    const u32 instructionCount = image_.header.instructionCount;
    for (u32 steps = 0;; steps++) {
      if (steps >= stepLimit_ || pc_ >= instructionCount) [[unlikely]] {
        fail(pc_ < instructionCount ? Fault::endless : Fault::badInstruction);
        break;
      }
      const Instruction& instruction = image_.instructions[pc_];
      if (instruction.phase != phase_ && instruction.phase != kSamePhase) [[unlikely]] enterPhase(instruction.phase);
      // An instruction that passes has at most one issue for each unit.
      booked = bookings_.after(booked, pc_, indexes_);
      if (booked >= Bookings::kClash) {
        fail(Fault::resourceBusy, booked - Bookings::kClash);
        break;
      }
      if constexpr (Traced) recordStep(instruction);
      if (next_ >= logEnd) settle();
      Write* edge = edgeWrites_.data();
      for (const Issue& issue : image_.issuesOf(instruction)) execute(issue, edge);
      if constexpr (Wired) {
        for (const Write* each = edgeWrites_.data(); each < edge; each++) write(*each);
      }
      now_ += instruction.cycles;
      if (instruction.jump >= Jump::halt) {
        halt(instruction.jump == Jump::refuse);
        break;
      }
      advance(instruction, reuse);
    }
    settle();
    return outcome_;
  }

 private:
  struct Write {
    const Issue* issue;
    u32 slot;
    const Element* value;
    i32 row;
  };

  bool failed() const { return outcome_.fault != Fault::none; }

  [[gnu::noinline, gnu::cold]] void fail(Fault fault, u32 detail = 0) {
    if (!failed()) outcome_ = {fault, detail, pc_, now_};
    stepLimit_ = 0;
  }

  void enterPhase(u32 phase) {
    outcome_.phaseCycles[phase_] += now_ - phaseStart_;
    phase_ = phase;
    phaseStart_ = now_;
  }

  void halt(bool refused) {
    if (now_ < allDone_) fail(Fault::haltEarly);
    if (failed()) return;
    enterPhase(phase_);
    outcome_.address = pc_;
    outcome_.cycles = now_;
    outcome_.zero = indexes_[Index::zero];
    outcome_.refused = refused;
  }

  [[gnu::noinline]] void settle() {
    const Element* const log = memories_.log.data();
    const u32 used = next_ - log;
    if constexpr (Traced) trace_.storeValues(trace_.rows - used, log, used);
    memories_.settle(used);
    next_ -= used;
  }

  u32 indexValue(Index index) {
    if (now_ < indexReady_[index]) fail(index == Index::zero ? Fault::flagEarly : Fault::shifterEarly);
    return indexes_[index];
  }

  void shifterChanged() {
    indexes_[Index::bit] = shifter_.bit();
    indexes_[Index::column] = shifter_.column();
  }

  [[gnu::always_inline]] const Cell& read(const Source& source, u32 slot, u32 now) {
    if (Wired && source.firstCell >= memories_.stored) {
      const Cell& chained = cells_[source.firstCell];
      if (chained.readable != now) fail(Fault::chainIdle, source.firstCell - memories_.stored);
      return chained;
    }
    Cell& cell = cells_[source.firstCell + slot];
    if (now + source.window.from < cell.readable) {
      fail(cell.readable == kNever ? Fault::operandMissing : Fault::operandEarly, slot);
    }
    cell.writable = std::max(cell.writable, now + source.window.to);
    return cell;
  }

  [[gnu::always_inline]] void write(Write write) {
    const u32 begins = now_ + write.issue->writeFrom, ends = now_ + write.issue->latency;
    for (u32 memories = write.issue->writtenMemories; memories; memories &= memories - 1) {
      Cell& cell = cells_[__builtin_ctz(memories) * slots_ + write.slot];
      if (begins < cell.writable || ends == cell.readable) fail(Fault::overwriteEarly, write.slot);
      cell = {write.value, write.row, ends, ends};
    }
  }

  [[gnu::always_inline]] void compute(const Issue& issue, Element& out, const Element& a, const Element& b) {
    const Field& field = *fields_[issue.arithmetic];
    if (issue.opcode == Opcode::mul) field.multiply(out, a, b);
    else if (issue.opcode == Opcode::add) field.add(out, a, b);
    else if (issue.opcode == Opcode::sub) field.subtract(out, a, b);
    else if (issue.opcode == Opcode::copy) out.copyFrom(a);
    else if (issue.opcode == Opcode::sqr && issue.squarings == 1) field.square(out, a);
    else computeRare(issue, out, a);
  }

  [[gnu::noinline]] void computeRare(const Issue& issue, Element& out, const Element& a) {
    const Field& field = *fields_[issue.arithmetic];
    switch (issue.opcode) {
      case Opcode::sqr:
        return field.squareRepeatedly(out, a, issue.squarings);
      case Opcode::test:
        out.copyFrom({});
        out[0] = indexes_[Index::zero] = a.isZero();
        indexReady_[Index::zero] = now_ + issue.latency;
        return;
      case Opcode::load:
        shifter_.load(a);
        shifterChanged();
        indexReady_[Index::bit] = indexReady_[Index::column] = now_ + issue.latency;
        return out.copyFrom(a);
      default:
        if (issue.opcode != Opcode::half || !field.half(out, a)) fail(Fault::badInstruction);
    }
  }

  [[gnu::always_inline]] void execute(const Issue& issue, Write*& edge) {
    const auto& [first, second] = issue.sources;
    u32 slotA = first.address.slot, slotB = second.address.slot, slotResult = issue.destination.slot;
    if (issue.indexed) {
      slotA ^= indexValue(first.address.index);
      slotB ^= indexValue(second.address.index);
      slotResult ^= indexValue(issue.destination.index);
    }
    const u32 now = now_;
    const Cell& a = read(first, slotA, now);
    const Cell& b = read(second, slotB, now);
    const Element &left = *a.value, &right = *b.value;
    Element& result = *next_++;
    i32 row = 0;
    if constexpr (Traced) {
      row = trace_.rows++;
      trace_.step[row] = trace_.steps - 1;
      trace_.sourceA[row] = a.writer;
      trace_.sourceB[row] = b.writer;
      trace_.slotA[row] = slotA;
      trace_.slotB[row] = slotB;
      trace_.slotResult[row] = slotResult;
    }
    if (Wired && issue.chainCell) cells_[issue.chainCell] = {&result, row, now, 0};
    // A register is written as the cycle ends, after every other operation has read it.
    if (!Wired || issue.latency > 1) write({&issue, slotResult, &result, row});
    else if (issue.writtenMemories) *edge++ = {&issue, slotResult, &result, row};
    allDone_ = std::max(allDone_, now + issue.latency);
    compute(issue, result, left, right);
  }

  bool taken(Jump jump, bool reuse) {
    switch (jump) {
      case Jump::always:
      case Jump::call:
        return true;
      case Jump::bit:
      case Jump::noBit:
        return indexValue(Index::bit) == (jump == Jump::bit);
      case Jump::zero:
      case Jump::nonzero:
        return indexValue(Index::zero) == (jump == Jump::zero);
      case Jump::more:
      case Jump::done:
        return (counter_ != 0) == (jump == Jump::more);
      case Jump::reuse:
        return reuse;
      default:
        return false;
    }
  }

  void advance(const Instruction& instruction, bool reuse) {
    if (instruction.counter == Counter::hold && instruction.jump == Jump::next && !instruction.shift) return void(pc_++);
    if (now_ > kCycleLimit) fail(Fault::endless);
    if (instruction.counter == Counter::load) counter_ = instruction.immediate;
    if (instruction.counter == Counter::decrement) counter_ = (counter_ - 1) & image_.header.counterMask;
    u32 next = taken(instruction.jump, reuse) ? instruction.immediate : pc_ + 1;
    if (instruction.jump == Jump::back) next = returnAddress_;
    if (instruction.jump == Jump::call) returnAddress_ = pc_ + 1;
    if (instruction.shift) {
      if (now_ < indexReady_[Index::bit]) fail(Fault::shifterEarly);
      shifter_.shiftIn(false);
      shifterChanged();
    }
    pc_ = next;
  }

  void recordStep(const Instruction& instruction) {
    const u32 step = trace_.steps++;
    trace_.reserve(step + 1, trace_.rows + instruction.issueCount);
    trace_.stepStart[step] = now_;
    trace_.stepFirstOperation[step] = trace_.rows;
    trace_.stepAddress[step] = pc_;
    trace_.stepCounter[step] = counter_;
    trace_.stepFlags[step] = phase_ | indexes_[Index::zero] << 4 | indexes_[Index::bit] << 5 | indexes_[Index::column] << 6;
  }

  const Image image_;
  const Field* const* const fields_;  // one for each arithmetic
  Bookings& bookings_;
  Memories& memories_;
  Trace& trace_;
  Cell* const cells_;
  const u32 slots_;
  Shifter shifter_;
  std::vector<Write> edgeWrites_;
  Element* next_;  // where the next result goes
  Outcome outcome_{};

  u32 stepLimit_ = 0;  // a fault lowers it, which ends the run
  u32 phase_ = 0;
  u32 phaseStart_ = 0;

  u32 pc_ = 0;
  u32 returnAddress_ = 0;
  u32 counter_ = 0;
  Indexes indexes_{};

  u32 now_ = 0;
  Indexes indexReady_{};  // the cycle from which each may be used
  u32 allDone_ = 0;
};
